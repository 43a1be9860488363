#include "solver/minesweeper/census.hpp"

#include <algorithm>
#include <limits>

namespace gridpilot::minesweeper {
namespace {

constexpr std::int64_t most_census_work = 4'000'000;
constexpr std::int64_t most_branch_work = 200'000;
constexpr int any_number_of_clues = std::numeric_limits<int>::max();
/// A part this small is always quick to count.
constexpr int clues_in_a_small_part = 8;
constexpr int work_per_group = 24;

}  // namespace

Sweep& Census::spare_sweep(std::size_t index) {
    return index < own_sweeps_.size() ? own_sweeps_[index] : own_sweeps_.emplace_back();
}

void Census::claim_cells(const Sweep& sweep) {
    sweeps_.push_back(&sweep);
    for (const Group& group : sweep.part.groups) {
        for (const Spot cell : group.cells) {
            if (sweep_of_[cell] == nullptr) --interior_cells_;
            sweep_of_[cell] = &sweep;
        }
    }
}

/// Counts the part that a clue belongs to or, if that is over the budget, a smaller piece of it.
void Census::count_part(const Field& field, Spot clue) {
    Sweep& sweep = spare_sweep(sweeps_.size());
    while (true) {
        finder_.find(field, {&clue, 1}, most_clues_, sweep.part);
        const int clues = static_cast<int>(sweep.part.clues.size());
        const std::int64_t budget =
            clues <= clues_in_a_small_part ? most_census_work : (most_census_work - work_) / 2;
        if (sweep.plan(field)) {
            const bool counted = sweep.count(field, budget);
            work_ += sweep.work();
            if (counted) break;
        }
        finder_.release(sweep.part);
        most_clues_ = std::max(clues / 4, clues_in_a_small_part);
        complete_ = false;
    }
    claim_cells(sweep);
}

bool Census::take(const Field& field) {
    constexpr std::array kind_by_status{interior_kind, clear_kind, mine_kind, clear_kind, mine_kind};
    kinds_.resize(field.spots());
    for (Spot spot = 0; spot < field.spots(); ++spot)
        kinds_[spot] = kind_by_status[static_cast<std::size_t>(field.status(spot))];
    sweep_of_.assign(field.spots(), nullptr);
    sweeps_.clear();
    interior_cells_ = field.covered_cells();
    most_clues_ = any_number_of_clues;
    complete_ = true;
    work_ = 0;
    finder_.begin(field);
    for (const Spot clue : field.clues()) {
        if (finder_.is_free(field, clue)) count_part(field, clue);
    }
    return weigh(field);
}

bool Census::branch(const Census& before, const Field& field, Spot opened) {
    kinds_ = before.kinds_;
    sweep_of_ = before.sweep_of_;
    sweeps_ = before.sweeps_;
    interior_cells_ = before.interior_cells_ - (before.is_interior(opened) ? 1 : 0);
    complete_ = before.complete_;
    std::erase(sweeps_, sweep_of_[opened]);
    sweep_of_[opened] = nullptr;
    kinds_[opened] = clear_kind;
    seeds_.assign(1, opened);
    for (const int step : field.around()) {
        const Spot near = opened + step;
        if (field.is_open(near)) seeds_.push_back(near);
        if (sweep_of_[near] != nullptr) std::erase(sweeps_, sweep_of_[near]);
    }
    Sweep& sweep = spare_sweep(0);
    finder_.begin(field);
    finder_.find(field, seeds_, any_number_of_clues, sweep.part);
    claim_cells(sweep);
    return sweep.plan(field);
}

bool Census::retake(const Field& field) {
    Sweep& sweep = own_sweeps_.front();
    const bool counted = sweep.count(field, most_branch_work);
    work_ = sweep.work();
    return counted && weigh(field);
}

bool Census::weigh(const Field& field) {
    if (!sharing_.share(sweeps_, interior_cells_, field.mines_left())) return false;
    groups_.clear();
    for (int index = 0; index < std::ssize(sweeps_); ++index) {
        sweeps_[index]->weigh(sharing_.weights_of(index), scratch_, groups_);
        work_ += sweeps_[index]->work();
    }
    risks_ = {0, 1, interior_risk()};
    for (const GroupOdds& odds : groups_) {
        for (const Spot cell : odds.group->cells) kinds_[cell] = static_cast<int>(risks_.size());
        risks_.push_back(odds.risk);
    }
    work_ += work_per_group * std::ssize(groups_) + sharing_.work();
    return true;
}

double Census::least_risk() const {
    double least = interior_cells_ > 0 ? interior_risk() : 1;
    for (const GroupOdds& odds : groups_) {
        if (odds.risk > 0) least = std::min(least, odds.risk);
    }
    return least;
}

std::vector<double> estimate_risks(const Field& field, const Census& census) {
    std::vector<double> risks(field.spots());
    for (Spot spot = 0; spot < field.spots(); ++spot) risks[spot] = census.risk(spot);
    constexpr int rounds = 8;
    constexpr double least_doubt = 1e-6;
    for (int round = 0; round < rounds && !census.complete(); ++round) {
        for (const Spot clue : field.clues()) {
            double expected = 0;
            for (const int step : field.around())
                expected += field.is_covered(clue + step) ? risks[clue + step] : 0;
            for (const int step : field.around()) {
                if (!census.is_undecided(clue + step)) continue;
                double& risk = risks[clue + step];
                risk = std::clamp(risk * field.missing(clue) / expected, least_doubt, 1 - least_doubt);
            }
        }
    }
    return risks;
}

}  // namespace gridpilot::minesweeper
