#include "solver/minesweeper/layout_table.hpp"

#include <algorithm>
#include <cassert>

namespace gridpilot::minesweeper {
namespace {

constexpr std::uint8_t code_of_zero = 0xF0;
constexpr int code_step = 0x01 - 0x10;  // One more in the low half, one less in the high half.
constexpr std::int64_t most_listing_steps = 2'000'000;

}  // namespace

bool LayoutTable::list(const KnownBoard& known, const LayoutCount& counts,
                       std::span<const Sweep* const> components, bool with_interior, int mines) {
    cells_.clear();
    links_.clear();
    int least_mines = 0;
    for (const Sweep* sweep : components) least_mines += sweep->least_mines();
    for (const Sweep* sweep : components) {
        least_mines -= sweep->least_mines();
        for (const Group& group : sweep->component.groups)
            cells_.insert(cells_.end(), group.cells.begin(), group.cells.end());
        links_.resize(cells_.size(), {.least_mines = least_mines});
    }
    for (CellIndex cell = 0; with_interior && cell < known.index_count(); ++cell) {
        if (counts.is_interior(cell)) cells_.push_back(cell);
    }
    const auto playable = [&known](CellIndex cell) { return known.is_playable(cell); };
    if (cells_.size() > most_cells || !std::ranges::all_of(cells_, playable)) return false;

    link_cells(known);
    for (auto& strips : strips_) strips.clear();
    codes_.fill(code_of_zero);
    safe_masks_.fill(0xFF);
    steps_left_ = most_listing_steps;
    place_from(0, mines);
    return steps_left_ >= 0 && layouts() > 0;
}

void LayoutTable::link_cells(const KnownBoard& known) {
    links_.resize(cells_.size());
    missing_.resize(known.index_count());
    room_.resize(known.index_count());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        for (const int step : known.around()) {
            const CellIndex near = cells_[index] + step;
            assert(!known.is_covered(near) || std::ranges::count(cells_, near) == 1);
            if (known.is_covered(near))
                links_[index].neighbours.push_back(
                    static_cast<int>(std::ranges::find(cells_, near) - cells_.begin()));
            if (!known.is_open(near)) continue;
            links_[index].clues.push_back(near);
            missing_[near] = known.missing(near);
            room_[near] = known.covered_around(near);
        }
    }
}

void LayoutTable::place_from(int cell, int mines) {
    const int cells_left = static_cast<int>(cells_.size()) - cell;
    if (--steps_left_ < 0 || mines > cells_left) return;
    if (cells_left == 0) return record_layout();

    const Links& links = links_[cell];
    bool may_be_safe = true;
    bool may_be_mine = mines > links.least_mines;
    for (const CellIndex clue : links.clues) {
        --room_[clue];
        may_be_safe = may_be_safe && missing_[clue] <= room_[clue];
        may_be_mine = may_be_mine && missing_[clue] > 0;
    }
    const auto add_mines = [&](int count) {
        for (const CellIndex clue : links.clues) missing_[clue] -= count;
        for (const int near : links.neighbours)
            codes_[near] = static_cast<std::uint8_t>(codes_[near] + count * code_step);
        safe_masks_[cell] = count > 0 ? mine : 0xFF;
    };
    if (may_be_safe) place_from(cell + 1, mines);
    if (may_be_mine) {
        add_mines(1);
        place_from(cell + 1, mines - 1);
        add_mines(-1);
    }
    for (const CellIndex clue : links.clues) ++room_[clue];
}

void LayoutTable::record_layout() {
    if (layouts() == most_layouts) steps_left_ = -1;
    for (int index = 0; index < strips(); ++index) {
        Strip strip;
        for (int i = 0; i < strip_cells; ++i)
            strip[i] = codes_[index * strip_cells + i] & safe_masks_[index * strip_cells + i];
        strips_[index].push_back(strip);
    }
}

}  // namespace gridpilot::minesweeper
