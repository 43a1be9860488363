#pragma once

#include <optional>
#include <utility>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/plan.hpp"

namespace gridpilot::minesweeper {

/// Finds out whether a game chords as its profile says: a look-alike may not.
class ChordCheck {
public:
    /// For a new game, or a batch that was dropped before its chord.
    void forget_trial() { tried_.reset(); }

    /// Until one has worked, a chord ends its batch. Nothing else then opens its cells, and nothing follows a
    /// button that may mean something else, such as scrolling.
    void limit(Plan& plan) {
        if (has_worked_ || plan.chord.empty()) return;
        tried_ = plan.chord[0];
        plan.chord = {*tried_};
        plan.open.clear();
    }

    /// For the board after a batch: whether that chord was tried in it, in vain.
    bool was_ignored(const Board& board) {
        const std::optional<Point> centre = std::exchange(tried_, std::nullopt);
        // A flag may have been lost.
        if (!centre || !board.contains(*centre) ||
            board[*centre] != number_cell(count_neighbours(board, *centre, Cell::flag)))
            return false;
        has_worked_ = count_neighbours(board, *centre, Cell::covered) == 0;
        failures_ += has_worked_ ? 0 : 1;
        return !has_worked_;
    }

    /// One failure may have been a lost click, so the next game tries once more.
    [[nodiscard]] bool may_work() const { return failures_ < 2; }

private:
    std::optional<Point> tried_;
    bool has_worked_ = false;
    int failures_ = 0;
};

}  // namespace gridpilot::minesweeper
