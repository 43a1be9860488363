#include "vision/snake/field.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "board/direction.hpp"
#include "vision/snake/main_colours.hpp"

namespace gridpilot {
namespace {

constexpr int samples_per_side = 24;
constexpr int widest_soft_edge = 4;

/// A dialog may cover the rest of a line.
constexpr double least_painted = 0.25;

/// The line of pixels some way outside one side of a rectangle.
class SideLine {
public:
    SideLine(const cv::Rect& rect, Direction side, int gap = 0) : outward_(step_of(side).x, step_of(side).y) {
        const bool upright = outward_.x != 0;
        along_ = upright ? cv::Point(0, 1) : cv::Point(1, 0);
        length_ = upright ? rect.height : rect.width;
        start_ = rect.tl() + outward_ * (gap + 1);
        if (side == Direction::right) start_.x += rect.width - 1;
        if (side == Direction::down) start_.y += rect.height - 1;
    }

    [[nodiscard]] cv::Point outward() const { return outward_; }
    [[nodiscard]] cv::Point along() const { return along_; }
    [[nodiscard]] cv::Rect pixels() const {
        return {start_, start_ + along_ * (length_ - 1) + cv::Point(1, 1)};
    }
    [[nodiscard]] bool lies_in(const cv::Mat& image) const {
        return cv::Rect(0, 0, image.cols, image.rows).contains(start_);
    }

    template <typename Test>
    [[nodiscard]] double share_where(Test test) const {
        const int count = std::min(length_, samples_per_side);
        int passed = 0;
        for (int i = 0; i < count; ++i)
            passed += test(start_ + along_ * ((2 * i + 1) * length_ / (2 * count)));
        return static_cast<double>(passed) / count;
    }

private:
    cv::Point outward_;
    cv::Point along_;
    cv::Point start_;
    int length_ = 0;
};

/// Past the picture's edge, its outermost pixel.
const cv::Vec4b& pixel_near(const cv::Mat& image, cv::Point at) {
    return image.at<cv::Vec4b>(std::clamp(at.y, 0, image.rows - 1), std::clamp(at.x, 0, image.cols - 1));
}

double contrast_between(const cv::Mat& image, cv::Point a, cv::Point b) {
    return colour_distance(colour_of(pixel_near(image, a)), colour_of(pixel_near(image, b)));
}

bool line_is_field(const cv::Mat& image, const Palette& palette, const SideLine& line, bool over_snake) {
    const auto paint_at = [&](cv::Point at) { return palette.pure(pixel_near(image, at)); };
    const auto is_field = [&](cv::Point at) {
        const Paint paint = paint_at(at);
        return paint == Paint::ground || paint == Paint::food || (over_snake && is_snake(paint));
    };
    const auto past_blends = [&](cv::Point at, cv::Point step) {
        for (int i = 0; i < widest_soft_edge && palette.of(pixel_near(image, at)).blended; ++i) at += step;
        return at;
    };
    const auto continues = [&](cv::Point at) {
        // In runs, because a stippled wall has specks of the ground's colour.
        if (is_field(at)) return is_field(at - line.along()) && is_field(at + line.along());
        // A soft edge has the snake or food on one side of it, and a thin frame has not.
        if (!palette.of(pixel_near(image, at)).blended) return false;
        const cv::Point beyond = past_blends(at, line.outward());
        const cv::Point before = past_blends(at, -line.outward());
        return is_field(beyond) && is_field(before) &&
               (paint_at(beyond) != Paint::ground || paint_at(before) != Paint::ground);
    };
    return line.lies_in(image) && line.share_where(continues) >= least_painted;
}

/// A wall is either of the profile's colour for it, or a pattern with no runs of one colour.
bool line_is_wall(const cv::Mat& image, const Palette& palette, const SideLine& line) {
    constexpr double pattern_contrast = 24;
    const auto is_wall = [&](cv::Point at) {
        return palette.pure(pixel_near(image, at)) == Paint::wall ||
               contrast_between(image, at, at + line.along()) > pattern_contrast ||
               contrast_between(image, at, at + 2 * line.along()) > pattern_contrast;
    };
    return line.lies_in(image) && line.share_where(is_wall) >= 0.5;
}

int wall_thickness(const cv::Mat& image, const Palette& palette, const cv::Rect& field, Direction side) {
    constexpr int blank_lines_in_pattern = 2;
    int thickness = 0;
    for (int gap = 0; gap <= thickness + blank_lines_in_pattern; ++gap) {
        if (line_is_wall(image, palette, SideLine(field, side, gap))) thickness = gap + 1;
    }
    return thickness;
}

}  // namespace

cv::Rect grow_field(const cv::Mat& image, const Palette& palette, cv::Point seed, bool over_snake) {
    cv::Rect field(seed, cv::Size(1, 1));
    for (cv::Rect before; field != before;) {
        before = field;
        for (const Direction side : all_directions) {
            const SideLine line(field, side);
            if (line_is_field(image, palette, line, over_snake)) field |= line.pixels();
        }
    }
    return field;
}

std::optional<cv::Size> wall_around(const cv::Mat& image, const Palette& palette, const cv::Rect& field) {
    constexpr int thinnest = 4;
    const auto across = [&](Direction side) {
        return std::min(wall_thickness(image, palette, field, side),
                        wall_thickness(image, palette, field, opposite(side)));
    };
    const cv::Size thickness(across(Direction::left), across(Direction::up));
    if (std::min(thickness.width, thickness.height) < thinnest) return std::nullopt;
    return thickness;
}

bool outline_shows(const cv::Mat& image, const Rect& bounds) {
    constexpr double faintest_edge = 8;
    constexpr int reach = 3;
    const cv::Rect rect(bounds.x, bounds.y, bounds.width, bounds.height);
    if (rect.empty()) return false;
    const auto shows = [&](Direction side) {
        const SideLine line(rect, side);
        const auto has_edge = [&](cv::Point at) {
            for (int step = -reach; step < reach; ++step) {
                const cv::Point from = at + step * line.outward();
                if (contrast_between(image, from, from + line.outward()) > faintest_edge) return true;
            }
            return false;
        };
        // A board that fills its window has no edge to show.
        return !line.lies_in(image) || line.share_where(has_edge) >= 0.7;
    };
    return std::ranges::count_if(all_directions, shows) >= 3;
}

}  // namespace gridpilot
