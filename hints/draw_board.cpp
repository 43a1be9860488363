#include "hints/annotate.hpp"
#include "hints/brush.hpp"
#include "hints/colours.hpp"

namespace gridpilot {
namespace {

constexpr int largest_drawn_pitch = 40;
constexpr int smallest_drawn_pitch = 16;
constexpr int usual_drawn_side = 1400;

void draw_flag(const Brush& brush) {
    brush.line({{0.38, 0.24}, {0.38, 0.76}}, 0.06, {colours::ink});
    brush.polygon({{0.41, 0.2}, {0.76, 0.38}, {0.41, 0.56}}, {colours::mine});
}

void draw_cell(const Brush& brush, Cell cell) {
    if (cell == Cell::zero || cell == Cell::empty || cell == Cell::unknown) return;
    if (is_number(cell)) {
        brush.text({symbol_of(cell)}, cell_middle, 0.42, {colours::numbers[number_of(cell)]});
    } else if (cell == Cell::mine) {
        brush.disc(cell_middle, 0.26, {colours::ink});
    } else if (cell == Cell::food) {
        brush.disc(cell_middle, 0.3, {colours::mine});
    } else if (cell == Cell::wall) {
        brush.fill({colours::wall});
    } else if (cell == Cell::body || cell == Cell::head) {
        brush.tile(0.05, {cell == Cell::head ? colours::safe : colours::snake});
    } else {
        brush.tile(0.04, {colours::covered});
        if (cell == Cell::question) brush.text("?", cell_middle, 0.42, {colours::ink});
        if (cell == Cell::flag || cell == Cell::wrong_flag) draw_flag(brush);
    }
}

}  // namespace

BoardPicture draw_board(const Board& board) {
    const int pitch = std::clamp(usual_drawn_side / std::max(board.width(), board.height()),
                                 smallest_drawn_pitch, largest_drawn_pitch);
    const int margin = pitch / 2;
    BoardPicture picture{
        cv::Mat(board.height() * pitch + 2 * margin, board.width() * pitch + 2 * margin, CV_8UC4,
                cv::Scalar(colours::rule.blue, colours::rule.green, colours::rule.red, 255)),
        Geometry::regular({1.0 * margin, 1.0 * margin}, {1.0 * pitch, 1.0 * pitch}, board.size())};
    for (const Point cell : board.points()) {
        const Rect bounds = picture.geometry.bounds_of(cell);
        Brush(picture.pixels, {bounds.x, bounds.y, pitch - 1, pitch - 1}).fill({colours::paper});
        draw_cell(Brush(picture.pixels, bounds), board[cell]);
    }
    return picture;
}

}  // namespace gridpilot
