#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "vision/ocr/text_lines.hpp"

// Blur runs a display's digits together, so they are not cut apart. Instead every likely width and spacing is
// laid over the line, and the one that best accounts for the ink is read.
namespace gridpilot {
namespace {

struct SegmentPattern {
    unsigned lit;  ///< From the highest bit: top, upper left and right, middle, lower left and right, bottom.
    char symbol;
};

constexpr std::array<SegmentPattern, 14> segment_patterns{{{0b1110111, '0'},
                                                           {0b0010010, '1'},
                                                           {0b1011101, '2'},
                                                           {0b1011011, '3'},
                                                           {0b0111010, '4'},
                                                           {0b1101011, '5'},
                                                           {0b1101111, '6'},
                                                           {0b0101111, '6'},
                                                           {0b1010010, '7'},
                                                           {0b1110010, '7'},
                                                           {0b1111111, '8'},
                                                           {0b1111011, '9'},
                                                           {0b1111010, '9'},
                                                           {0b0001000, '-'}}};

constexpr int shortest_display = 13;  // pixels; in less, any bold digit looks like segments

// As shares of the digits' height.
constexpr std::array segment_thicknesses{0.095, 0.135};
constexpr double narrowest_digit = 0.42;
constexpr double widest_digit = 0.72;
constexpr double narrowest_spacing = 0.04;
constexpr double widest_spacing = 0.36;
constexpr double layout_step = 0.02;

// The less the ink looks like segments, the clearer each must be. A font's digits fail one way or the other.
constexpr double usual_fit = 0.8;
constexpr double usual_clarity = 0.42;
constexpr double clarity_for_fit = 4;
constexpr double least_clarity = 0.25;

/// The mean ink of any rectangle, to a fraction of a pixel.
class InkMeter {
public:
    explicit InkMeter(const cv::Mat& ink) { cv::integral(ink, sums_, CV_64F); }

    [[nodiscard]] double mean(const cv::Rect2d& area) const {
        const cv::Point2d end = area.br();
        return (sum_to(end.x, end.y) - sum_to(area.x, end.y) - sum_to(end.x, area.y) +
                sum_to(area.x, area.y)) /
               area.area();
    }

private:
    [[nodiscard]] double sum_to(double x, double y) const {
        x = std::clamp(x, 0.0, sums_.cols - 1.001);
        y = std::clamp(y, 0.0, sums_.rows - 1.001);
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const auto along = [&](int r) {
            return std::lerp(sums_(r, column), sums_(r, column + 1), x - column);
        };
        return std::lerp(along(row), along(row + 1), y - row);
    }

    cv::Mat_<double> sums_;
};

using Segments = std::array<cv::Rect2d, 7>;

Segments segments_of(const cv::Rect2d& digit, double thick) {
    const double tip = thick * 0.7;
    const auto level = [&](double share) {
        return cv::Rect2d(digit.x + tip, digit.y + (digit.height - thick) * share, digit.width - 2 * tip,
                          thick);
    };
    const double length = digit.height / 2 - thick;
    const auto upright = [&](double side, double top) {
        return cv::Rect2d(digit.x + (digit.width - thick) * side, top, thick, length);
    };
    const double upper = digit.y + tip;
    const double lower = digit.br().y - tip - length;
    return {level(0),          upright(0, upper), upright(1, upper), level(0.5),
            upright(0, lower), upright(1, lower), level(1)};
}

/// The part of a segment that its neighbours' blur does not reach.
cv::Rect2d heart_of(const cv::Rect2d& segment, bool level) {
    const cv::Size2d size(segment.width * (level ? 0.35 : 1), segment.height * (level ? 1 : 0.45));
    return {segment.x + (segment.width - size.width) / 2, segment.y + (segment.height - size.height) / 2,
            size.width, size.height};
}

struct DisplayReading {
    std::string text;
    double clarity = 1;  ///< The least step from a lit segment down to a dark place in the same digit.
    double lit_area = 0;
    double lit_ink = 0;

    /// In proportion to the correlation of the ink with the lit segments.
    [[nodiscard]] double fit() const { return text.empty() ? 0 : lit_ink / std::sqrt(lit_area); }
};

bool is_lit(const SegmentPattern& pattern, std::size_t segment) {
    return ((pattern.lit << segment) & 0b1000000U) != 0;
}

/// Puts in front of a reading the symbol whose lit segments stand out most from all else in the digit.
void prepend_digit(DisplayReading& reading, const InkMeter& meter, const cv::Rect2d& digit, double thick) {
    const Segments segments = segments_of(digit, thick);
    std::array<double, 7> hearts{};
    for (std::size_t i = 0; i < segments.size(); ++i)
        hearts[i] = meter.mean(heart_of(segments[i], i % 3 == 0));
    const auto hole = [&](double down) {
        return meter.mean(heart_of(segments[0], true) + cv::Point2d(0, digit.height * down));
    };
    const double holes = std::max(hole(0.22), hole(0.65));
    const auto clarity_of = [&](const SegmentPattern& pattern) {
        double dimmest_on = 1;
        double brightest_off = holes;
        for (std::size_t i = 0; i < hearts.size(); ++i) {
            if (is_lit(pattern, i))
                dimmest_on = std::min(dimmest_on, hearts[i]);
            else
                brightest_off = std::max(brightest_off, hearts[i]);
        }
        return dimmest_on - brightest_off;
    };
    const SegmentPattern best = std::ranges::max(segment_patterns, {}, clarity_of);
    reading.text.insert(0, 1, best.symbol);
    reading.clarity = std::min(reading.clarity, clarity_of(best));
    for (std::size_t i = 0; i < segments.size(); ++i) {
        if (!is_lit(best, i)) continue;
        reading.lit_area += segments[i].area();
        reading.lit_ink += segments[i].area() * meter.mean(segments[i]);
    }
}

/// Whether the ink starts where the first symbol's would: a 1 hugs its right side, and the tips of level
/// segments stop short of the left.
bool starts_like(char symbol, double indent, double width, double height) {
    const double slack = 0.5 + height * 0.06;
    if (symbol == '1') return indent > width - height * 0.3;
    const bool open_on_left = symbol == '3' || symbol == '7' || symbol == '-';
    return indent > -slack && indent < slack + (open_on_left ? height * 0.15 : 0);
}

/// In pixels.
struct DisplayLayout {
    double width;
    double spacing;
    double thickness;
};

std::vector<DisplayLayout> likely_layouts(double height) {
    std::vector<DisplayLayout> layouts;
    for (int w = 0; narrowest_digit + w * layout_step <= widest_digit; ++w) {
        for (int s = 0; narrowest_spacing + s * layout_step <= widest_spacing; ++s) {
            for (const double thickness : segment_thicknesses) {
                layouts.push_back({(narrowest_digit + w * layout_step) * height,
                                   (narrowest_spacing + s * layout_step) * height, thickness * height});
            }
        }
    }
    return layouts;
}

/// Every digit lights its right side, so the layout is counted back from the end of the ink.
DisplayReading read_layout(const InkMeter& meter, const cv::Rect2d& text, const DisplayLayout& layout) {
    const auto [width, spacing, thickness] = layout;
    DisplayReading reading;
    double left = text.br().x + spacing;
    while (left - spacing > text.x + 1) {
        left -= spacing + width;
        prepend_digit(reading, meter, {left, text.y, width, text.height}, thickness);
        if (reading.clarity <= 0) return {};
    }
    if (reading.text.empty() || !starts_like(reading.text[0], text.x - left, width, text.height)) return {};
    return reading;
}

}  // namespace

std::string read_segments(const TextLine& line) {
    if (line.text.height < shortest_display) return "";
    const InkMeter meter(line.ink);
    DisplayReading best;
    for (const DisplayLayout& layout : likely_layouts(line.text.height)) {
        DisplayReading reading = read_layout(meter, line.text, layout);
        if (reading.fit() > best.fit()) best = std::move(reading);
    }
    // A lone digit is more likely a font's, and two bars the edges of a frame.
    if (best.text.size() < 2 || best.text == "11") return "";
    const double correlation = best.fit() / cv::norm(line.ink(line.text));
    const double needed =
        std::max(least_clarity, usual_clarity + (usual_fit - correlation) * clarity_for_fit);
    return best.clarity >= needed ? best.text : "";
}

}  // namespace gridpilot
