#include "hints/brush.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr int least_stencil_side = 96;
constexpr int stencil_font = cv::FONT_HERSHEY_SIMPLEX;
constexpr double font_digit_height = 21;  // pixels, at a scale of 1
constexpr double font_weight = 0.19;      // of the height
constexpr double corner_radius = 0.12;

}  // namespace

Brush::Brush(cv::Mat picture, const Rect& cell)
    : picture_(std::move(picture)),
      cell_{cell.x, cell.y, std::max(1, cell.width), std::max(1, cell.height)},
      zoom_(1 + least_stencil_side / std::max(cell_.width, cell_.height)) {}

void Brush::fill(const Paint& paint) const {
    apply(cv::Mat(cell_.height, cell_.width, CV_8U, 255), paint);
}

void Brush::tile(double inset, const Paint& paint) const {
    cv::Mat stencil = blank_stencil();
    const cv::Point margin(length(inset + corner_radius), length(inset + corner_radius));
    const cv::Point far_corner = cv::Point(stencil.cols - 1, stencil.rows - 1) - margin;
    cv::rectangle(stencil, margin, far_corner, 255, cv::FILLED);
    cv::rectangle(stencil, margin, far_corner, 255, 2 * length(corner_radius));
    apply(stencil, paint);
}

void Brush::outline(double width, const Paint& paint) const {
    const int pixels = std::max(1, length(width) / zoom_);
    cv::Mat stencil(cell_.height, cell_.width, CV_8U, 255);
    if (std::min(cell_.width, cell_.height) > 2 * pixels)
        stencil(cv::Rect(pixels, pixels, cell_.width - 2 * pixels, cell_.height - 2 * pixels)) = 0;
    apply(stencil, paint);
}

void Brush::disc(RealPoint centre, double radius, const Paint& paint) const {
    cv::Mat stencil = blank_stencil();
    cv::circle(stencil, place(centre), length(radius), 255, cv::FILLED);
    apply(stencil, paint);
}

void Brush::ring(double radius, double width, const Paint& paint) const {
    cv::Mat stencil = blank_stencil();
    cv::circle(stencil, place(cell_middle), length(radius), 255, length(width));
    apply(stencil, paint);
}

void Brush::line(const std::vector<RealPoint>& points, double width, const Paint& paint) const {
    cv::Mat stencil = blank_stencil();
    cv::polylines(stencil, places(points), false, 255, length(width));
    apply(stencil, paint);
}

void Brush::polygon(const std::vector<RealPoint>& corners, const Paint& paint) const {
    cv::Mat stencil = blank_stencil();
    cv::fillConvexPoly(stencil, places(corners), 255);
    apply(stencil, paint);
}

void Brush::text(const std::string& ascii, RealPoint centre, double height, const Paint& paint) const {
    const double scale = length(height) / font_digit_height;
    const int weight = length(height * font_weight);
    const int width = cv::getTextSize(ascii, stencil_font, scale, 1, nullptr).width;
    // On a whole pixel, level strokes stay sharp when the stencil is shrunk.
    const int foot = (place(centre).y + (length(height) + weight) / 2 + zoom_ / 2) / zoom_ * zoom_;
    cv::Mat stencil = blank_stencil();
    cv::putText(stencil, ascii, {place(centre).x - width / 2, foot - weight / 2 - 1}, stencil_font, scale,
                255, weight);
    apply(stencil, paint);
}

cv::Mat Brush::blank_stencil() const {
    return cv::Mat::zeros(cell_.height * zoom_, cell_.width * zoom_, CV_8U);
}

cv::Point Brush::place(RealPoint share) const {
    return {cvRound(share.x * cell_.width * zoom_), cvRound(share.y * cell_.height * zoom_)};
}

std::vector<cv::Point> Brush::places(const std::vector<RealPoint>& shares) const {
    std::vector<cv::Point> points;
    points.reserve(shares.size());
    for (const RealPoint share : shares) points.push_back(place(share));
    return points;
}

int Brush::length(double share) const {
    return std::max(1, cvRound(share * std::min(cell_.width, cell_.height) * zoom_));
}

void Brush::apply(const cv::Mat& stencil, const Paint& paint) const {
    cv::Mat_<std::uint8_t> cover;
    cv::resize(stencil, cover, {cell_.width, cell_.height}, 0, 0, cv::INTER_AREA);
    const cv::Vec4d colour(paint.colour.blue, paint.colour.green, paint.colour.red, 255);
    cv::Mat_<cv::Vec4b> pixels = picture_;
    const Rect shown = cell_.overlap(bounds_of(picture_));
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) {
            const double share = paint.opacity * cover(y - cell_.y, x - cell_.x) / 255;
            if (share > 0) pixels(y, x) = cv::Vec4d(pixels(y, x)) * (1 - share) + colour * share;
        }
    }
}

}  // namespace gridpilot
