#include "games/minesweeper/policy.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "play/game_module.hpp"

namespace gridpilot::minesweeper {
namespace {

Settings settings_for(const MinesweeperRules& rules, const PlayOptions& options) {
    return {.mines = value_at<int>(options.flags, "mines"),
            .first_click = rules.first_click,
            .strategy = strategy_named(module_of(Game::minesweeper).strategy_named(options.strategy)).value(),
            .effort = options.flags.value("effort", default_effort),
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

Policy::Policy(const Profile& profile, const PlayOptions& options)
    : rules_(profile.minesweeper),
      reads_mines_(profile.has_look(Cell::mine)),
      stated_mines_(value_at<int>(options.flags, "mines")),
      style_{.flag_mines = options.flags.value("flag_mines", false) || rules_.flags_to_win,
             .chord = rules_.chord.has_value()},
      solver_(settings_for(rules_, options)) {}

Choice Policy::decide(const Seen& seen) {
    const Board& board = seen.board;
    if (shows_mines(board)) return {outcome_with_mines_shown(board)};
    if (!stated_mines_ && counter_readings_left_ > 0) update_mine_count(seen);
    const bool ignored = std::exchange(last_board_, board) == board;
    const Decision decision = solve(board);
    if (seems_won(board, decision, ignored)) return {Outcome::won};

    Plan plan = plan_for(board, decision, ignored);
    guessed_ = plan.guess;
    // A win may be covered at once by the game's celebration, and a loss by mines that cannot be read.
    plan.may_end = plan.guess ? !reads_mines_ && !is_last_plan_ : is_last_plan_;
    return {.plan = std::move(plan)};
}

Plan Policy::plan_for(const Board& board, const Decision& decision, bool ignored) {
    if (decision.open.empty() && !rules_.flags_to_win) {
        // Only the count says that the walled-in cells are mines. A game that is over ignores a click there.
        is_last_plan_ = true;
        return {.open = {walled_in_cells(board).at(0)}, .guess = true};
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
void Policy::update_mine_count(const Seen& seen) {
    --counter_readings_left_;
    const std::optional<MineCount> count =
        count_mines(std::nullopt, seen.frame.pixels, seen.detection, seen.board);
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

Decision Policy::solve(const Board& board) {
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
