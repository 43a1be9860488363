#include "vision/ocr/glyph_matcher.hpp"

#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <string_view>

#include "board/text.hpp"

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

/// The path of a pen, with "|" between its strokes. Each stroke is a smooth curve through its points. A point
/// is two digits across and two down, each from 00 to 99.
struct PenPath {
    char symbol;
    double width;  ///< As a share of the height.
    std::string_view strokes;
};

/// The digits and the slash in the forms that common fonts give them, and other marks that could be taken for
/// them.
constexpr std::array pen_paths{
    PenPath{'0', 0.55, "5000 1412 0050 1487 5099 8587 9950 8512 5000"},
    PenPath{'0', 0.55, "5000 1209 0035 0065 1290 5099 8790 9965 9935 8709 5000"},
    PenPath{'1', 0.26, "0016 9900|9900 9999"},
    PenPath{'1', 0.28, "0024 9900|9900 9999"},
    PenPath{'1', 0.52, "0209 5000|5000 5099|0099 9999"},
    PenPath{'1', 0.48, "0020 5200|5200 5299|0099 9999"},
    PenPath{'1', 0.34, "0012 5200|5200 5299|0099 9999"},
    PenPath{'2', 0.55, "0026 1407 4800 8207 9328 6855 0099|0099 9999"},
    PenPath{'2', 0.53, "0009 4400 8007 9128 6458 0099|0099 9999"},
    PenPath{'2', 0.55, "0330 1508 5000 8508 9730 7251 1876 0099|0099 9999"},
    PenPath{'3', 0.55, "0322 1706 4800 8006 9124 7642 3847|3847 8253 9974 8393 4899 1493 0076"},
    PenPath{'3', 0.54, "0406 4500 8206 9324 7642 2847|2847 8253 9974 8293 4299 0092"},
    PenPath{'3', 0.55, "0500 9200|9200 3842|3842 8450 9972 8293 4599 0088"},
    PenPath{'4', 0.68, "7499 7400|7400 0072|0072 9972"},
    PenPath{'4', 0.68, "7499 7400|7400 6400|6400 0070|0070 9970"},
    PenPath{'4', 0.62, "4500 0072|0072 9972|7438 7499"},
    PenPath{'5', 0.54, "9000 1600|1600 0648|0648 5037 8746 9968 8492 4899 1593 0077"},
    PenPath{'5', 0.53, "8800 0900|0900 0942|0942 4838 8647 9968 8292 4299 0093"},
    PenPath{'6', 0.56, "8804 5700 1615 0052 1288 5299 8790 9968 8646 5238 1846 0264"},
    PenPath{'6', 0.55, "9420 8005 5400 1414 0052 1288 5299 8790 9968 8646 5238 1846 0264"},
    PenPath{'6', 0.55, "7400 2513 0055 1288 5299 8790 9968 8646 5238 1846 0264"},
    PenPath{'6', 0.57, "6400 2040 0068 1591 5099 8591 9968 8447 5239 2044"},
    PenPath{'7', 0.56, "0000 9900|9900 3099"},
    PenPath{'7', 0.56, "0000 9900|9900 5548 3399"},
    PenPath{'7', 0.56, "0020 0400|0400 9900|9900 3899"},
    PenPath{'7', 0.42, "0000 9900|9900 9999"},  // in segments, which is no 1
    PenPath{'8', 0.56,
            "5046 1739 0623 1806 5000 8106 9323 8239 5046 1454 0074 1493 5099 8593 9974 8554 5046"},
    PenPath{'8', 0.55,
            "5046 1635 0720 2005 5000 7905 9220 8335 5046 1359 0077 1594 5099 8494 9977 8659 5046"},
    PenPath{'9', 0.56, "1195 4299 8384 9947 8711 4700 1209 0031 1353 4761 8153 9735"},
    PenPath{'9', 0.55, "0579 1994 4599 8585 9947 8711 4700 1209 0031 1353 4761 8153 9735"},
    PenPath{'9', 0.55, "2599 7486 9944 8711 4700 1209 0031 1353 4761 8153 9735"},
    PenPath{'9', 0.57, "3599 7959 9931 8408 4900 1408 0031 1552 4760 7955"},
    PenPath{'/', 0.30, "9900 0099"},
    PenPath{'/', 0.42, "9900 0099"},
    PenPath{unknown_glyph, 0.1, "5000 5099"},
    PenPath{unknown_glyph, 0.18, "9900 2025 0050 2075 9999"},
    PenPath{unknown_glyph, 0.18, "0000 8025 9950 8075 0099"},
    PenPath{unknown_glyph, 0.2, "0000 9900|9900 9999|9999 0099"},
    PenPath{unknown_glyph, 0.2, "9900 0000|0000 0099|0099 9999"},
};

constexpr int pen_height = 40;
constexpr int pen_margin = 10;
constexpr std::array pen_widths{4, 8};
constexpr double pen_blur = 1.6;
constexpr int curve_steps = 4;
constexpr int fraction_bits = 4;

/// A Catmull-Rom spline through the points, in the fixed-point pixels that OpenCV draws with.
std::vector<cv::Point> curve_through(const std::vector<cv::Point2d>& points) {
    const int last = static_cast<int>(points.size()) - 1;
    const auto at = [&](int i) { return points[std::clamp(i, 0, last)]; };
    std::vector<cv::Point> curve;
    for (int step = 0; step <= last * curve_steps; ++step) {
        const int i = step / curve_steps;
        const double t = static_cast<double>(step % curve_steps) / curve_steps;
        const cv::Point2d linear = at(i + 1) - at(i - 1);
        const cv::Point2d square = 2 * at(i - 1) - 5 * at(i) + 4 * at(i + 1) - at(i + 2);
        const cv::Point2d cube = 3 * (at(i) - at(i + 1)) + at(i + 2) - at(i - 1);
        curve.emplace_back((at(i) + 0.5 * t * (linear + t * (square + t * cube))) * (1 << fraction_bits));
    }
    return curve;
}

cv::Mat_<float> draw_path(const PenPath& path, int pen_width) {
    cv::Mat paper = cv::Mat::zeros(pen_height + 2 * pen_margin, pen_height + pen_margin, CV_8U);
    for (const std::string_view stroke : split(path.strokes, '|')) {
        std::vector<cv::Point2d> points;
        for (const std::string_view point : split(stroke, ' ')) {
            const auto share = [&](std::size_t at) {
                return parse_int(point.substr(at, 2)).value_or(0) / 99.0;
            };
            points.emplace_back(pen_margin + share(0) * path.width * pen_height,
                                pen_margin + share(2) * pen_height);
        }
        cv::polylines(paper, curve_through(points), false, 255, pen_width, cv::LINE_8, fraction_bits);
    }
    cv::Mat_<float> ink;
    paper.convertTo(ink, CV_32F, 1.0 / 255);
    cv::GaussianBlur(ink, ink, {}, pen_blur);
    return ink;
}

struct KnownGlyph {
    char symbol;
    cv::Mat_<float> edges;
};

std::vector<KnownGlyph> draw_known_glyphs() {
    std::vector<KnownGlyph> glyphs;
    for (const PenPath& path : pen_paths) {
        for (const int width : pen_widths)
            glyphs.push_back({path.symbol, edge_histogram(draw_path(path, width))});
    }
    return glyphs;
}

}  // namespace

GlyphMatch match_glyph(const cv::Mat_<float>& ink) {
    static const std::vector<KnownGlyph> glyphs = draw_known_glyphs();
    const cv::Mat_<float> edges = edge_histogram(ink);
    GlyphMatch best;
    float other = 1;
    for (const KnownGlyph& known : glyphs) {
        GlyphMatch match{known.symbol, 1 - static_cast<float>(edges.dot(known.edges))};
        if (match.distance < best.distance) std::swap(match, best);
        if (match.symbol != best.symbol) other = std::min(other, match.distance);
    }
    best.margin = other - best.distance;
    return best;
}

}  // namespace gridpilot
