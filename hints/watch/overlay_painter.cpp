#include "hints/watch/overlay_painter.hpp"

#include "hints/colours.hpp"
#include "hints/interior.hpp"
#include "hints/mine_marks.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr int signal_width = 4;  // In pixels, round the board.
constexpr std::size_t most_sprites = 2000;

/// White round the colour shows on a cell of any colour.
void draw_dot(const Brush& brush, double radius, Colour colour) {
    brush.disc(cell_middle, radius + 0.05, {colours::white});
    brush.disc(cell_middle, radius, {colour});
}

void draw_figure(const Brush& brush, int percent, Colour ground, Colour ink) {
    brush.polygon({{0.06, 0.19}, {0.93, 0.19}, {0.93, 0.8}, {0.06, 0.8}}, {ground});
    brush.text(std::to_string(percent) + (percent < 10 ? "%" : ""), cell_middle, 0.39, {ink});
}

/// Marks are drawn on nothing, so their colours come multiplied by their opacity.
void blend_with_game(cv::Mat_<cv::Vec4b> marks, const cv::Mat_<cv::Vec4b>& game) {
    constexpr int least_opacity = 64;
    for (int y = 0; y < marks.rows; ++y) {
        for (int x = 0; x < marks.cols; ++x) {
            cv::Vec4b& pixel = marks(y, x);
            if (pixel[3] == 0 || pixel[3] == 255) continue;
            const bool shows = pixel[3] >= least_opacity;
            pixel += game(y, x) * (1 - pixel[3] / 255.0);
            pixel[3] = shows ? 255 : 0;
        }
    }
}

}  // namespace

OverlayPainter::CellMark OverlayPainter::mark_for(Point cell, const Board& board, const Marks& marks) {
    using Kind = CellMark::Kind;
    const std::optional<double> chance = marks.mine_chance(cell);
    if (!chance) return {std::ranges::count(marks.clues, cell) > 0 ? Kind::clue : Kind::none};
    CellMark mark{.is_best = cell == marks.best_move};
    const bool needs_guess =
        marks.best_move && marks.mine_chance(*marks.best_move) > 0.0 && std::ranges::any_of(board, is_number);
    if (board[cell] == Cell::flag) {
        mark.kind = chance == 0.0 ? Kind::wrong_flag : Kind::none;
    } else if (chance == 0.0 || chance == 1.0) {
        mark.kind = chance == 0.0 ? Kind::safe : Kind::mine;
    } else if (needs_guess) {
        mark.kind = mark.is_best || !is_interior(board, marks, cell) ? Kind::chance : Kind::interior;
        mark.percent = std::stoi(percent_digits(*chance));
    }
    return mark;
}

const cv::Mat& OverlayPainter::sprite_of(const CellMark& mark) {
    using Kind = CellMark::Kind;
    if (sprites_.size() > most_sprites) sprites_.clear();
    cv::Mat& sprite = sprites_[mark];
    if (!sprite.empty()) return sprite;
    sprite = cv::Mat::zeros(mark.height, mark.width, CV_8UC4);
    const Brush brush(sprite, bounds_of(sprite));
    if (mark.is_best) Brush(sprite, bounds_of(sprite).grown(-1)).outline(0.15, {colours::move});
    if (mark.kind == Kind::safe) {
        draw_dot(brush, 0.29, colours::safe);
        brush.line({{0.37, 0.51}, {0.47, 0.61}, {0.64, 0.4}}, 0.08, {colours::white});
    }
    if (mark.kind == Kind::chance) {
        draw_figure(brush, mark.percent, mark.is_best ? colours::move : heat_of(mark.percent / 100.0),
                    mark.is_best ? colours::white : colours::ink);
    }
    if (mark.kind == Kind::interior) draw_figure(brush, mark.percent, colours::wall, colours::white);
    if (mark.kind == Kind::clue) draw_clue(brush);
    if (mark.kind == Kind::mine) draw_dot(brush, 0.18, colours::mine);
    if (mark.kind == Kind::wrong_flag) {
        brush.line({{0.25, 0.25}, {0.75, 0.75}}, 0.12, {colours::fault});
        brush.line({{0.75, 0.25}, {0.25, 0.75}}, 0.12, {colours::fault});
    }
    return sprite;
}

MarkPicture OverlayPainter::paint(const BoardPicture& game, const Board& board, const Marks& marks) {
    const Rect whole = game.geometry.bounds().grown(signal_width);
    const Rect area = part_within(game.pixels, whole);
    if (area.empty() || (!marks.has_safe_move && marks.mine_chances.size().area() == 0)) return {};
    cv::Mat picture = cv::Mat::zeros(whole.height, whole.width, CV_8UC4);
    const Point to_picture = Point{} - whole.origin();
    for (int in = 0; marks.has_safe_move && in < signal_width; ++in) {
        Brush(picture, bounds_of(picture).grown(-in))
            .outline(0, {*marks.has_safe_move ? colours::safe : colours::doubt});
    }
    const std::optional<Interior> interior = interior_of(board, marks);
    for (const Point cell : board.points()) {
        CellMark mark = mark_for(cell, board, marks);
        if (mark.kind == CellMark::Kind::interior && cell != interior.value().middle) continue;
        const Rect box = game.geometry.bounds_of(cell).shifted(to_picture);
        if (mark == CellMark{} || box.empty()) continue;
        mark.width = box.width;
        mark.height = box.height;
        sprite_of(mark).copyTo(picture(to_cv(box)));
    }
    picture = crop(picture, area.shifted(to_picture));
    blend_with_game(picture, crop(game.pixels, area));
    return {picture, area};
}

}  // namespace gridpilot
