#include "vision/learn/form_fields.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/blobs.hpp"

namespace gridpilot {
namespace {

constexpr double faintest_ink = 40;

/// A chevron or a triangle that points down: wider than tall, with a narrow foot in its middle.
bool is_list_arrow(const cv::Mat& mark) {
    if (mark.rows < 3 || 4 * mark.cols < 5 * mark.rows) return false;
    const cv::Rect head = cv::boundingRect(mark.rowRange(0, (mark.rows + 2) / 3));
    const cv::Rect foot = cv::boundingRect(mark.row(mark.rows - 1));
    return 5 * head.width >= 4 * mark.cols && 2 * foot.width <= mark.cols &&
           4 * std::abs(foot.x + foot.br().x - mark.cols) <= mark.cols;
}

}  // namespace

bool precedes_list_arrow(const cv::Mat& image, const cv::Rect& label) {
    const cv::Rect beside = cv::Rect(label.br().x + 1, label.y, 8 * label.height, label.height) &
                            cv::Rect(0, 0, image.cols, image.rows);
    if (beside.empty()) return false;
    cv::Mat ink;
    cv::cvtColor(image(beside), ink, cv::COLOR_BGRA2GRAY);
    cv::absdiff(ink, cv::Scalar(ink.at<std::uint8_t>(0, std::min(1, ink.cols - 1))), ink);
    cv::Mat labels;
    const std::vector<Blob> marks = blobs_in(ink > faintest_ink, labels);
    if (marks.empty()) return false;
    const Blob next = std::ranges::min(marks, {}, [](const Blob& mark) { return mark.box.x; });
    return 10 * next.box.height <= 7 * label.height && is_list_arrow(labels(next.box) == next.label);
}

bool is_form_field(const cv::Mat& image, const cv::Rect& box) {
    constexpr int largest_check_box = 17;
    if (std::max(box.width, box.height) <= largest_check_box) return true;
    if (2 * box.width < 3 * box.height) return false;  // A face or an icon, which may fill its box.

    const int rim = std::max(3, box.height / 6);
    cv::Mat grey;
    cv::cvtColor(image(cv::Rect(box.x + rim, box.y + rim, box.width - 2 * rim, box.height - 2 * rim)), grey,
                 cv::COLOR_BGRA2GRAY);
    // The median follows a shaded ground, and passes over strokes.
    cv::Mat ink;
    cv::medianBlur(grey, ink, std::min(2 * grey.rows + 1, 51));
    cv::absdiff(grey, ink, ink);
    ink = ink > faintest_ink;
    cv::Mat labels;
    const std::vector<Blob> marks = blobs_in(ink, labels);
    if (marks.empty()) return true;

    const cv::Rect label = cv::boundingRect(ink);
    const int off_centre = std::abs(label.x - (ink.cols - label.br().x));
    const Blob last = std::ranges::max(marks, {}, [](const Blob& mark) { return mark.box.br().x; });
    // Letters that run together with a descender have an arrow's shape, but are higher.
    return off_centre > std::max(box.height / 2, box.width / 8) ||
           (10 * last.box.height <= 7 * label.height && is_list_arrow(labels(last.box) == last.label));
}

}  // namespace gridpilot
