#include "hints/annotate.hpp"

#include <cassert>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "board/limits.hpp"
#include "hints/colours.hpp"
#include "hints/interior.hpp"
#include "hints/legend.hpp"
#include "hints/mine_marks.hpp"

namespace gridpilot {
namespace {

constexpr double smallest_legible_pitch = 12;
constexpr double pitch_for_percent_sign = 30;

class Annotator {
public:
    Annotator(const BoardPicture& picture, const Board& board) : picture_(picture), board_(board) {}

    void mark_reading(Point cell) const {
        brush_at(cell).outline(0, {colours::move, 0.35});
        const Cell kind = board_[cell];
        if (kind == Cell::zero || kind == Cell::empty || kind == Cell::unknown) return;
        if (kind == Cell::covered || kind == Cell::wall) {
            brush_at(cell).fill({colours::move, 0.2});
        } else {
            draw_tag(cell, symbol_of(kind), {colours::ink, 0.85});
        }
    }

    void mark_unread(const Miss& miss) const {
        draw_unread(brush_at(miss.cell));
        draw_tag(miss.cell, symbol_of(miss.nearest), {colours::fault});
    }

    /// A flag stays in sight, and one that is proved right needs no mark.
    void mark_chance(Point cell, double chance) const {
        const Brush brush = brush_at(cell);
        if (board_[cell] == Cell::flag || board_[cell] == Cell::wrong_flag) {
            if (chance == 0) draw_wrong_flag(brush);
            if (chance > 0 && chance < 1) draw_doubtful_flag(brush);
        } else if (chance == 0) {
            draw_safe(brush);
        } else if (chance == 1) {
            draw_mine(brush);
        } else {
            draw_chance(brush, chance, has_small_cells());
        }
    }

    void mark_interior(const Interior& interior) const {
        const Brush brush = brush_at(interior.middle);
        brush.tile(0.03, {colours::wall});
        write_chance(brush, interior.chance, has_small_cells(), colours::white);
    }

    void mark_clue(Point cell) const { draw_clue(brush_at(cell)); }

    /// Each cell draws its own piece, so that a route that wraps leaves by one edge and enters by the other.
    void draw_route(const std::vector<Point>& route, double width, const Paint& paint) const {
        for (std::size_t i = 0; i < route.size(); ++i) {
            const auto towards = [&](std::size_t other) {
                const Point step = other < route.size() ? step_between(route[i], route[other]) : Point{};
                return RealPoint{0.5 + step.x * 0.5, 0.5 + step.y * 0.5};
            };
            brush_at(route[i]).line({towards(i - 1), cell_middle, towards(i + 1)}, width, paint);
        }
    }

    void mark_route(const std::vector<Point>& route) const {
        if (route.size() < 2) return;
        draw_route(route, 0.32, {colours::white, 0.9});
        draw_route(route, 0.18, {colours::move});
        brush_at(route.front()).disc(cell_middle, 0.3, {colours::white});
        brush_at(route.front()).disc(cell_middle, 0.22, {colours::move});
        const Point step = step_between(route[route.size() - 2], route.back());
        for (const auto& [size, colour] : {std::pair(0.44, colours::white), std::pair(0.29, colours::move)}) {
            const auto at = [&, reach = size](double ahead, double aside) {
                return RealPoint{0.5 + reach * (ahead * step.x - aside * step.y),
                                 0.5 + reach * (ahead * step.y + aside * step.x)};
            };
            brush_at(route.back()).polygon({at(1, 0), at(-0.6, 0.85), at(-0.6, -0.85)}, {colour});
        }
    }

    void mark_choke_cell(Point cell) const {
        brush_at(cell).fill({colours::doubt, 0.45});
        brush_at(cell).outline(0.1, {colours::doubt});
    }

private:
    [[nodiscard]] Brush brush_at(Point cell) const {
        return {picture_.pixels, picture_.geometry.bounds_of(cell)};
    }

    [[nodiscard]] bool has_small_cells() const {
        return picture_.geometry.pitch().x < pitch_for_percent_sign;
    }

    /// In a corner, so that the cell itself still shows.
    void draw_tag(Point cell, char symbol, const Paint& paint) const {
        constexpr int least_side = 9;
        const Rect bounds = picture_.geometry.bounds_of(cell);
        const int side = std::max(least_side, std::min(bounds.width, bounds.height) * 2 / 5);
        const Brush tag(picture_.pixels, {bounds.right() - side, bounds.bottom() - side, side, side});
        tag.tile(0, paint);
        tag.text({symbol}, cell_middle, 0.6, {colours::white});
    }

    const BoardPicture& picture_;
    const Board& board_;
};

BoardPicture legible_copy(const BoardPicture& picture, bool has_writing) {
    const RealPoint pitch = picture.geometry.pitch();
    const double wanted = std::ceil(smallest_legible_pitch / std::min(pitch.x, pitch.y));
    const double allowed =
        std::floor(std::sqrt(1.0 * limits::image_pixels / static_cast<double>(picture.pixels.total())));
    const double zoom = has_writing ? std::max(1.0, std::min(wanted, allowed)) : 1;
    BoardPicture copy{{}, picture.geometry};
    cv::resize(picture.pixels, copy.pixels, {}, zoom, zoom, cv::INTER_NEAREST);
    for (double& edge : copy.geometry.column_edges) edge *= zoom;
    for (double& edge : copy.geometry.row_edges) edge *= zoom;
    return copy;
}

}  // namespace

cv::Mat annotate(const BoardPicture& picture, const Board& board, const Marks& marks) {
    assert(picture.geometry.cells() == board.size());
    const BoardPicture copy = legible_copy(picture, !marks.caption.empty());
    const Annotator annotator(copy, board);
    for (const Point cell : board.points()) {
        if (marks.show_reading) annotator.mark_reading(cell);
        const auto chance = marks.mine_chance(cell);
        const bool shares_figure = is_interior(board, marks, cell) && cell != marks.best_move;
        if (chance && board[cell] != Cell::mine && !shares_figure) annotator.mark_chance(cell, *chance);
    }
    if (const std::optional<Interior> interior = interior_of(board, marks))
        annotator.mark_interior(*interior);
    for (const Point cell : marks.clues) annotator.mark_clue(cell);
    if (marks.best_move) draw_best_move(copy.pixels, copy.geometry.bounds_of(*marks.best_move));
    for (const Miss& miss : marks.unread) annotator.mark_unread(miss);
    for (const auto& route : marks.escape_routes) annotator.draw_route(route, 0.07, {colours::doubt, 0.9});
    for (const Point cell : marks.choke_cells) annotator.mark_choke_cell(cell);
    annotator.mark_route(marks.route);
    return marks.caption.empty() ? copy.pixels : with_legend(copy, board, marks);
}

}  // namespace gridpilot
