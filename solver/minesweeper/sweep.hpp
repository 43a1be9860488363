#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/minesweeper/component.hpp"

namespace gridpilot::minesweeper {

struct GroupOdds {
    const Group* group = nullptr;
    double risk = 0;  ///< That a given cell of the group is a mine. Exactly 0 or 1 only if it is certain.
    double pair_risk = 0;  ///< That two given cells both are.
};

/// Counts the layouts of one component without listing them. It decides one group after another. All that the
/// groups ahead need to know is how many mines each half-finished clue has been given, so layouts that agree
/// on that share one *state*, which keeps their number for each total of mines.
class Sweep {
public:
    Component component;

    /// Prepares for the shape of `component`, whatever its numbers. False if too many clues are half-finished
    /// at once.
    bool plan(const KnownBoard& known);

    /// Counts with the board's present numbers. False if that takes more than `most_work`.
    bool count(const KnownBoard& known, std::int64_t most_work);

    /// What the last `count` took, in about the time of one addition to a table.
    [[nodiscard]] std::int64_t work() const { return work_; }

    /// `layouts()[i]` of them hold `least_mines() + i` mines. Empty if none fits.
    [[nodiscard]] std::span<const double> layouts() const;
    [[nodiscard]] int least_mines() const { return states_.back().least; }

    /// Appends the odds of each group, where a layout counted in `layouts()[i]` has the chance `weights[i]`.
    void weigh(std::span<const double> weights, std::vector<double>& scratch,
               std::vector<GroupOdds>& odds) const;

private:
    /// One clue of the group being decided.
    struct Check {
        CellIndex clue = 0;
        int shift = 0;  ///< Where the state's key holds the mines given to it.
        int room = 0;   ///< Its cells in later groups.
    };
    struct GroupStep {
        int end_of_checks = 0;
        int end_of_transitions = 0;
        std::uint64_t per_mine = 0;  ///< What one mine in this group adds to a key.
        std::uint64_t kept = 0;      ///< The key without the clues that this group finishes.
    };
    struct State {
        std::uint64_t key = 0;
        int least = 0;  ///< The range of mines in the layouts that reach it.
        int most = 0;
        int ways = 0;  ///< Where their numbers start in `ways_`.
    };
    struct Transition {
        int from = 0;
        int to = 0;
        int mines = 0;
    };

    void add_transitions(const KnownBoard& known, int group, int first_state);
    int state_with(std::uint64_t key, int least, int most);
    void add_ways(int group, int first_state, int first_transition);

    std::vector<Check> checks_;
    std::vector<GroupStep> steps_;
    std::vector<Check> clue_plans_;
    std::vector<State> states_;
    std::vector<Transition> transitions_;
    std::vector<double> ways_;
    std::vector<int> table_;  ///< A hash table of the states after the present group; 0 is a free place.
    std::int64_t work_ = 0;
    bool fits_ = false;
};

}  // namespace gridpilot::minesweeper
