#pragma once

#include "calibration/unlabelled_board.hpp"
#include "games/minesweeper/learn/change_reader.hpp"

namespace gridpilot::minesweeper {

/// Clicks cells and waits for the game's whole answer. It learns how slow the game is, and whether it needs
/// the button held.
class MoveMaker {
public:
    MoveMaker(UnlabelledBoard& board, LookLabels& labels) : board_(&board), labels_(&labels) {}

    /// Opens the cells. If none answers, it tries one again with the button held.
    MoveEffect open(ChangeReader& reader, std::span<const Point> cells, bool guess);

    /// Waits for the effect of clicks that have been sent.
    MoveEffect await_effect(ChangeReader& reader, std::span<const Point> cells, bool guess,
                            Duration patience);

    /// Sends clicks, held for as long as the game needs.
    void click(std::span<const Point> cells, Click click, std::size_t spreading = 0);

    /// How long to wait before taking silence for no answer: for a click that should have one, and for one
    /// that may well not.
    [[nodiscard]] Duration patience() const;
    [[nodiscard]] Duration brief_patience() const;

    /// A time for which a board must stand still, lengthened for a game that paints slowly.
    [[nodiscard]] Duration at_least_a_frame(Duration rest) const;

    [[nodiscard]] std::chrono::milliseconds click_hold() const;
    [[nodiscard]] int clicks() const { return clicks_; }

private:
    [[nodiscard]] bool is_unfinished(const MoveEffect& effect) const;
    void follow_board(ChangeReader& reader, std::span<const Point> cells, bool guess, MoveEffect& effect);

    UnlabelledBoard* board_;
    LookLabels* labels_;
    Duration slowest_{};
    Duration lately_{};  ///< From a click to the first change.
    int held_answers_ = 0;
    int clicks_ = 0;
};

}  // namespace gridpilot::minesweeper
