#include <array>
#include <opencv2/imgproc.hpp>
#include <string_view>

#include "board/text.hpp"
#include "vision/ocr/glyph_matcher.hpp"

namespace gridpilot {
namespace {

/// The path of a pen, with "|" between its strokes. Each stroke is a smooth curve through its points. A point
/// is two digits across and two down, each from 00 to 99.
struct PenPath {
    char symbol;
    double width;  ///< As a share of the height.
    std::string_view strokes;
};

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

}  // namespace

std::vector<GlyphShape> draw_glyph_shapes() {
    std::vector<GlyphShape> shapes;
    for (const PenPath& path : pen_paths) {
        for (const int pen_width : pen_widths) shapes.push_back({path.symbol, draw_path(path, pen_width)});
    }
    return shapes;
}

}  // namespace gridpilot
