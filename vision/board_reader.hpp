#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "board/cell.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

/// A cell that was read as unknown.
struct Miss {
    Point cell;
    Cell nearest = Cell::unknown;
    float distance = 0;  ///< To the nearest look: a match needs at most 1, and a margin over any other kind.
};

struct Reading {
    Board board;
    std::vector<Miss> misses;
};

/// Reads frame after frame of one board.
class BoardReader {
public:
    virtual ~BoardReader() = default;

    /// The result is valid until the next call. Cells outside the picture are unknown.
    virtual const Reading& read(const cv::Mat& image) = 0;
};

}  // namespace gridpilot
