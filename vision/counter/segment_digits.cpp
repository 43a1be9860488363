#include "vision/counter/segment_digits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

// Blur runs a display's digits together, so they are not cut apart. Instead every likely width and spacing is
// laid over the line, and the one that leaves each segment most plainly on or off is read.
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

// As shares of the digits' height.
constexpr double segment_thickness = 0.11;
constexpr double narrowest_digit = 0.42;
constexpr double widest_digit = 0.72;
constexpr double narrowest_spacing = 0.04;
constexpr double widest_spacing = 0.36;
constexpr double layout_step = 0.02;

constexpr double least_lit = 0.55;
constexpr double least_clarity = 0.3;  // between the dimmest lit segment and the brightest dark place

/// The mean ink of any rectangle, to a fraction of a pixel.
class InkMeter {
public:
    explicit InkMeter(const cv::Mat& ink) { cv::integral(ink, sums_, CV_64F); }

    [[nodiscard]] double mean(double x, double y, double width, double height) const {
        return (sum_to(x + width, y + height) - sum_to(x, y + height) - sum_to(x + width, y) + sum_to(x, y)) /
               (width * height);
    }

private:
    [[nodiscard]] double sum_to(double x, double y) const {
        x = std::clamp(x, 0.0, sums_.cols - 1.001);
        y = std::clamp(y, 0.0, sums_.rows - 1.001);
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const auto along = [&](int r) { return std::lerp(sums_(r, column), sums_(r, column + 1), x - column); };
        return std::lerp(along(row), along(row + 1), y - row);
    }

    cv::Mat_<double> sums_;
};

struct DigitInk {
    std::array<double, 7> segments{};
    double holes = 0;  ///< The brighter of the two places that no digit lights.
};

DigitInk measure_digit(const InkMeter& meter, const cv::Rect2d& box) {
    const double thick = box.height * segment_thickness;
    const auto across = [&](double share) {
        return meter.mean(box.x + box.width * 0.38, box.y + (box.height - thick) * share, box.width * 0.24, thick);
    };
    const auto upright = [&](double side, double middle) {
        return meter.mean(box.x + (box.width - thick) * side, box.y + box.height * (middle - 0.08), thick,
                          box.height * 0.16);
    };
    return {{across(0), upright(0, 0.27), upright(1, 0.27), across(0.5), upright(0, 0.73), upright(1, 0.73),
             across(1)},
            std::max(across(0.26), across(0.74))};
}

struct DisplayReading {
    std::string text;
    double clarity = 0;
};

/// The symbol whose lit segments stand out most from all else in the digit.
DisplayReading clearest_symbol(const DigitInk& ink) {
    DisplayReading best;
    for (const auto& [lit, symbol] : segment_patterns) {
        double dimmest_on = 1;
        double brightest_off = ink.holes;
        for (unsigned i = 0; i < ink.segments.size(); ++i) {
            if (((lit << i) & 0b1000000U) != 0)
                dimmest_on = std::min(dimmest_on, ink.segments[i]);
            else
                brightest_off = std::max(brightest_off, ink.segments[i]);
        }
        const double clarity = std::min(dimmest_on, 1.0) - brightest_off;
        if (dimmest_on >= least_lit && clarity > best.clarity) best = {{symbol}, clarity};
    }
    return best;
}

/// Whether the ink starts where the first symbol's would: a 1 hugs its right side, and the tips of level
/// segments stop short of the left.
bool starts_like(char symbol, double indent, double width, double height) {
    const double slack = 0.5 + height * 0.06;
    if (symbol == '1') return indent > width - height * 0.3;
    const bool open_on_left = symbol == '3' || symbol == '7' || symbol == '-';
    return indent > -slack && indent < slack + (open_on_left ? height * 0.15 : 0);
}

/// Every digit lights its right side, so the layout is counted back from the end of the ink.
DisplayReading read_layout(const InkMeter& meter, const cv::Rect2d& text, double width, double spacing) {
    DisplayReading reading{"", 1};
    double left = text.br().x + spacing;
    while (left - spacing > text.x + 1) {
        left -= spacing + width;
        const DisplayReading digit = clearest_symbol(measure_digit(meter, {left, text.y, width, text.height}));
        if (digit.text.empty()) return {};
        reading = {digit.text + reading.text, std::min(reading.clarity, digit.clarity)};
    }
    if (reading.text.empty() || !starts_like(reading.text[0], text.x - left, width, text.height)) return {};
    return reading;
}

}  // namespace

std::string read_segments(const TextLine& line) {
    const InkMeter meter(line.ink);
    const double height = line.text.height;
    DisplayReading best;
    double best_other = 0;
    for (int w = 0; narrowest_digit + w * layout_step <= widest_digit; ++w) {
        for (int s = 0; narrowest_spacing + s * layout_step <= widest_spacing; ++s) {
            DisplayReading reading = read_layout(meter, line.text, (narrowest_digit + w * layout_step) * height,
                                                 (narrowest_spacing + s * layout_step) * height);
            if (reading.clarity > best.clarity) std::swap(reading, best);
            if (reading.text != best.text) best_other = std::max(best_other, reading.clarity);
        }
    }
    // One or two bars are more likely the edges of a frame.
    if (best.text == "1" || best.text == "11") return "";
    return best.clarity >= least_clarity && best.clarity - best_other >= least_clarity / 2 ? best.text : "";
}

}  // namespace gridpilot
