#pragma once

#include <map>

#include "games/minesweeper/learn/trial_game.hpp"

namespace gridpilot::minesweeper {

/// What the games played so far say of the rules.
class RuleEvidence {
public:
    void add(const TrialResult& trial, const Board& last_board);

    /// The count that a win or the counter has shown, or that two losses agree on.
    [[nodiscard]] std::optional<int> mines_on(Size board) const;

    /// Whether the last two games had their mines in the same places.
    [[nodiscard]] bool repeats_its_layout() const { return repeated_; }

    void fill_in(MinesweeperRules& rules) const;

private:
    std::vector<StandardSize> counts_;  ///< A sure one stands twice.
    int first_clicks_ = 0;
    int first_zeros_ = 0;
    bool first_was_mine_ = false;
    std::optional<bool> flags_to_win_;
    bool end_card_ = false;
    Board last_board_;
    bool repeated_ = false;
};

}  // namespace gridpilot::minesweeper
