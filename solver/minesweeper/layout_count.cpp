#include "solver/minesweeper/layout_count.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace gridpilot::minesweeper {
namespace {

constexpr std::int64_t most_count_work = 4'000'000;
constexpr std::int64_t most_branch_work = 200'000;
constexpr int any_number_of_clues = std::numeric_limits<int>::max();
/// A component this small is always quick to count.
constexpr int clues_in_a_small_component = 8;
constexpr int work_per_group = 24;

}  // namespace

Sweep& LayoutCount::spare_sweep(std::size_t index) {
    return index < own_sweeps_.size() ? own_sweeps_[index] : own_sweeps_.emplace_back();
}

void LayoutCount::claim_cells(const Sweep& sweep) {
    sweeps_.push_back(&sweep);
    for (const Group& group : sweep.component.groups) {
        for (const CellIndex cell : group.cells) {
            if (sweep_of_[cell] == nullptr) --interior_cells_;
            sweep_of_[cell] = &sweep;
        }
    }
}

/// Counts the component that a clue belongs to or, if that is over the budget, a smaller piece of it.
void LayoutCount::count_component(const KnownBoard& known, CellIndex clue) {
    Sweep& sweep = spare_sweep(sweeps_.size());
    while (true) {
        finder_.find(known, {&clue, 1}, most_clues_, sweep.component);
        const int clues = static_cast<int>(sweep.component.clues.size());
        const std::int64_t budget =
            clues <= clues_in_a_small_component ? most_count_work : (most_count_work - work_) / 2;
        if (sweep.plan(known)) {
            const bool counted = sweep.count(known, budget);
            work_ += sweep.work();
            if (counted) break;
        }
        finder_.release(sweep.component);
        most_clues_ = std::max(clues / 4, clues_in_a_small_component);
        complete_ = false;
    }
    claim_cells(sweep);
}

bool LayoutCount::count(const KnownBoard& known) {
    constexpr std::array kind_by_status{interior_kind, clear_kind, mine_kind, clear_kind, mine_kind};
    kinds_.resize(known.index_count());
    for (CellIndex cell = 0; cell < known.index_count(); ++cell)
        kinds_[cell] = kind_by_status[static_cast<std::size_t>(known.status(cell))];
    sweep_of_.assign(known.index_count(), nullptr);
    sweeps_.clear();
    interior_cells_ = known.covered_cells();
    most_clues_ = any_number_of_clues;
    complete_ = true;
    work_ = 0;
    finder_.begin(known);
    for (const CellIndex clue : known.clues()) {
        if (finder_.is_free(known, clue)) count_component(known, clue);
    }
    return weigh(known);
}

bool LayoutCount::branch(const LayoutCount& before, const KnownBoard& known, CellIndex opened) {
    kinds_ = before.kinds_;
    sweep_of_ = before.sweep_of_;
    sweeps_ = before.sweeps_;
    interior_cells_ = before.interior_cells_ - (before.is_interior(opened) ? 1 : 0);
    complete_ = before.complete_;
    seeds_.assign(1, opened);
    // An earlier branch may have cut a component into pieces, so each of its clues is a seed.
    const auto take_apart = [this](const Sweep* sweep) {
        if (std::erase(sweeps_, sweep) > 0)
            seeds_.insert(seeds_.end(), sweep->component.clues.begin(), sweep->component.clues.end());
    };
    take_apart(sweep_of_[opened]);
    sweep_of_[opened] = nullptr;
    kinds_[opened] = clear_kind;
    for (const int step : known.around()) {
        const CellIndex near = opened + step;
        if (known.is_open(near)) seeds_.push_back(near);
        take_apart(sweep_of_[near]);
    }
    Sweep& sweep = spare_sweep(0);
    finder_.begin(known);
    finder_.find(known, seeds_, any_number_of_clues, sweep.component);
    claim_cells(sweep);
    return sweep.plan(known);
}

bool LayoutCount::recount(const KnownBoard& known) {
    Sweep& sweep = own_sweeps_.front();
    const bool counted = sweep.count(known, most_branch_work);
    work_ = sweep.work();
    return counted && weigh(known);
}

bool LayoutCount::weigh(const KnownBoard& known) {
    assert(interior_cells_ >= 0 && interior_cells_ <= known.covered_cells());
    if (!sharing_.share(sweeps_, interior_cells_, known.mines_left())) return false;
    groups_.clear();
    for (int index = 0; index < std::ssize(sweeps_); ++index) {
        sweeps_[index]->weigh(sharing_.weights_of(index), scratch_, groups_);
        work_ += sweeps_[index]->work();
    }
    risks_.resize(interior_kind + 1 + groups_.size());
    risks_[mine_kind] = 1;
    risks_[interior_kind] = interior_risk();
    int kind = interior_kind;
    for (const GroupOdds& odds : groups_) {
        assert(odds.risk >= 0 && odds.risk <= 1);
        risks_[++kind] = odds.risk;
        for (const CellIndex cell : odds.group->cells) kinds_[cell] = kind;
    }
    work_ += work_per_group * std::ssize(groups_) + sharing_.work();
    return true;
}

double LayoutCount::least_risk() const {
    double least = interior_cells_ > 0 ? interior_risk() : 1;
    for (const GroupOdds& odds : groups_) {
        if (odds.risk > 0) least = std::min(least, odds.risk);
    }
    return least;
}

std::vector<double> estimate_risks(const KnownBoard& known, const LayoutCount& counts) {
    std::vector<double> risks(known.index_count());
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) risks[cell] = counts.risk(cell);
    constexpr int rounds = 8;
    constexpr double nearly_zero = 1e-6;
    for (int round = 0; round < rounds && !counts.complete(); ++round) {
        for (const CellIndex clue : known.clues()) {
            double expected = 0;
            for (const int step : known.around())
                expected += known.is_covered(clue + step) ? risks[clue + step] : 0;
            for (const int step : known.around()) {
                if (!counts.is_undecided(clue + step)) continue;
                double& risk = risks[clue + step];
                risk = std::clamp(risk * known.missing(clue) / expected, nearly_zero, 1 - nearly_zero);
            }
        }
    }
    return risks;
}

}  // namespace gridpilot::minesweeper
