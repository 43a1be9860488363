#pragma once

#include <optional>
#include <vector>

#include "games/minesweeper/vision/mark_reader.hpp"
#include "solver/minesweeper/solver.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot::minesweeper {

/// The cells of a board that look the same.
struct SeenLook {
    CellFeatures features;
    cv::Mat tile;
    MarkOdds odds;
    std::vector<Point> cells;
    bool blank = false;  ///< It is covered or a zero.
    bool bare = false;   ///< It is blank, and has no picture either.
    Cell kind = Cell::unknown;

    /// The kind that its shape leaves no doubt of, or else unknown.
    [[nodiscard]] Cell plain_kind() const;
};

/// A board in a skin that no profile knows, while it is being labelled.
struct SeenLooks {
    std::vector<SeenLook> looks;
    ClusterGrid grid;
    Sides open_edges;  ///< Where the board may go on.

    [[nodiscard]] const SeenLook& at(Point cell) const { return looks[grid[cell]]; }
    [[nodiscard]] Board board() const;
    [[nodiscard]] bool is_on_open_edge(Point cell) const;
    [[nodiscard]] bool has(Cell kind) const;
    /// To it an unknown cell may hide a mine.
    [[nodiscard]] Solver solver() const;
};

/// With no kinds yet. Nothing if the cells are too varied or too uniform for a game in play.
std::optional<SeenLooks> see_looks(const cv::Mat& image, const Geometry& geometry);

/// How far two cells differ in face and rim, whatever marks they bear.
float ground_distance(const CellFeatures& a, const CellFeatures& b);

}  // namespace gridpilot::minesweeper
