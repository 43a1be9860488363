#include "games/snake/module.hpp"

#include "board/limits.hpp"
#include "games/snake/feed.hpp"
#include "games/snake/steering.hpp"
#include "games/snake/tracker.hpp"
#include "games/snake/vision/colour_reader.hpp"
#include "games/snake/vision/detector.hpp"
#include "games/snake/vision/field.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

std::vector<GameFlag> own_flags() {
    return {
        {{"hint"}, "--head", "Snake: the head's cell, where it looks like the body", {}, {}, "X,Y"},
        {{"hint"}, "--growth", "Snake: cells gained per meal", {{1, limits::board_cells}}},
        {{"hint"}, "--wrap", "Snake: the edges lead to the opposite side"},
        {{"hint"}, "--tail-entry", "Snake: the head may enter the cell that the tail is leaving"},
    };
}

Json parse_plan(const JsonFields& plan) {
    return json_of({plan.text("moves").value_or(""), plan.flag("stopgap")});
}

/// The cells are plain colours, so that another page can read as an empty board.
std::optional<Rect> foreign_part(const cv::Mat& image, const Geometry& geometry, const Board& board) {
    if (!outline_shows(image, geometry.bounds())) return bounds_of(image);
    return snake_cells_in(board) == 0 ? std::optional(geometry.bounds().grown(-1)) : std::nullopt;
}

}  // namespace

const GameModule& game_module() {
    static const GameModule parts{
        .game = Game::snake,
        .solver_version = solver_version,
        .real_time = true,
        .strategies = strategy_names(),
        .flags = own_flags(),
        .detect = find_boards,
        .detect_weakly = find_idle_board,
        .make_reader = make_reader,
        .board_for_play = board_for_play,
        .make_feed = make_feed<SnakeFeed>,
        .make_player = make_player,
        .parse_plan = parse_plan,
        .describe_plan = [](const Json& plan) { return "move " + plan.value("moves", ""); },
        .foreign_part = foreign_part,
        .advise = advise,
        .learner = &learner,
        .make_engine = make_engine,
    };
    return parts;
}

}  // namespace gridpilot::snake
