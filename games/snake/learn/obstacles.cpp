#include "games/snake/learn/obstacles.hpp"

#include <algorithm>

#include "games/snake/still_things.hpp"
#include "games/snake/vision/footprint.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {

std::vector<Colour> wall_colours(const BoardTracker& tracker, const State& state) {
    constexpr int shortest_wall = 4;  // A food's sprite may be three cells wide.
    constexpr double solid = 0.6;
    const Board& board = tracker.board();
    const Palette palette(swatches_of(tracker.profile()));
    std::vector<Colour> colours;
    for (const std::vector<Point>& cluster : clusters_of(board.points_where([&](Point cell) {
             return may_be_snake(board[cell]) && std::ranges::count(state.body, cell) == 0;
         }))) {
        Rect extent;
        ColourTally tally;
        for (const Point cell : cluster) {
            extent = extent.joined({cell.x, cell.y, 1, 1});
            const cv::Mat pixels = crop(tracker.seen().frame.pixels, tracker.geometry().bounds_of(cell));
            if (!pixels.empty()) tally.add(pixels);
        }
        std::vector<ColourShare> shares = tally.main_colours(0.02);
        std::erase_if(shares, [&](const ColourShare& main) {
            return palette.of({main.colour.blue, main.colour.green, main.colour.red, 0}).material ==
                   Material::ground;
        });
        double filled = 0;
        for (const ColourShare& main : shares) filled += main.share;
        if (filled < solid || std::max(extent.width, extent.height) < shortest_wall) continue;
        for (const ColourShare& main : shares) {
            if (main.share > 0.1 && !is_among(main.colour, colours)) colours.push_back(main.colour);
        }
    }
    return colours;
}

std::optional<Geometry> board_ending_at(const State& dead, const Geometry& board) {
    constexpr std::size_t fewest_edges = 7;
    const Point head = dead.body.front();
    const Point way = step_of(dead.heading.value());
    Geometry cut = board;
    std::vector<double>& edges = way.x != 0 ? cut.column_edges : cut.row_edges;
    const int cell = way.x != 0 ? head.x : head.y;
    if (way.x + way.y > 0) {
        edges.resize(cell + 2);
    } else {
        edges.erase(edges.begin(), edges.begin() + cell);
    }
    return edges.size() >= fewest_edges && cut != board ? std::optional(cut) : std::nullopt;
}

}  // namespace gridpilot::snake
