#include "games/snake/vision/field.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "board/direction.hpp"
#include "board/grid.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr int samples_per_side = 24;
constexpr int widest_soft_edge = 4;

// How much of a line must be in the field's colours: at first, and once no side can grow on those terms. A
// dialog may cover most of a line, but a field that is still small would leak through any gap in its wall.
constexpr double nearly_all = 0.8;
constexpr double least_painted = 0.3;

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

double field_share(const cv::Mat& image, const Palette& palette, const SideLine& line, bool over_snake) {
    const auto material_at = [&](cv::Point at) { return palette.pure(pixel_near(image, at)); };
    const auto is_field = [&](cv::Point at) {
        const Material material = material_at(at);
        return material == Material::ground || material == Material::food ||
               (over_snake && is_snake(material));
    };
    const auto past_blends = [&](cv::Point at, cv::Point step) {
        for (int i = 0; i < widest_soft_edge && palette.of(pixel_near(image, at)).blended; ++i) at += step;
        return at;
    };
    const bool is_short = line.pixels().area() <= widest_soft_edge;
    const auto continues = [&](cv::Point at) {
        // In runs, because a stippled wall has specks of the ground's colour.
        if (is_field(at))
            return is_short || (is_field(at - line.along()) && is_field(at + line.along()) &&
                                is_field(at + 2 * line.along()));
        // A soft edge has the snake or food on one side of it, and a thin frame has not.
        if (!palette.of(pixel_near(image, at)).blended) return false;
        const cv::Point beyond = past_blends(at, line.outward());
        const cv::Point before = past_blends(at, -line.outward());
        return is_field(beyond) && is_field(before) &&
               (material_at(beyond) != Material::ground || material_at(before) != Material::ground);
    };
    return line.lies_in(image) ? line.share_where(continues) : 0;
}

/// A wall is either of the profile's colour for it, or a pattern with no runs of one colour.
bool line_is_wall(const cv::Mat& image, const Palette& palette, const SideLine& line) {
    constexpr double pattern_contrast = 24;
    const auto is_wall = [&](cv::Point at) {
        return palette.pure(pixel_near(image, at)) == Material::wall ||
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

/// Calls `visit` with pixels of ground or food that lie beside something else on a field.
template <typename Visit>
void for_each_seed(const cv::Mat& image, const Palette& palette, Material mark, Visit visit) {
    constexpr int row_stride = 3;
    for (int y = 1; y < image.rows; y += row_stride) {
        const auto* row = image.ptr<cv::Vec4b>(y);
        const auto* words = image.ptr<std::uint32_t>(y);
        Material last = Material::other;
        int last_x = 0;
        for (int x = 0, end = 0; x < image.cols; x = end) {
            end = static_cast<int>(std::find_if(words + x + 1, words + image.cols,
                                                [run = words[x]](auto word) { return word != run; }) -
                                   words);
            Material material = palette.pure(row[x]);
            if (material == Material::head) material = Material::body;
            if (material != Material::ground && material != Material::food && material != mark) continue;
            if (material != last && last != Material::other && x - last_x <= widest_soft_edge) {
                const bool before = last == Material::ground || material == mark;
                const cv::Point seed(before ? last_x : x, y);
                // The soft edge of a letter can have the ground's colour too, but not for three pixels.
                const cv::Point away(before ? -1 : 1, 0);
                const auto is_alike = [&](int steps) {
                    return palette.pure(pixel_near(image, seed + steps * away)) == (before ? last : material);
                };
                if (is_alike(1) && is_alike(2) && is_alike(3)) visit(seed);
            }
            last = material;
            last_x = end - 1;
        }
    }
}

/// Whether food lies beside a pixel, and is thicker than the stroke of a letter.
bool is_beside_solid_food(const cv::Mat& image, const Palette& palette, cv::Point seed) {
    constexpr int reach = 6;
    const auto is_solid = [&](int across) {
        for (const Point at : points_in({5, 5})) {
            if (palette.pure(pixel_near(image, seed + cv::Point(across + at.x - 2, at.y - 2))) !=
                Material::food)
                return false;
        }
        return true;
    };
    return is_solid(reach) || is_solid(-reach);
}

/// Takes in the soft line at each side, where it is more of the field's colour than of the page's.
cv::Rect with_soft_edges(const cv::Mat& image, cv::Rect field) {
    for (const Direction side : all_directions) {
        const SideLine line(field, side);
        const auto is_inside = [&](cv::Point at) {
            const cv::Point inner = at - 2 * line.outward();
            return 2 * contrast_between(image, inner, at) <
                   contrast_between(image, inner, at + 2 * line.outward());
        };
        if (line.lies_in(image) && line.share_where(is_inside) >= 0.7) field |= line.pixels();
    }
    return field;
}

}  // namespace

std::vector<Field> find_fields(const cv::Mat& image, const Palette& palette, Material mark) {
    constexpr int least_side = 20;
    constexpr std::size_t most_fields = 100;
    constexpr std::size_t most_searched_again = 64;
    std::vector<Field> fields;
    std::vector<cv::Rect> searched_again;
    for_each_seed(image, palette, mark, [&](cv::Point seed) {
        if (fields.size() >= most_fields) return;
        if (std::ranges::any_of(fields, [&](const Field& field) { return field.bounds.contains(seed); })) {
            // A page of the ground's colour is a field too, and a board may lie within it.
            const auto holds_seed = [&](const cv::Rect& near) { return near.contains(seed); };
            if (searched_again.size() >= most_searched_again ||
                std::ranges::any_of(searched_again, holds_seed))
                return;
            if (!is_beside_solid_food(image, palette, seed)) return;
            searched_again.emplace_back(seed - cv::Point(40, 0), cv::Size(80, 80));
        }
        const cv::Rect bounds = grow_field(image, palette, seed);
        const bool is_new = std::ranges::count(fields, bounds, &Field::bounds) == 0;
        if (is_new && std::min(bounds.width, bounds.height) >= least_side) fields.push_back({bounds, seed});
    });
    return fields;
}

cv::Rect grow_field(const cv::Mat& image, const Palette& palette, cv::Point seed, bool over_snake) {
    cv::Rect field(seed, cv::Size(1, 1));
    const auto grow_sides = [&](double least_share) {
        const cv::Rect before = field;
        for (const Direction side : all_directions) {
            const SideLine line(field, side);
            if (field_share(image, palette, line, over_snake) >= least_share) field |= line.pixels();
        }
        return field != before;
    };
    while (grow_sides(nearly_all) || grow_sides(least_painted)) {
    }
    return with_soft_edges(image, field);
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

Sides open_sides_of(const cv::Mat& image, const Palette& palette, const Rect& board, bool walled) {
    const auto is_open = [&](Direction side) {
        const auto line_at = [&](int gap) { return SideLine(to_cv(board), side, gap); };
        // A grid line or a soft edge could be all that a thinner margin shows.
        if (!line_at(widest_soft_edge - 1).lies_in(image)) return true;
        if (walled) return false;
        const auto is_ground = [&](cv::Point at) {
            return palette.pure(pixel_near(image, at)) == Material::ground;
        };
        for (int gap = 0; gap < widest_soft_edge; ++gap) {
            if (line_at(gap).share_where(is_ground) < least_painted) return false;
        }
        return true;
    };
    return {is_open(Direction::left), is_open(Direction::up), is_open(Direction::right),
            is_open(Direction::down)};
}

bool outline_shows(const cv::Mat& image, const Rect& bounds) {
    constexpr double faintest_edge = 8;
    constexpr int reach = 3;
    const cv::Rect rect = to_cv(bounds);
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
        return line.lies_in(image) && line.share_where(has_edge) >= 0.7;
    };
    // A message may cover two sides, and a board that fills its window has none to show.
    const auto in_picture = std::ranges::count_if(
        all_directions, [&](Direction side) { return SideLine(rect, side).lies_in(image); });
    return std::ranges::count_if(all_directions, shows) >= (in_picture + 1) / 2;
}

}  // namespace gridpilot::snake
