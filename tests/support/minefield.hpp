#pragma once

#include <cstdint>

#include "board/action.hpp"
#include "board/cell.hpp"

namespace gridpilot::testing {

/// The rules of Minesweeper with no picture. The first click is a zero; marks go flag, question, none.
class Minefield {
public:
    Minefield(Size size, int mines, std::uint64_t seed);

    bool wants_flags = false;  ///< It is won only once every mine is flagged too.

    /// The middle button chords. A game that is over ignores clicks.
    void click(Point cell, Button button);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] bool is_mine(Point cell) const { return mined_[cell] != 0; }
    [[nodiscard]] bool lost() const { return lost_; }
    [[nodiscard]] bool won() const;
    /// The number or the mine under a cell.
    [[nodiscard]] Cell uncovered(Point cell) const;

private:
    void lay_mines(Point first_click);
    void open(Point cell);
    void chord(Point centre);

    Board board_;
    Grid<std::uint8_t> mined_;
    int mines_;
    std::uint64_t seed_;
    int safe_left_;
    bool lost_ = false;
};

}  // namespace gridpilot::testing
