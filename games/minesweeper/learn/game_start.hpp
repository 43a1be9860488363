#pragma once

#include "games/minesweeper/learn/look_labels.hpp"

// What a grid holds before any move has been seen on it.
namespace gridpilot::minesweeper {

/// Some games point out a few safe cells. More odd cells than this lie under a picture.
inline constexpr int most_safe_marks = 3;

/// The first picture of a game.
struct GameStart {
    GridPicture picture;
    LookBoard board;
    /// For each cell, a covered one like it: itself, unless it is open or lies under a picture.
    Grid<CellPatch> covered;
    /// Covered cells that do not look it, as under a tutorial's picture.
    std::vector<Point> odd_cells;
    /// A cell for each of the commonest covered looks.
    std::vector<Point> models;

    [[nodiscard]] bool has_picture() const { return std::ssize(odd_cells) > most_safe_marks; }
    [[nodiscard]] bool is_plain() const { return !is_begun() && odd_cells.empty(); }
    [[nodiscard]] bool is_begun() const {
        return count_cells(board.cells, Cell::covered) < board.cells.size().area();
    }
};

/// A board's cells are about square and share a few looks; those of a photograph or a page of text do not.
bool may_be_a_board(const cv::Mat& image, const Geometry& geometry);

/// A board that shows no numbers and is mostly of one pattern.
std::optional<GameStart> as_new_game(const GridPicture& picture);

/// A board that reads as a game in play at first sight.
std::optional<GameStart> as_game_in_play(const GridPicture& picture, LookLabels& labels);

}  // namespace gridpilot::minesweeper
