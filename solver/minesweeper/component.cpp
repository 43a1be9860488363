#include "solver/minesweeper/component.hpp"

#include <algorithm>
#include <cassert>

namespace gridpilot::minesweeper {

void ComponentFinder::begin(const KnownBoard& known) {
    marks_.resize(known.index_count());
    first_search_ = search_ + 1;
    any_cut_ = false;
}

bool ComponentFinder::is_free(const KnownBoard& known, CellIndex clue) const {
    return std::ranges::none_of(known.around(), [&](int step) {
        return known.is_covered(clue + step) && marks_[clue + step].search >= first_search_;
    });
}

void ComponentFinder::release(const Component& component) {
    for (const Group& group : component.groups) {
        for (const CellIndex cell : group.cells) marks_[cell] = {};
    }
}

int ComponentFinder::admit(const KnownBoard& known, CellIndex clue, int most_clues, Component& component) {
    Mark& mark = marks_[clue];
    if (mark.search == search_) return mark.clue;
    const auto in_earlier_component = [&](int step) {
        const std::uint64_t search = marks_[clue + step].search;
        return known.is_covered(clue + step) && search >= first_search_ && search < search_;
    };
    const int index = static_cast<int>(component.clues.size());
    const bool cut =
        index >= most_clues || (any_cut_ && std::ranges::any_of(known.around(), in_earlier_component));
    any_cut_ = any_cut_ || cut;
    if (!cut) component.clues.push_back(clue);
    mark = {search_, cut ? -1 : index};
    return mark.clue;
}

void ComponentFinder::group_cells_of(const KnownBoard& known, CellIndex clue, int most_clues,
                                     Component& component) {
    // All the cells of a group are met at its first clue, so only this clue's groups need comparing.
    const auto first_group = std::ssize(found_);
    for (const int step : known.around()) {
        const CellIndex cell = clue + step;
        if (!known.is_covered(cell) || marks_[cell].search == search_) continue;
        marks_[cell].search = search_;
        SmallList clues;
        for (const int onward : known.around()) {
            if (!known.is_open(cell + onward)) continue;
            if (const int index = admit(known, cell + onward, most_clues, component); index >= 0)
                clues.push_back(index);
        }
        const auto same = std::find_if(found_.begin() + first_group, found_.end(), [&](const Group& group) {
            return std::ranges::equal(group.clues, clues, [](int a, int b) { return a == b; });
        });
        (same != found_.end() ? *same : found_.emplace_back(Group{{}, clues})).cells.push_back(cell);
    }
}

void ComponentFinder::find(const KnownBoard& known, std::span<const CellIndex> seeds, int most_clues,
                           Component& component) {
    ++search_;
    component.clues.clear();
    found_.clear();
    for (const CellIndex seed : seeds) admit(known, seed, most_clues, component);
    for (std::size_t next = 0; next < component.clues.size(); ++next)
        group_cells_of(known, component.clues[next], most_clues, component);
    put_in_order(component);
}

/// The half-finished clue with the fewest groups to go. Failing that, the clue found last, which lies at an
/// end of the component; -1 when all are done.
int ComponentFinder::next_clue_to_finish(int& unstarted) {
    std::erase_if(half_finished_, [this](int clue) { return progress_[clue].unplaced == 0; });
    if (!half_finished_.empty())
        return std::ranges::min(half_finished_, {}, [this](int clue) { return progress_[clue].unplaced; });
    while (unstarted >= 0 && progress_[unstarted].unplaced == 0) --unstarted;
    return unstarted;
}

void ComponentFinder::put_in_order(Component& component) {
    progress_.assign(component.clues.size(), {});
    for (int group = 0; group < std::ssize(found_); ++group) {
        for (const int clue : found_[group].clues) {
            progress_[clue].groups.push_back(group);
            ++progress_[clue].unplaced;
        }
    }
    placed_.assign(found_.size(), 0);
    half_finished_.clear();
    component.groups.clear();
    int unstarted = static_cast<int>(component.clues.size()) - 1;
    for (int next = next_clue_to_finish(unstarted); next >= 0; next = next_clue_to_finish(unstarted)) {
        for (const int group : progress_[next].groups) {
            if (placed_[group] != 0) continue;
            placed_[group] = 1;
            component.groups.push_back(found_[group]);
            for (const int clue : found_[group].clues) {
                --progress_[clue].unplaced;
                if (!progress_[clue].started) half_finished_.push_back(clue);
                progress_[clue].started = true;
            }
        }
    }
    assert(component.groups.size() == found_.size());
}

}  // namespace gridpilot::minesweeper
