#include "games/minesweeper/policy.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/mine_count.hpp"

namespace gridpilot::minesweeper {
namespace {

Settings settings_for(const MinesweeperRules& rules, const PlayOptions& options) {
    const std::optional<Strategy> strategy = strategy_named(options.strategy);
    if (!strategy) {
        throw Error(ExitCode::bad_input,
                    fmt::format("Minesweeper has no strategy `{}`; choose one of {}.",
                                printable(options.strategy), fmt::join(strategy_names(), ", ")));
    }
    return {.mines = options.mines,
            .first_click = rules.first_click,
            .strategy = *strategy,
            .effort = options.effort.value_or(default_effort),
            .unknown_is_open = true,
            .seed = options.seed};
}

int cells_opened_by(const Plan& plan, const Board& board) {
    Board after = board;
    for (const Point cell : plan.open) after[cell] = Cell::zero;
    for (const Point cell : plan.flag) after[cell] = Cell::flag;
    for (const Point centre : plan.chord) {
        board.for_each_neighbour(centre, [&](Point cell) {
            if (after[cell] == Cell::covered) after[cell] = Cell::zero;
        });
    }
    return count_open(after) - count_open(board);
}

}  // namespace

Policy::Policy(const MinesweeperRules& rules, const PlayOptions& options)
    : rules_(rules),
      stated_mines_(options.mines),
      style_{.flag_mines = options.flag_mines || rules.flags_to_win, .chord = rules.chord.has_value()},
      solver_(settings_for(rules, options)) {}

std::variant<Plan, Outcome> Policy::consider(const cv::Mat& pixels, const Detection& detection,
                                             const Board& board) {
    if (shows_mines(board)) return outcome_with_mines_shown(board);
    if (!stated_mines_ && counter_readings_left_ > 0) update_mine_count(pixels, detection, board);
    const bool ignored = std::exchange(last_board_, board) == board;
    const Decision decision = decide(board);
    if (seems_won(board, decision, ignored)) return Outcome::won;
    if (decision.open.empty() && !rules_.flags_to_win) {
        // Only the count says that the walled-in cells are mines. A game that is over ignores a click there.
        is_last_plan_ = true;
        return Plan{.open = {walled_in_cells(board).at(0)}, .guess = true};
    }

    // Versions of a game differ in how they chord, and plain clicks always work.
    if (ignored) style_.chord = false;
    Plan plan = plan_clicks(board, decision, style_);
    if (!plan.flag.empty() || !plan.unflag.empty()) counter_readings_left_ = 0;
    is_last_plan_ = mines() == board.size().area() - count_open(board) - cells_opened_by(plan, board);
    return plan;
}

// A counter may be painted later than the board, so it is read once more when the game has answered a click,
// unless flags have made it lag again.
void Policy::update_mine_count(const cv::Mat& pixels, const Detection& detection, const Board& board) {
    --counter_readings_left_;
    const std::optional<MineCount> count = count_mines(std::nullopt, pixels, detection, board);
    if (!count || (mines() && count->source != MineCount::Source::counter)) return;
    counter_was_read_ = count->source == MineCount::Source::counter;
    assume_mines(count->mines);
}

void Policy::assume_mines(std::optional<int> mines) {
    if (mines == this->mines()) return;
    Settings settings = solver_.settings();
    settings.mines = mines;
    solver_ = Solver(settings);
}

Decision Policy::decide(const Board& board) {
    std::optional<Decision> decision = solver_.decide(board);
    if (!decision && mines() && !stated_mines_) {
        spdlog::debug("This board cannot hold {} mines; going on without a count", *mines());
        assume_mines(std::nullopt);
        decision = solver_.decide(board);
    }
    if (decision) return *std::move(decision);
    if (stated_mines_ && layout_fits(board)) {
        throw Error(ExitCode::no_board,
                    fmt::format("No layout of {} mines fits the board; check --mines, or leave it out.",
                                *stated_mines_));
    }
    throw Error(
        ExitCode::no_board,
        "No mine layout fits the board as it was read; compare `gridpilot read` with the screen, and run "
        "`gridpilot calibrate` if they differ.");
}

// Some games show their mines after a win too.
Outcome Policy::outcome_with_mines_shown(const Board& board) {
    if (count_cells(board, Cell::wrong_flag) + count_cells(board, Cell::unknown) > 0) return Outcome::lost;
    const std::optional<Decision> decision = solver_.decide(board);
    return decision && decision->open.empty() ? Outcome::won : Outcome::lost;
}

// The numbers cannot speak for cells that mines have walled in, and a count from anywhere but the game's own
// counter may be wrong. But a game that has flagged those cells, or ignores a click there, is over.
bool Policy::seems_won(const Board& board, const Decision& decision, bool ignored) const {
    if (!decision.open.empty() && (mines() || !numbers_are_used_up(board))) return false;
    if (rules_.flags_to_win) return count_open(board) + count_cells(board, Cell::flag) == board.size().area();
    return ignored || walled_in_cells(board).empty() || (decision.open.empty() && counter_was_read_);
}

}  // namespace gridpilot::minesweeper
