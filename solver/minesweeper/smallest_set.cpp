#include "solver/minesweeper/smallest_set.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

bool holds(const std::vector<int>& clues, int clue) {
    return std::ranges::find(clues, clue) != clues.end();
}

/// An implicit hitting set search. Each failed test gives a *conflict*, of which a proof needs one clue, and
/// only a set that has a clue of every conflict so far is worth a test.
class HittingSetSearch {
public:
    HittingSetSearch(ClaimTest& test, std::int64_t most_work)
        : test_(test), most_work_(test.work() + most_work) {}

    /// Whether up to `room` more clues make the chosen ones a proof.
    bool extend(int room) {
        if (gave_up()) return false;
        std::vector<int> choices;
        const int needed = unmet_conflicts(choices);
        if (needed > room) return false;
        if (needed == 0) {
            if (test_.is_proved_by(chosen_)) return true;
            conflicts_.push_back(test_.refuting_clues());
            stuck_ = conflicts_.back().empty();
            return extend(room);
        }
        const std::size_t banned = banned_.size();
        for (const int clue : choices) {
            chosen_.push_back(clue);
            if (extend(room - 1)) return true;
            chosen_.pop_back();
            banned_.push_back(clue);  // Every set with it has now been tried.
        }
        banned_.resize(banned);
        return false;
    }

    [[nodiscard]] std::int64_t work() const { return test_.work() + work_; }
    [[nodiscard]] bool gave_up() const { return stuck_ || work() > most_work_; }
    [[nodiscard]] const std::vector<int>& chosen() const { return chosen_; }

private:
    /// How many unmet conflicts share no clue, and so need one each. `choices` are those of the shortest.
    int unmet_conflicts(std::vector<int>& choices) {
        int separate = 0;
        taken_.clear();
        for (const std::vector<int>& conflict : conflicts_) {
            work_ += std::ssize(conflict);
            if (std::ranges::find_first_of(conflict, chosen_) != conflict.end()) continue;
            allowed_ = conflict;
            std::erase_if(allowed_, [this](int clue) { return holds(banned_, clue); });
            work_ += 2 * std::ssize(conflict);
            if (separate == 0 || allowed_.size() < choices.size()) choices = allowed_;
            if (std::ranges::find_first_of(allowed_, taken_) != allowed_.end()) continue;
            taken_.insert(taken_.end(), allowed_.begin(), allowed_.end());
            ++separate;
        }
        return separate;
    }

    ClaimTest& test_;
    std::int64_t most_work_;
    std::int64_t work_ = 0;
    bool stuck_ = false;
    std::vector<std::vector<int>> conflicts_;
    std::vector<int> chosen_;
    std::vector<int> banned_;
    std::vector<int> allowed_;
    std::vector<int> taken_;
};

/// A clue that is needed in a set is needed in each of its parts, so one pass leaves none spare.
std::vector<int> without_spare_clues(ClaimTest& test, std::int64_t most_work) {
    const std::int64_t limit = test.work() + most_work;
    std::vector<int> clues = test.enough();
    for (auto index = std::ssize(clues) - 1; index >= 0 && test.work() <= limit; --index) {
        std::vector<int> others = clues;
        others.erase(others.begin() + index);
        if (test.is_proved_by(others)) clues = std::move(others);
    }
    return clues;
}

}  // namespace

ClueSet smallest_set(ClaimTest& test, const SetLimits& limits) {
    const std::int64_t earlier_work = test.work();
    ClueSet best{without_spare_clues(test, limits.trimming_work)};
    HittingSetSearch search(test, limits.search_work);
    // From the smallest size up, so that a set that is found has no spare clue either.
    for (int size = 0; size < std::ssize(best.clues) && !search.gave_up(); ++size) {
        if (search.extend(size)) {
            best = {search.chosen(), true};
            break;
        }
    }
    best.is_smallest |= !search.gave_up();
    best.work = search.work() - earlier_work;
    std::ranges::sort(best.clues);
    return best;
}

}  // namespace gridpilot::minesweeper
