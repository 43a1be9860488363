#pragma once

#include <opencv2/core.hpp>

#include "hints/watch/overlay_painter.hpp"

namespace gridpilot {

/// Takes an overlay's marks out of frames, where the system cannot keep them out. It puts back what the
/// game showed before them, which is right for as long as the rest of their cells stays the same.
class MarkEraser {
public:
    /// They may show in any later frame.
    void note_shown(const MarkPicture& marks, const Geometry& geometry);

    [[nodiscard]] bool has_marks() const { return !mask_.empty() && cv::countNonZero(mask_) > 0; }

    /// The marked cells in which the game has painted something else since the last `erase`.
    [[nodiscard]] std::vector<Rect> changed_cells(const cv::Mat& frame) const;

    /// Whether the mark that a cell last had is still there.
    [[nodiscard]] bool shows_mark(const cv::Mat& frame, const Rect& cell) const;

    /// Says that a cell's mark is gone.
    void forget(const Rect& cell);

    /// The frame without the marks, valid until the next call.
    const cv::Mat& erase(const cv::Mat& frame);

private:
    /// 255 at each pixel of a box that has its mark's colour.
    [[nodiscard]] cv::Mat marked_pixels(const cv::Mat& frame, const cv::Rect& box) const;

    // Each is as large as a frame.
    cv::Mat clean_;
    cv::Mat colours_;  ///< Of the last mark on each pixel.
    cv::Mat mask_;     ///< Where a mark may show.
    cv::Mat current_;  ///< Where one is meant to.
    Geometry geometry_;
};

}  // namespace gridpilot
