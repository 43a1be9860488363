#include "solver/minesweeper/part.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

void PartFinder::begin(const Field& field) {
    marks_.resize(field.spots());
    first_search_ = search_ + 1;
    any_cut_ = false;
}

bool PartFinder::is_free(const Field& field, Spot clue) const {
    return std::ranges::none_of(field.around(), [&](int step) {
        return field.is_covered(clue + step) && marks_[clue + step].search >= first_search_;
    });
}

void PartFinder::release(const Part& part) {
    for (const Group& group : part.groups) {
        for (const Spot cell : group.cells) marks_[cell] = {};
    }
}

int PartFinder::admit(const Field& field, Spot clue, int most_clues, Part& part) {
    Mark& mark = marks_[clue];
    if (mark.search == search_) return mark.clue;
    const auto in_earlier_part = [&](int step) {
        const std::uint64_t search = marks_[clue + step].search;
        return field.is_covered(clue + step) && search >= first_search_ && search < search_;
    };
    const int index = static_cast<int>(part.clues.size());
    const bool cut =
        index >= most_clues || (any_cut_ && std::ranges::any_of(field.around(), in_earlier_part));
    any_cut_ = any_cut_ || cut;
    if (!cut) part.clues.push_back(clue);
    mark = {search_, cut ? -1 : index};
    return mark.clue;
}

void PartFinder::group_cells_of(const Field& field, Spot clue, int most_clues, Part& part) {
    // All the cells of a group are met at its first clue, so only this clue's groups need comparing.
    const auto first_group = std::ssize(found_);
    for (const int step : field.around()) {
        const Spot cell = clue + step;
        if (!field.is_covered(cell) || marks_[cell].search == search_) continue;
        marks_[cell].search = search_;
        Few clues;
        for (const int onward : field.around()) {
            if (!field.is_open(cell + onward)) continue;
            if (const int index = admit(field, cell + onward, most_clues, part); index >= 0)
                clues.push_back(index);
        }
        const auto same = std::find_if(found_.begin() + first_group, found_.end(), [&](const Group& group) {
            return group.clues.size() == clues.size() &&
                   std::ranges::equal(group.clues, clues, [](int a, int b) { return a == b; });
        });
        (same != found_.end() ? *same : found_.emplace_back(Group{{}, clues})).cells.push_back(cell);
    }
}

void PartFinder::find(const Field& field, std::span<const Spot> seeds, int most_clues, Part& part) {
    ++search_;
    part.clues.clear();
    found_.clear();
    for (const Spot seed : seeds) admit(field, seed, most_clues, part);
    for (std::size_t next = 0; next < part.clues.size(); ++next)
        group_cells_of(field, part.clues[next], most_clues, part);
    put_in_order(part);
}

/// The half-finished clue with the fewest groups to go. Failing that, the clue found last, which lies at an
/// end of the part; -1 when all are done.
int PartFinder::next_clue_to_finish(int& unstarted) {
    std::erase_if(half_finished_, [this](int clue) { return progress_[clue].unplaced == 0; });
    if (!half_finished_.empty())
        return std::ranges::min(half_finished_, {}, [this](int clue) { return progress_[clue].unplaced; });
    while (unstarted >= 0 && progress_[unstarted].unplaced == 0) --unstarted;
    return unstarted;
}

void PartFinder::put_in_order(Part& part) {
    progress_.assign(part.clues.size(), {});
    for (int group = 0; group < std::ssize(found_); ++group) {
        for (const int clue : found_[group].clues) {
            progress_[clue].groups.push_back(group);
            ++progress_[clue].unplaced;
        }
    }
    placed_.assign(found_.size(), 0);
    half_finished_.clear();
    part.groups.clear();
    int unstarted = static_cast<int>(part.clues.size()) - 1;
    for (int next = next_clue_to_finish(unstarted); next >= 0; next = next_clue_to_finish(unstarted)) {
        for (const int group : progress_[next].groups) {
            if (placed_[group] != 0) continue;
            placed_[group] = 1;
            part.groups.push_back(found_[group]);
            for (const int clue : found_[group].clues) {
                --progress_[clue].unplaced;
                if (!progress_[clue].started) half_finished_.push_back(clue);
                progress_[clue].started = true;
            }
        }
    }
}

}  // namespace gridpilot::minesweeper
