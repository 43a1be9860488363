#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/minesweeper/sight/first_sight.hpp"
#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/detector.hpp"
#include "games/minesweeper/vision/mark_reader.hpp"
#include "vision/pixels.hpp"
#include "vision/template_detector.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

/// A keypad or a game of 2048 is smaller, and its few digits may well fit the rules.
constexpr int fewest_unknown_lines = 5;
constexpr std::size_t most_unknown_grids = 6;

/// The sides where the picture has no room for another line of cells.
Sides sides_at_edge(const Rect& picture, const Geometry& geometry) {
    Sides sides;
    for (const Side side : all_sides) {
        const Rect larger = resized(geometry, side, 1).bounds();
        at_side(sides, side) = (is_upright(side) ? larger.overlap(picture).width < larger.width
                                                 : larger.overlap(picture).height < larger.height);
    }
    return sides;
}

std::optional<Detection> detection_on(const cv::Mat& image, const Rect& region, const Geometry& geometry) {
    std::optional<FirstSight> sight = read_at_first_sight(image, geometry, sides_at_edge(region, geometry));
    if (!sight) return std::nullopt;
    const double unknown = 1.0 * count_cells(sight->board, Cell::unknown) / geometry.cells().area();
    const Detection board{.profile = std::make_shared<Profile>(std::move(sight->profile)),
                          .geometry = geometry,
                          .score = 1 - unknown};
    // In a damaged picture, a cell can be nearer to another look's tile than to its own.
    const Board read = TemplateReader(board).read(image).board;
    const auto is_confused = [&](Point cell) {
        return read[cell] != Cell::unknown && read[cell] != sight->board[cell];
    };
    return read.points_where(is_confused).empty() ? std::optional(board) : std::nullopt;
}

/// Whether the board has the same border at both ends, as it has not where something hides one.
bool ends_alike(const cv::Mat& image, const Geometry& geometry, Side first, Side second) {
    constexpr float bevel = 60;  // Levels between a frame's lit and shaded sides, once averaged.
    const auto colour_at = [&](Side side) {
        const BorderStrip strip = border_strip(image, geometry, side);
        const cv::Rect band(cv::Point2d(strip.lines.front(), strip.edge),
                            cv::Point2d(strip.lines.back(), strip.edge + strip.depth / 2));
        return Bgr(cv::Vec3d(cv::mean(strip.pixels(band & cv::Rect({}, strip.pixels.size()))).val));
    };
    return contrast_of(colour_at(first) - colour_at(second)) < bevel;
}

/// The detection as the checks of extent and occlusion need it: with only its known looks, and with the sizes
/// that most games have, which tell a whole board from a part of one. Their mine counts vary too much to
/// assume.
Detection for_checks(const cv::Mat& image, Detection board) {
    Profile profile = *board.profile;
    const Size seen = board.geometry.cells();
    for (const Size usual : {Size{8, 8}, Size{9, 9}, Size{16, 16}, Size{30, 16}}) {
        const bool custom = usual.height == seen.height
                                ? ends_alike(image, board.geometry, Side::left, Side::right)
                                : ends_alike(image, board.geometry, Side::top, Side::bottom);
        if (usual == seen || !custom) profile.minesweeper.sizes.push_back({usual});
    }
    std::erase_if(profile.looks, [](const Look& look) { return look.cell == Cell::unknown; });
    board.profile = std::make_shared<Profile>(std::move(profile));
    return board;
}

/// Tiles cut from the picture fit it so loosely that a bevelled frame passes for a line of covered cells, so
/// the board grows only to take in marks.
bool is_better_extent(const cv::Mat& image, const Geometry& fitted, const Geometry& grid) {
    bool grown = false;
    for (const Point cell : points_in(fitted.cells())) {
        if (grid.bounds().contains(fitted.centre_of(cell))) continue;
        const MarkGuess mark = read_mark(image, fitted, cell);
        if (is_number(mark.kind) && mark.probability > 0.9F) return true;
        grown = true;
    }
    return !grown && fitted.cells() != grid.cells();
}

std::optional<Detection> board_on(const cv::Mat& image, const Geometry& grid, const SearchHints& hints) {
    const Rect region = part_within(image, hints.region);
    std::optional<Detection> board = detection_on(image, region, grid);
    if (board && !hints.board) {
        Detection within = for_checks(image, *board);
        within.geometry = grid.shifted({-1.0 * region.x, -1.0 * region.y});
        const Geometry fitted =
            fit_extent(crop(image, region), within).shifted({1.0 * region.x, 1.0 * region.y});
        if (is_better_extent(image, fitted, grid)) board = detection_on(image, region, fitted);
    }
    if (!board) return std::nullopt;
    Detection checked = for_checks(image, *board);
    check_occlusion(image, checked);
    checked.profile = board->profile;
    return checked;
}

}  // namespace

std::vector<Detection> find_at_first_sight(const cv::Mat& image, const SearchHints& hints) {
    std::vector<GridProposal> grids = propose_grids(image, hints);
    std::erase_if(grids, [&](const GridProposal& grid) {
        const Size cells = grid.geometry.cells();
        return !hints.board && (!has_square_cells(grid.geometry) ||
                                std::min(cells.width, cells.height) < fewest_unknown_lines);
    });
    grids.resize(std::min(grids.size(), most_unknown_grids));
    std::vector<Detection> boards;
    for (const GridProposal& grid : grids) {
        const auto overlaps = [&](const Detection& known) {
            return !known.geometry.bounds().overlap(grid.geometry.bounds()).empty();
        };
        if (std::ranges::any_of(boards, overlaps)) continue;
        spdlog::debug("Trying the grid at {}, {} cells", to_text(grid.geometry.bounds().origin()),
                      to_text(grid.geometry.cells()));
        if (std::optional<Detection> board = board_on(image, grid.geometry, hints)) boards.push_back(*board);
    }
    return boards;
}

}  // namespace gridpilot::minesweeper
