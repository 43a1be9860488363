#pragma once

#include <optional>
#include <vector>

#include "vision/board_reader.hpp"

namespace gridpilot {

/// What to show on top of a board, in a picture or a terminal.
struct Marks {
    bool show_reading = false;  ///< Tag each cell with what it was read as.
    std::vector<Miss> unread;

    // Minesweeper.
    Grid<std::optional<double>> mine_chances;  ///< Empty, or as large as the board.
    std::optional<Point> best_move;
    std::vector<Point> clues;           ///< The numbers behind the best move.
    std::optional<bool> has_safe_move;  ///< In place of all those, where nothing is to be given away.
    std::string caption;                ///< The hint in a sentence or two of ASCII.

    // Snake. Each route starts at the head.
    std::vector<Point> route;
    std::vector<std::vector<Point>> escape_routes;
    std::vector<Point> choke_cells;

    [[nodiscard]] std::optional<double> mine_chance(Point cell) const {
        return mine_chances.contains(cell) ? mine_chances[cell] : std::nullopt;
    }
};

/// The step from a cell of a route to the next, which may lie across the board's edge.
inline Point step_between(Point from, Point to) {
    const auto along = [](int change) { return std::abs(change) > 1 ? -change / std::abs(change) : change; };
    return {along(to.x - from.x), along(to.y - from.y)};
}

}  // namespace gridpilot
