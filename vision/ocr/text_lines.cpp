#include "vision/ocr/text_lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace gridpilot {
namespace {

// The thresholds are fixed, so that what else is in the picture does not change how a line reads.
constexpr int threshold_step = 32;
constexpr int least_contrast = 48;
constexpr int least_text_height = 8;
constexpr std::size_t most_marks = 1000;  // more is noise or a photograph

// As shares of the text's height.
constexpr double line_overshoot = 0.3;  // of slashes and brackets
constexpr double widest_gap = 0.9;      // before a seven-segment 1
constexpr double clear_beside = 0.4;
constexpr double least_beside = 0.2;
constexpr double clear_above = 0.12;
constexpr double soft_edge = 0.12;

constexpr double stray_tolerance = 0.1;

int share_of(int height, double share) {
    return std::max(1, static_cast<int>(std::lround(height * share)));
}

cv::Rect padded(const cv::Rect& rect, int beside, int above) {
    return {rect.x - beside, rect.y - above, rect.width + 2 * beside, rect.height + 2 * above};
}

/// A view of a picture in which one kind of writing is bright.
struct InkPlane {
    cv::Mat brightness;
    double ideal_threshold = 0.45;  ///< As a share of the way from background to ink.
};

std::array<InkPlane, 3> ink_planes(const cv::Mat& image) {
    cv::Mat light;
    cv::cvtColor(image, light, cv::COLOR_BGRA2GRAY);
    cv::Mat_<std::uint8_t> lamp(image.size());
    std::transform(image.begin<cv::Vec4b>(), image.end<cv::Vec4b>(), lamp.begin(),
                   [](const cv::Vec4b& pixel) {
                       const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
                       const int middle = pixel[0] + pixel[1] + pixel[2] - least - most;
                       return static_cast<std::uint8_t>(most - middle);
                   });
    // A display's unlit segments glow at up to half strength.
    return {{{lamp, 0.62}, {light}, {~light}}};
}

/// The bounds of each bright patch, from left to right.
std::vector<cv::Rect> marks_in(const cv::Mat& mask) {
    std::vector<std::vector<cv::Point>> outlines;
    std::vector<cv::Vec4i> nesting;
    cv::findContours(mask, outlines, nesting, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Rect> marks;
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        const bool is_hole = nesting[i][3] >= 0;
        if (!is_hole) marks.push_back(cv::boundingRect(outlines[i]));
    }
    std::ranges::stable_sort(marks, {}, &cv::Rect::x);
    return marks;
}

/// What may be as high as a digit: one mark, or the upper and lower halves of a seven-segment digit.
std::vector<cv::Rect> digit_seeds(const std::vector<cv::Rect>& marks) {
    std::vector<cv::Rect> seeds = marks;
    for (const cv::Rect& upper : marks) {
        for (const cv::Rect& lower : marks) {
            const cv::Rect both = upper | lower;
            const int half = std::min(upper.height, lower.height);
            const bool stacked = lower.y > upper.y + half / 2 && both.height <= 3 * half;
            if (stacked && both.width <= both.height) seeds.push_back(both);
        }
    }
    std::erase_if(seeds, [](const cv::Rect& seed) { return seed.height < least_text_height; });
    return seeds;
}

/// The bounds of the run of marks that is level with the seed and takes it in.
cv::Rect line_through(const cv::Rect& seed, const std::vector<cv::Rect>& marks) {
    const int overshoot = share_of(seed.height, line_overshoot);
    cv::Rect line;
    for (const cv::Rect& mark : marks) {
        if (mark.y < seed.y - overshoot || mark.br().y > seed.br().y + overshoot) continue;
        if (mark.br().y <= seed.y - overshoot / 2 || mark.y >= seed.br().y + overshoot / 2) continue;
        if (!line.empty() && mark.x - line.br().x > seed.height * widest_gap) {
            if (mark.x >= seed.br().x) break;
            line = {};
        }
        line |= mark;
    }
    return line;
}

int percentile(const cv::Mat& patch, double share) {
    std::vector<std::uint8_t> values(patch.begin<std::uint8_t>(), patch.end<std::uint8_t>());
    const auto wanted =
        values.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(values.size()) * share);
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

/// Ink in the margins may be a digit that was missed, and half a number is a wrong number.
bool stands_clear(const TextLine& line, double threshold) {
    const int edge = share_of(line.text.height, soft_edge);
    cv::Mat_<float> margins = line.ink.rowRange(line.text.y, line.text.br().y).clone();
    margins.colRange(std::max(0, line.text.x - edge), std::min(margins.cols, line.text.br().x + edge)) = 0;
    // A frame may run close above or below, but is even along its length.
    const auto is_even = [&](int y) {
        const cv::Mat_<float> row = line.ink(cv::Rect(line.text.x, y, line.text.width, 1));
        const auto [least, most] = std::minmax_element(row.begin(), row.end());
        return *most - *least < threshold + stray_tolerance;
    };
    return cv::countNonZero(margins > threshold - stray_tolerance) == 0 && is_even(0) &&
           is_even(line.ink.rows - 1);
}

/// Nothing if another threshold suits the line better.
std::optional<TextLine> cut_out_line(const InkPlane& view, const cv::Rect& text, int threshold) {
    const cv::Mat& plane = view.brightness;
    const cv::Rect whole({}, plane.size());
    const int above = share_of(text.height, clear_above);
    const cv::Rect needed = padded(text, share_of(text.height, least_beside), 1);
    if ((needed & whole) != needed) return std::nullopt;

    const cv::Rect area = padded(text, share_of(text.height, clear_beside), above) & whole;
    const int background = percentile(plane(area), 0.25);
    const int contrast = percentile(plane(text), 0.97) - background;
    const double miss = std::abs(background + view.ideal_threshold * contrast - threshold);
    if (contrast < least_contrast || miss > threshold_step * 0.75) return std::nullopt;

    const cv::Rect place = padded(area, above, 2 * above) & whole;
    TextLine line{{}, text - area.tl(), {place.x, place.y, place.width, place.height}};
    plane(area).convertTo(line.ink, CV_32F, 1.0 / contrast, -1.0 * background / contrast);
    line.ink = cv::min(cv::max(line.ink, 0), 1);
    if (!stands_clear(line, view.ideal_threshold)) return std::nullopt;
    return line;
}

}  // namespace

std::vector<TextLine> find_text_lines(const cv::Mat& image) {
    std::vector<TextLine> lines;
    for (const InkPlane& plane : ink_planes(image)) {
        for (int threshold = threshold_step; threshold < 255; threshold += threshold_step) {
            const std::vector<cv::Rect> marks = marks_in(plane.brightness > threshold);
            if (marks.size() > most_marks) continue;
            std::vector<cv::Rect> tried;
            for (const cv::Rect& seed : digit_seeds(marks)) {
                const cv::Rect text = line_through(seed, marks);
                if (text.height < least_text_height || std::ranges::count(tried, text) > 0) continue;
                tried.push_back(text);
                if (auto line = cut_out_line(plane, text, threshold)) lines.push_back(std::move(*line));
            }
        }
    }
    return lines;
}

}  // namespace gridpilot
