#include "games/minesweeper/module.hpp"

#include "board/limits.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/plan.hpp"
#include "games/minesweeper/sight/first_sight.hpp"
#include "games/minesweeper/stable_board_feed.hpp"
#include "games/minesweeper/vision/detector.hpp"
#include "games/minesweeper/vision/tutorial_reader.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

std::vector<GameFlag> own_flags() {
    constexpr std::pair efforts{least_effort, most_effort};
    return {
        {{"play", "replay"},
         "--mines",
         "Minesweeper: the mine count; by default its counter or the board's size gives it",
         {{1, limits::board_cells}}},
        {{"hint"},
         "--mines",
         "Minesweeper: the whole board's mines, flagged ones included",
         {{0, limits::board_cells}}},
        {{"calibrate"}, "--mines", "The mine count of this board", {{1, limits::board_cells}}},
        {{"play"}, "--flag-mines", "Minesweeper: flag every mine that is proved"},
        {{"hint"}, "--explain", "Minesweeper: name the numbers behind each proof, or compare the guesses"},
        {{"hint"},
         "--spoil",
         "Minesweeper: with none, say only whether a safe move exists",
         {},
         {"all", "none"}},
        {{"hint"}, "--trust-flags", "Minesweeper: take every flag for a mine"},
        {{"hint"}, "--partial", "Minesweeper: the board goes on past the picture's edges"},
        {{"hint"},
         "--first-click",
         "Minesweeper: what the game promises of the first click",
         {},
         {first_click_words.begin(), first_click_words.end()}},
        {{"play", "hint"}, "--effort", "Minesweeper: how far `best` searches before a guess", efforts},
    };
}

Json read_details(const cv::Mat& image, const Detection& detection, const Board& board) {
    const std::optional<MineCount> count = count_mines(std::nullopt, image, detection, board);
    return {{"mines", count ? Json(count->mines) : Json()}};
}

}  // namespace

const GameModule& game_module() {
    static const GameModule parts{
        .game = Game::minesweeper,
        .solver_version = solver_version,
        .strategies = strategy_names(),
        .flags = own_flags(),
        .detect = find_boards,
        .check_occlusion = check_occlusion,
        .detect_weakly = find_partly_learnt,
        .detect_unknown = find_at_first_sight,
        .make_reader = make_reader,
        .read_details = read_details,
        .make_feed = make_feed<StableBoardFeed>,
        .make_player = make_player,
        .accepts_recorded = is_stable_when_recorded,
        .parse_plan = [](const JsonFields& plan) { return Json(plan_from(plan)); },
        .describe_plan = [](const Json& plan) { return describe(plan_from(JsonFields(plan))); },
        .advise = advise,
        .learner = &learner,
        .make_engine = make_engine,
        .advises_round_unread = true,
        .make_coach = make_coach,
        .make_reviewer = make_reviewer,
    };
    return parts;
}

}  // namespace gridpilot::minesweeper
