#include "solver/minesweeper/layout_table.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

constexpr std::uint8_t code_of_zero = 0xF0;
constexpr int code_step = 0x01 - 0x10;  // One more in the low half, one less in the high half.
constexpr std::int64_t most_listing_steps = 2'000'000;

}  // namespace

bool LayoutTable::list(const Field& field, const Census& census, std::span<const Sweep* const> parts,
                       bool with_interior, int mines) {
    cells_.clear();
    links_.clear();
    int least_mines = 0;
    for (const Sweep* sweep : parts) least_mines += sweep->least_mines();
    for (const Sweep* sweep : parts) {
        least_mines -= sweep->least_mines();
        for (const Group& group : sweep->part.groups)
            cells_.insert(cells_.end(), group.cells.begin(), group.cells.end());
        links_.resize(cells_.size(), {.least_mines = least_mines});
    }
    for (Spot spot = 0; with_interior && spot < field.spots(); ++spot) {
        if (census.is_interior(spot)) cells_.push_back(spot);
    }
    const auto playable = [&field](Spot cell) { return field.is_playable(cell); };
    if (cells_.size() > most_cells || !std::ranges::all_of(cells_, playable)) return false;

    link_cells(field);
    for (auto& strips : strips_) strips.clear();
    codes_.fill(code_of_zero);
    safe_masks_.fill(0xFF);
    steps_left_ = most_listing_steps;
    place_from(0, mines);
    return steps_left_ >= 0 && layouts() > 0;
}

void LayoutTable::link_cells(const Field& field) {
    links_.resize(cells_.size());
    missing_.resize(field.spots());
    room_.resize(field.spots());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        for (const int step : field.around()) {
            const Spot near = cells_[index] + step;
            if (field.is_covered(near))
                links_[index].neighbours.push_back(
                    static_cast<int>(std::ranges::find(cells_, near) - cells_.begin()));
            if (!field.is_open(near)) continue;
            links_[index].clues.push_back(near);
            missing_[near] = field.missing(near);
            room_[near] = field.covered_around(near);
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
    for (const Spot clue : links.clues) {
        --room_[clue];
        may_be_safe = may_be_safe && missing_[clue] <= room_[clue];
        may_be_mine = may_be_mine && missing_[clue] > 0;
    }
    const auto add_mines = [&](int count) {
        for (const Spot clue : links.clues) missing_[clue] -= count;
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
    for (const Spot clue : links.clues) ++room_[clue];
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
