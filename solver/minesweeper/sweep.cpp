#include "solver/minesweeper/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

namespace gridpilot::minesweeper {
namespace {

// A half-finished clue has a cell to go, so it has been given at most 7 mines: 21 clues fit a key.
constexpr int slot_bits = 3;
constexpr std::uint64_t slot_mask = 7;
constexpr std::uint32_t all_slots = (1U << 21) - 1;

constexpr int work_per_transition = 4;
constexpr double most_ways = 1e250;  // Leaves room for the sums and weights that follow.

constexpr auto choices = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (int cells = 0; cells <= 8; ++cells) {
        table[cells][0] = 1;
        for (int mines = 1; mines <= cells; ++mines)
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
    }
    return table;
}();

}  // namespace

bool Sweep::plan(const KnownBoard& known) {
    clue_plans_.clear();
    for (const CellIndex clue : component.clues)
        clue_plans_.push_back({clue, -1, known.covered_around(clue)});
    checks_.clear();
    steps_.clear();
    std::uint32_t free_slots = all_slots;
    for (const Group& group : component.groups) {
        GroupStep step{.kept = ~std::uint64_t{0}};
        std::uint32_t freed = 0;
        for (const int index : group.clues) {
            Check& clue = clue_plans_[index];
            if (clue.shift < 0) {
                if (free_slots == 0) return false;
                clue.shift = slot_bits * std::countr_zero(free_slots);
                free_slots &= free_slots - 1;
            }
            clue.room -= group.cells.size();
            checks_.push_back(clue);
            if (clue.room > 0) {
                step.per_mine += std::uint64_t{1} << clue.shift;
            } else {
                step.kept &= ~(slot_mask << clue.shift);
                freed |= 1U << (clue.shift / slot_bits);
            }
        }
        free_slots |= freed;
        step.end_of_checks = static_cast<int>(checks_.size());
        steps_.push_back(step);
    }
    assert(free_slots == all_slots);  // Every clue is finished.
    return true;
}

int Sweep::state_with(std::uint64_t key, int least, int most) {
    assert(std::has_single_bit(table_.size()));
    const std::size_t last = table_.size() - 1;
    for (std::size_t place = (key * 0x9E3779B97F4A7C15) >> 40;; ++place) {
        int& index = table_[place & last];
        if (index == 0) {
            index = static_cast<int>(states_.size());
            states_.push_back({key, least, most});
            return index;
        }
        if (State& state = states_[index]; state.key == key) {
            state.least = std::min(state.least, least);
            state.most = std::max(state.most, most);
            return index;
        }
    }
}

/// From each state, tries every number of mines that neither overfills a clue nor leaves it short of room.
void Sweep::add_transitions(const KnownBoard& known, int group, int first_state) {
    const GroupStep& step = steps_[group];
    const int cells = component.groups[group].cells.size();
    const int first_check = step.end_of_checks - component.groups[group].clues.size();
    const int end_state = static_cast<int>(states_.size());
    table_.assign(std::bit_ceil(static_cast<unsigned>((end_state - first_state) * (cells + 2))), 0);
    for (int from = first_state; from < end_state; ++from) {
        const State state = states_[from];
        int fewest = 0;
        int most = cells;
        for (int index = first_check; index < step.end_of_checks; ++index) {
            const Check& check = checks_[index];
            const int wanted =
                known.missing(check.clue) - static_cast<int>(state.key >> check.shift & slot_mask);
            fewest = std::max(fewest, wanted - check.room);
            most = std::min(most, wanted);
        }
        for (int mines = fewest; mines <= most; ++mines) {
            const std::uint64_t key = (state.key & step.kept) + mines * step.per_mine;
            transitions_.push_back({from, state_with(key, state.least + mines, state.most + mines), mines});
        }
    }
}

void Sweep::add_ways(int group, int first_state, int first_transition) {
    auto end = static_cast<int>(ways_.size());
    for (State& state : std::span(states_).subspan(first_state)) {
        state.ways = end;
        end += state.most - state.least + 1;
    }
    ways_.resize(end);
    const auto& arrangements = choices[component.groups[group].cells.size()];
    for (const Transition& transition : std::span(transitions_).subspan(first_transition)) {
        const State& from = states_[transition.from];
        const State& to = states_[transition.to];
        const int target = to.ways + from.least + transition.mines - to.least;
        const int length = from.most - from.least + 1;
        for (int i = 0; i < length; ++i)
            ways_[target + i] += ways_[from.ways + i] * arrangements[transition.mines];
        work_ += work_per_transition + length;
    }
}

bool Sweep::count(const KnownBoard& known, std::int64_t most_work) {
    states_.assign(1, {});
    ways_.assign(1, 1);
    transitions_.clear();
    work_ = 0;
    fits_ = false;
    int first_state = 0;
    for (int group = 0; group < std::ssize(steps_); ++group) {
        const int next_state = static_cast<int>(states_.size());
        const int first_transition = static_cast<int>(transitions_.size());
        add_transitions(known, group, first_state);
        if (std::ssize(states_) == next_state) return true;
        add_ways(group, next_state, first_transition);
        if (work_ > most_work) return false;
        steps_[group].end_of_transitions = static_cast<int>(transitions_.size());
        first_state = next_state;
    }
    assert(first_state + 1 == std::ssize(states_) && states_.back().key == 0);
    fits_ = true;
    return std::ranges::all_of(layouts(), [](double ways) { return ways < most_ways; });
}

std::span<const double> Sweep::layouts() const {
    // Every clue is finished after the last group, which leaves one state.
    return std::span(ways_).subspan(fits_ ? states_.back().ways : ways_.size());
}

/// Walks back: `onward` is the weight of all the ways to finish from a state, and a transition's share of all
/// layouts is the ways to reach it times that.
void Sweep::weigh(std::span<const double> weights, std::vector<double>& scratch,
                  std::vector<GroupOdds>& odds) const {
    assert(fits_ && weights.size() == layouts().size());
    std::vector<double>& onward = scratch;
    onward.assign(ways_.size(), 0);
    std::ranges::copy(weights, onward.begin() + states_.back().ways);
    for (int group = static_cast<int>(steps_.size()) - 1; group >= 0; --group) {
        const int cells = component.groups[group].cells.size();
        double mined = 0;
        double clear = 0;
        double mined_pairs = 0;
        for (int index = group > 0 ? steps_[group - 1].end_of_transitions : 0;
             index < steps_[group].end_of_transitions; ++index) {
            const Transition& transition = transitions_[index];
            const State& from = states_[transition.from];
            const State& to = states_[transition.to];
            const int target = to.ways + from.least + transition.mines - to.least;
            double share = 0;
            for (int i = 0; i <= from.most - from.least; ++i) {
                const double weight = onward[target + i] * choices[cells][transition.mines];
                onward[from.ways + i] += weight;
                if (weight > 0) share += weight * ways_[from.ways + i];
            }
            mined += share * transition.mines;
            clear += share * (cells - transition.mines);
            mined_pairs += share * transition.mines * (transition.mines - 1);
        }
        constexpr double nearly_one = 1 - std::numeric_limits<double>::epsilon();
        const double risk = clear == 0 ? 1 : std::min(mined / (mined + clear), nearly_one);
        odds.push_back({&component.groups[group], risk, cells > 1 ? mined_pairs / (cells * (cells - 1)) : 0});
    }
}

}  // namespace gridpilot::minesweeper
