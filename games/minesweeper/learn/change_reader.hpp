#pragma once

#include <span>

#include "games/minesweeper/learn/game_start.hpp"

namespace gridpilot::minesweeper {

/// What a picture shows of a move.
struct MoveEffect {
    LookBoard board;
    std::vector<Point> opened;      ///< By the move, if the game is still running.
    std::vector<Point> unanswered;  ///< Clicked, and still covered.
    std::vector<Point> struck;      ///< Clicked, and showing a mine.
    std::vector<Point> strays;      ///< Covered cells that have changed beyond the move's reach.
    std::vector<Point> altered;     ///< Open cells that no longer show their numbers.
    bool covered_again = false;

    /// Whether it shows more than a move can do in a running game. A few numbers may change for reasons of
    /// their own, as when a game marks the last one clicked.
    [[nodiscard]] bool shows_end() const {
        return !struck.empty() || !strays.empty() || altered.size() > 2 || covered_again;
    }
};

/// Reads one game from what its moves change. It needs no look for a covered cell, so textures and shading
/// do not matter: a cell is open once it differs from its own first picture and a move has reached it.
class ChangeReader {
public:
    ChangeReader(LookLabels& labels, GameStart start);

    /// With `guess`, a clicked cell that only resembles a mine counts as one.
    MoveEffect read(const GridPicture& picture, std::span<const Point> clicked, bool guess);

    /// Makes it the board that later moves start from.
    void accept(const GridPicture& picture, const MoveEffect& effect);
    /// Gives each open cell the look that it has now, in case the first was a frame of an animation.
    void look_again(const GridPicture& picture);
    /// Whatever shows on these later, no move has opened them.
    void note_mines(const std::vector<Point>& mines) { mines_ = {mines.begin(), mines.end()}; }
    void mark(Point cell, Cell kind) { board_.cells[cell] = kind; }

    [[nodiscard]] const LookBoard& board() const { return board_; }
    [[nodiscard]] const GameStart& start() const { return start_; }

    [[nodiscard]] bool is_beside_mine(Point cell) const;

    /// From the cell when it was covered.
    [[nodiscard]] Change change_of(const GridPicture& picture, Point cell) const;

private:
    [[nodiscard]] bool has_opened(const GridPicture& picture, Point cell) const;
    [[nodiscard]] bool may_be_zero(const GridPicture& picture, const MoveEffect& effect, Point cell) const;
    void assume_opening(const GridPicture& picture, std::span<const Point> clicked);
    void flood(const GridPicture& picture, std::vector<Point> pending, MoveEffect& effect);
    void open_strays_that_are_numbers(const GridPicture& picture, MoveEffect& effect);
    void check_open_cells(const GridPicture& picture, MoveEffect& effect);

    LookLabels* labels_;
    GameStart start_;
    LookBoard board_;
    std::set<Point> mines_;
    Grid<CellPatch> last_;  ///< Of the last picture accepted.
    Grid<bool> settled_;    ///< Open, and the same in the last two.
    /// What opening adds to the picture of a zero.
    std::optional<CellPatch> opening_;
};

}  // namespace gridpilot::minesweeper
