#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "games/snake/vision/palette.hpp"

// A field is the rectangle of a picture that a snake moves in, before its cells are known.
namespace gridpilot::snake {

/// The largest rectangle around a pixel that is painted in the palette's colours, but for a dialog or the
/// like. Without `over_snake` it stops at the snake's colours, for a page that has them too.
cv::Rect grow_field(const cv::Mat& image, const Palette& palette, cv::Point seed, bool over_snake = true);

struct Field {
    cv::Rect bounds;
    cv::Point seed;
};

/// The fields around everything that has the material of food, or of `mark`.
std::vector<Field> find_fields(const cv::Mat& image, const Palette& palette, Material mark = Material::body);

/// How thick the wall is that runs all round a field: across the side walls, and across the top and bottom.
std::optional<cv::Size> wall_around(const cv::Mat& image, const Palette& palette, const cv::Rect& field);

/// The sides of a board where nothing proves that it ends: the picture stops too soon to show a frame or a
/// page, or, for a board with no wall, the field's colours run on.
Sides open_sides_of(const cv::Mat& image, const Palette& palette, const Rect& board, bool walled);

/// Whether the edges of a rectangle still show, whatever has been laid over it or has dimmed it.
bool outline_shows(const cv::Mat& image, const Rect& bounds);

}  // namespace gridpilot::snake
