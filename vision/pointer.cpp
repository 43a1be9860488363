#include "vision/pointer.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// Grid lines and bevels may be black and white too.
cv::Rect inside_rim(const cv::Rect2d& box) {
    constexpr double rim = 0.125;
    return cv::Rect2d(box.x + rim * box.width, box.y + rim * box.height, (1 - 2 * rim) * box.width,
                      (1 - 2 * rim) * box.height);
}

/// How many white pixels have a black one within two pixels.
int outline_length(const cv::Mat& pixels) {
    constexpr double soft = 35;  // In levels: what antialiasing takes from a line one pixel wide.
    cv::Mat black;
    cv::Mat white;
    cv::inRange(pixels, cv::Scalar::all(0), cv::Scalar(soft, soft, soft, 255), black);
    cv::inRange(pixels, cv::Scalar(255 - soft, 255 - soft, 255 - soft, 0), cv::Scalar::all(255), white);
    cv::dilate(black, black, cv::Mat(), {-1, -1}, 2);
    return cv::countNonZero(black & white);
}

}  // namespace

bool shows_pointer(const cv::Mat& image, const cv::Rect2d& box) {
    constexpr int shortest_outline = 3;
    const cv::Mat middle = crop(image, from_cv(inside_rim(box)));
    return !middle.empty() && outline_length(middle) >= shortest_outline;
}

bool may_pass_for_pointer(const CellPatch& look) {
    const cv::Mat pixels = cv::Mat(look.pixels).reshape(3, CellPatch::side);
    return outline_length(pixels(inside_rim({0, 0, CellPatch::side, CellPatch::side}))) > 0;
}

}  // namespace gridpilot
