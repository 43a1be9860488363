#include "hints/interior.hpp"

#include <opencv2/imgproc.hpp>

namespace gridpilot {

bool is_interior(const Board& board, const Marks& marks, Point cell) {
    const std::optional<double> chance = marks.mine_chance(cell);
    return chance > 0.0 && chance < 1.0 && board[cell] != Cell::flag &&
           board.count_neighbours(cell, is_number) == 0;
}

std::optional<Interior> interior_of(const Board& board, const Marks& marks) {
    // With a border, so that the board's edge counts as another kind of cell.
    cv::Mat_<std::uint8_t> cells(board.height() + 2, board.width() + 2, std::uint8_t{0});
    for (const Point cell : board.points())
        cells(cell.y + 1, cell.x + 1) = is_interior(board, marks, cell) && cell != marks.best_move ? 1 : 0;
    if (cv::countNonZero(cells) == 0) return std::nullopt;
    cv::Mat depths;
    cv::distanceTransform(cells, depths, cv::DIST_L2, cv::DIST_MASK_3);
    cv::Point deepest;
    cv::minMaxLoc(depths, nullptr, nullptr, nullptr, &deepest);
    const Point middle{deepest.x - 1, deepest.y - 1};
    return Interior{marks.mine_chance(middle).value(), middle};
}

}  // namespace gridpilot
