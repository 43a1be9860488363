#include "hints/watch/mark_eraser.hpp"

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// 255 where two pictures have one colour. The fourth byte means nothing.
cv::Mat same_colours(const cv::Mat& a, const cv::Mat& b) {
    cv::Mat difference;
    cv::absdiff(a, b, difference);
    cv::Mat same;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar(0, 0, 0, 255), same);
    return same;
}

}  // namespace

void MarkEraser::note_shown(const MarkPicture& marks, const Geometry& geometry) {
    if (clean_.empty()) return;
    current_.setTo(0);
    if (marks.pixels.empty() || part_within(clean_, marks.area) != marks.area) return;
    geometry_ = geometry;
    const cv::Rect area = to_cv(marks.area);
    cv::extractChannel(marks.pixels, current_(area), 3);
    marks.pixels.copyTo(colours_(area), current_(area));
    mask_ |= current_;
}

std::vector<Rect> MarkEraser::changed_cells(const cv::Mat& frame) const {
    std::vector<Rect> cells;
    if (frame.size() != clean_.size() || !has_marks()) return cells;
    const cv::Mat changed = ~(same_colours(frame, clean_) | mask_);
    if (cv::countNonZero(changed) == 0) return cells;
    for (const Point cell : points_in(geometry_.cells())) {
        const Rect box = part_within(frame, geometry_.bounds_of(cell));
        if (!box.empty() && cv::countNonZero(crop(changed, box)) > 0 &&
            cv::countNonZero(crop(mask_, box)) > 0)
            cells.push_back(box);
    }
    return cells;
}

cv::Mat MarkEraser::marked_pixels(const cv::Mat& frame, const cv::Rect& box) const {
    return same_colours(frame(box), colours_(box)) & mask_(box);
}

// A few of the game's own pixels may have a mark's colour.
bool MarkEraser::shows_mark(const cv::Mat& frame, const Rect& cell) const {
    if (frame.size() != clean_.size()) return false;
    const cv::Rect box = to_cv(cell);
    const cv::Mat telling = mask_(box) & ~same_colours(clean_(box), colours_(box));
    return 4 * cv::countNonZero(marked_pixels(frame, box) & telling) > cv::countNonZero(telling);
}

void MarkEraser::forget(const Rect& cell) {
    mask_(to_cv(cell)).setTo(0);
}

const cv::Mat& MarkEraser::erase(const cv::Mat& frame) {
    if (frame.size() != clean_.size()) {
        colours_ = cv::Mat::zeros(frame.size(), CV_8UC4);
        mask_ = cv::Mat::zeros(frame.size(), CV_8U);
        current_ = cv::Mat::zeros(frame.size(), CV_8U);
        return clean_ = frame.clone();
    }
    // A mark that was taken off is gone once the game's own pixels are back.
    mask_ &= current_ | ~same_colours(frame, clean_);
    frame.copyTo(clean_, ~mask_);
    return clean_;
}

}  // namespace gridpilot
