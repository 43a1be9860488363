#include "games/snake/vision/known_place.hpp"

#include <algorithm>

#include "board/text.hpp"
#include "games/snake/vision/colour_reader.hpp"
#include "games/snake/vision/field.hpp"
#include "games/snake/vision/footprint.hpp"
#include "vision/blobs.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr int widest_padding = 6;  // Pixels between the cells and their frame.

std::optional<Detection> at_known_place(const cv::Mat& window, const Profile& profile) {
    const std::optional<KnownPlace>& place = profile.snake.place;
    if (!place || place->window != RealPoint{1.0 * window.cols, 1.0 * window.rows}) return std::nullopt;
    const RealPoint pitch{place->size.x / place->cells.width, place->size.y / place->cells.height};
    const Geometry geometry = Geometry::regular(place->at, pitch, place->cells);
    const Rect inner = geometry.bounds().grown(-2);
    if (inner.empty() || part_within(window, inner) != inner) return std::nullopt;
    return Detection{.profile = std::make_shared<Profile>(profile), .geometry = geometry, .score = 1};
}

/// A board that has moved by a few pixels still reads well, but has a strip of the page in it.
bool has_ground_to_its_rim(const cv::Mat& window, const Detection& board) {
    const Palette palette(swatches_of(*board.profile), board.profile->tolerance.face);
    const cv::Mat cells = crop(window, board.geometry.bounds().grown(-2));
    const std::array rim{cells.row(0), cells.row(cells.rows - 1), cells.col(0), cells.col(cells.cols - 1)};
    return std::ranges::all_of(rim, [&](const cv::Mat& line) {
        const auto known = std::count_if(
            line.begin<cv::Vec4b>(), line.end<cv::Vec4b>(),
            [&](const cv::Vec4b& pixel) { return palette.of(pixel).material != Material::other; });
        return 2 * known > static_cast<std::ptrdiff_t>(line.total());
    });
}

}  // namespace

std::optional<Detection> board_at_known_place(const cv::Mat& window, const Profile& profile,
                                              bool needs_outline) {
    std::optional<Detection> board = at_known_place(window, profile);
    if (!board || !has_ground_to_its_rim(window, *board)) return std::nullopt;
    const Rect bounds = board->geometry.bounds();
    if (needs_outline && !outline_shows(window, bounds) &&
        !outline_shows(window, bounds.grown(widest_padding)))
        return std::nullopt;
    const Board cells = make_reader(*board)->read(window).board;
    const bool shows_game = snake_cells_in(cells) > 0 && count_cells(cells, Cell::empty) > 0 &&
                            4 * count_cells(cells, Cell::unknown) < cells.size().area();
    return shows_game ? board : std::nullopt;
}

std::optional<Detection> game_at_known_place(const cv::Mat& window, const Profile& profile,
                                             std::string_view title) {
    std::optional<Detection> board = at_known_place(window, profile);
    if (!board || without_figures(printable(title)) != profile.snake.place->title) return std::nullopt;
    if (auto in_play = board_at_known_place(window, profile, false)) return in_play;
    if (!profile.snake.idle) return std::nullopt;
    const cv::Mat pixels = crop(window, board->geometry.bounds());
    cv::Mat ground = cv::Mat::zeros(pixels.size(), CV_8U);
    for (const Colour colour : profile.snake.idle->ground) ground |= pixels_like(pixels, colour);
    board->idle = true;
    const bool is_idle_screen = 2 * cv::countNonZero(ground) > static_cast<int>(pixels.total()) &&
                                cv::countNonZero(pixels_like(pixels, profile.snake.idle->mark)) > 0;
    return is_idle_screen ? board : std::nullopt;
}

}  // namespace gridpilot::snake
