#pragma once

#include <memory>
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
    std::vector<Point> repainted;  ///< The cells whose pixels differ from the last frame's.
};

/// Reads frame after frame of one board, classifying only the cells whose pixels changed.
class BoardReader {
public:
    /// The detection's profile must outlive the reader.
    explicit BoardReader(Detection detection);
    ~BoardReader();
    BoardReader(BoardReader&&) noexcept;
    BoardReader& operator=(BoardReader&&) noexcept;

    /// The result is valid until the next call. Cells outside the picture are unknown.
    const Reading& read(const cv::Mat& image);

    [[nodiscard]] const Detection& detection() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridpilot
