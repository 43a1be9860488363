#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vision/detection.hpp"

// Looks that turn up in play and that the profile lacks, such as a first 7.
namespace gridpilot::minesweeper {

struct NewLooks {
    std::vector<Look> solved;
    std::vector<Point> unsolved;  ///< Opened cells that may still be one of several numbers.
};

/// Works out the unread cells of a board from the rules. Nothing unless all of them are sure to be numbers:
/// proved to be no mine, or among those `clicked` without a mine showing.
std::optional<NewLooks> work_out_looks(const cv::Mat& pixels, const Detection& detection, const Board& board,
                                       std::span<const Point> clicked);

}  // namespace gridpilot::minesweeper
