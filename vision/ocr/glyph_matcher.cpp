#include "vision/ocr/glyph_matcher.hpp"

#include <cmath>
#include <opencv2/imgproc.hpp>

// Fonts agree on which way a digit's edges face in each part of it far better than on its pixels.
namespace gridpilot {
namespace {

constexpr int zone_side = 4;
constexpr int zone_columns = 5;
constexpr int zone_rows = 7;
constexpr int edge_directions = 8;

constexpr double spreads_in_view = 4.4;      // standard deviations of the ink
constexpr double least_spread_ratio = 0.45;  // of width to height, so that a 1 stays thin
constexpr double view_blur = 0.6;
constexpr double haze = 0.15;           // ink below this has no say in where a mark is
constexpr double full_say = 0.55;       // and a faint thin stroke has nearly as much as a strong one
constexpr double weak_edge_lift = 0.7;  // an exponent

/// The mark, centred on its ink and scaled by the ink's spread, which blur and serifs hardly change.
cv::Mat_<float> standard_view(const cv::Mat_<float>& mark) {
    const cv::Size view(zone_columns * zone_side + 2, zone_rows * zone_side + 2);
    cv::Mat_<float> ink = mark;
    if (mark.rows > view.height) {
        const double shrink = static_cast<double>(view.height) / mark.rows;
        cv::resize(mark, ink, {std::max(1, cvRound(mark.cols * shrink)), view.height}, 0, 0, cv::INTER_AREA);
    }
    const cv::Moments moments = cv::moments(cv::min(cv::max(ink - haze, 0), full_say));
    if (moments.m00 <= 0) return cv::Mat_<float>::zeros(view);
    const double spread_y = std::sqrt(moments.mu02 / moments.m00);
    const double spread_x = std::max(std::sqrt(moments.mu20 / moments.m00), spread_y * least_spread_ratio);
    const double step_x = spread_x * spreads_in_view / (view.width - 2);
    const double step_y = spread_y * spreads_in_view / (view.height - 2);
    const cv::Matx23d to_mark(step_x, 0, moments.m10 / moments.m00 - step_x * (view.width - 1) / 2,  //
                              0, step_y, moments.m01 / moments.m00 - step_y * (view.height - 1) / 2);
    cv::Mat_<float> standard;
    cv::warpAffine(ink, standard, to_mark, view, cv::INTER_CUBIC | cv::WARP_INVERSE_MAP);
    cv::GaussianBlur(standard, standard, {}, view_blur);
    return standard;
}

/// Shares a weight between the two whole numbers around a position.
template <typename Take>
void share_between(float position, float weight, Take&& take) {
    const float below = std::floor(position);
    take(static_cast<int>(below), weight * (below + 1 - position));
    take(static_cast<int>(below) + 1, weight * (position - below));
}

/// How much edge faces each way in each zone of the mark, as a vector of length 1.
cv::Mat_<float> edge_histogram(const cv::Mat_<float>& mark) {
    const cv::Mat_<float> view = standard_view(mark);
    cv::Mat_<float> zones = cv::Mat_<float>::zeros(zone_rows + 2, (zone_columns + 2) * edge_directions);
    const auto zone_at = [](int pixel) { return (static_cast<float>(pixel) - 0.5F) / zone_side + 0.5F; };
    for (int y = 1; y + 1 < view.rows; ++y) {
        for (int x = 1; x + 1 < view.cols; ++x) {
            const float dx = view(y, x + 1) - view(y, x - 1);
            const float dy = view(y + 1, x) - view(y - 1, x);
            const float facing = cv::fastAtan2(dy, dx) * edge_directions / 360;
            share_between(zone_at(y), std::sqrt(dx * dx + dy * dy), [&](int row, float in_row) {
                share_between(zone_at(x), in_row, [&](int column, float in_zone) {
                    share_between(facing, in_zone, [&](int direction, float weight) {
                        zones(row, column * edge_directions + direction % edge_directions) += weight;
                    });
                });
            });
        }
    }
    cv::pow(zones, weak_edge_lift, zones);
    cv::normalize(zones, zones);
    return zones;
}

/// The symbol and the edge histogram of each shape.
std::vector<std::pair<char, cv::Mat_<float>>> describe_shapes() {
    std::vector<std::pair<char, cv::Mat_<float>>> all;
    for (const GlyphShape& shape : draw_glyph_shapes())
        all.emplace_back(shape.symbol, edge_histogram(shape.ink));
    return all;
}

}  // namespace

GlyphMatch match_glyph(const cv::Mat_<float>& ink) {
    static const auto shapes = describe_shapes();
    const cv::Mat_<float> edges = edge_histogram(ink);
    GlyphMatch best;
    float other = 1;
    for (const auto& [symbol, shape_edges] : shapes) {
        GlyphMatch match{symbol, 1 - static_cast<float>(edges.dot(shape_edges))};
        if (match.distance < best.distance) std::swap(match, best);
        if (match.symbol != best.symbol) other = std::min(other, match.distance);
    }
    best.margin = other - best.distance;
    return best;
}

}  // namespace gridpilot
