#include "hints/annotate.hpp"

#include <cassert>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "board/limits.hpp"
#include "hints/brush.hpp"
#include "hints/colours.hpp"

namespace gridpilot {
namespace {

constexpr double smallest_legible_pitch = 12;
constexpr double pitch_for_percent_sign = 30;
constexpr RealPoint middle{0.5, 0.5};

/// From a pale yellow for a small chance to a strong orange for a large one.
Colour heat_of(double chance) {
    const auto between = [&](double low, double high) {
        return static_cast<std::uint8_t>(std::lerp(low, high, std::min(1.0, chance * 1.3)));
    };
    return {255, between(252, 135), between(205, 70)};
}

void draw_cross(const Brush& brush, double width, const Paint& paint) {
    brush.line({{0.22, 0.22}, {0.78, 0.78}}, width, paint);
    brush.line({{0.78, 0.22}, {0.22, 0.78}}, width, paint);
}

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
        brush_at(miss.cell).fill({colours::fault, 0.2});
        brush_at(miss.cell).outline(0.13, {colours::fault});
        draw_tag(miss.cell, symbol_of(miss.nearest), {colours::fault});
    }

    void mark_chance(Point cell, double chance) const {
        const Brush brush = brush_at(cell);
        if (board_[cell] == Cell::flag || board_[cell] == Cell::wrong_flag) {
            mark_flag(brush, chance);
        } else if (chance == 0) {
            brush.tile(0.03, {colours::white});
            brush.tile(0.09, {colours::safe});
            brush.line({{0.3, 0.52}, {0.45, 0.67}, {0.71, 0.34}}, 0.12, {colours::white});
        } else if (chance == 1) {
            brush.tile(0.03, {colours::white});
            brush.tile(0.09, {colours::mine});
            brush.disc(middle, 0.17, {colours::white});
        } else if (board_.count_neighbours(cell, is_number) > 0) {
            brush.tile(0.03, {heat_of(chance), 0.95});
            write_percent(cell, chance, {colours::ink});
        } else {
            // Far from any number all cells are alike, and should not draw the eye.
            brush.tile(0.03, {colours::paper, 0.62});
            write_percent(cell, chance, {colours::ink, 0.5});
        }
    }

    void mark_best_move(Point cell) const {
        const Rect bounds = picture_.geometry.bounds_of(cell);
        const int width = std::max(2, std::min(bounds.width, bounds.height) / 8);
        for (int out = 0; out <= width; ++out) {
            const Colour colour = out == width ? colours::white : colours::move;
            Brush(picture_.pixels, bounds.grown(out)).outline(0, {colour});
        }
    }

    /// Each cell draws its own piece, so that a route that wraps leaves by one edge and enters by the other.
    void draw_route(const std::vector<Point>& route, double width, const Paint& paint) const {
        for (std::size_t i = 0; i < route.size(); ++i) {
            const auto towards = [&](std::size_t other) {
                const Point step = other < route.size() ? step_between(route[i], route[other]) : Point{};
                return RealPoint{0.5 + step.x * 0.5, 0.5 + step.y * 0.5};
            };
            brush_at(route[i]).line({towards(i - 1), middle, towards(i + 1)}, width, paint);
        }
    }

    void mark_route(const std::vector<Point>& route) const {
        if (route.size() < 2) return;
        draw_route(route, 0.32, {colours::white, 0.9});
        draw_route(route, 0.18, {colours::move});
        brush_at(route.front()).disc(middle, 0.3, {colours::white});
        brush_at(route.front()).disc(middle, 0.22, {colours::move});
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

    /// Only a proof is 0 or 100. One digit always gets its sign, or it would pass for a cell's own number.
    void write_percent(Point cell, double chance, const Paint& paint) const {
        const std::string digits = std::to_string(std::clamp(std::lround(chance * 100), 1L, 99L));
        if (picture_.geometry.pitch().x >= pitch_for_percent_sign) {
            brush_at(cell).text(digits + '%', middle, 0.27, paint);
        } else {
            brush_at(cell).text(digits.size() == 1 ? digits + '%' : digits, middle, 0.39, paint);
        }
    }

    /// In a corner, so that the cell itself still shows.
    void draw_tag(Point cell, char symbol, const Paint& paint) const {
        constexpr int least_side = 9;
        const Rect bounds = picture_.geometry.bounds_of(cell);
        const int side = std::max(least_side, std::min(bounds.width, bounds.height) * 2 / 5);
        const Brush tag(picture_.pixels, {bounds.right() - side, bounds.bottom() - side, side, side});
        tag.tile(0, paint);
        tag.text({symbol}, middle, 0.6, {colours::white});
    }

    /// The flag stays in sight. One that is proved right needs no mark.
    static void mark_flag(const Brush& brush, double chance) {
        if (chance == 0) {
            draw_cross(brush, 0.24, {colours::white});
            draw_cross(brush, 0.13, {colours::fault});
            brush.outline(0.1, {colours::fault});
        } else if (chance < 1) {
            brush.outline(0.13, {colours::doubt});
        }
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
    const BoardPicture copy = legible_copy(picture, marks.mine_chances.size().area() > 0);
    const Annotator annotator(copy, board);
    for (const Point cell : board.points()) {
        if (marks.show_reading) annotator.mark_reading(cell);
        const auto chance = marks.mine_chance(cell);
        if (chance && board[cell] != Cell::mine) annotator.mark_chance(cell, *chance);
    }
    if (marks.best_move) annotator.mark_best_move(*marks.best_move);
    for (const Miss& miss : marks.unread) annotator.mark_unread(miss);
    for (const auto& route : marks.escape_routes) annotator.draw_route(route, 0.07, {colours::doubt, 0.9});
    for (const Point cell : marks.choke_cells) annotator.mark_choke_cell(cell);
    annotator.mark_route(marks.route);
    return copy.pixels;
}

}  // namespace gridpilot
