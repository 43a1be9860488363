#include "games/minesweeper/policy.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "play/game_module.hpp"
#include "vision/ocr/counter_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {
namespace {

/// A running game that hangs may ignore one batch.
constexpr int ignored_when_over = 2;

Settings settings_for(const MinesweeperRules& rules, const PlayOptions& options) {
    return {.mines = value_at<int>(options.flags, "mines"),
            .first_click = rules.first_click,
            .strategy = strategy_named(module_of(Game::minesweeper).strategy_named(options.strategy)).value(),
            .effort = options.flags.value("effort", default_effort),
            .unknown_is_open = true,
            .seed = options.seed};
}

/// With zeros for the cells that the plan opens.
Board board_after(const Plan& plan, const Board& board) {
    Board after = board;
    for (const Point cell : plan.open) after[cell] = Cell::zero;
    for (const Point cell : plan.flag) after[cell] = Cell::flag;
    for (const Point centre : plan.chord) {
        board.for_each_neighbour(centre, [&](Point cell) {
            if (after[cell] == Cell::covered) after[cell] = Cell::zero;
        });
    }
    return after;
}

/// Opens all that the zeros among the plan's cells will, where every closed cell but `safe` is a mine.
void open_around_zeros(const Board& before, const std::vector<Point>& safe, Board& after) {
    Grid<bool> is_mine(before.size(), false);
    for (const Point cell : before.points()) is_mine[cell] = is_closed(before[cell]);
    for (const Point cell : safe) is_mine[cell] = false;
    std::vector<Point> pending =
        before.points_where([&](Point cell) { return is_closed(before[cell]) && is_number(after[cell]); });
    while (!pending.empty()) {
        const Point cell = pending.back();
        pending.pop_back();
        if (is_mine.count_neighbours(cell, std::identity()) > 0) continue;
        after.for_each_neighbour(cell, [&](Point next) {
            if (after[next] != Cell::covered) return;
            after[next] = Cell::zero;
            pending.push_back(next);
        });
    }
}

/// What the numbers prove with no count, of a plan that leaves only mines closed.
struct PlanProof {
    bool opened_are_safe = true;
    bool closed_are_mines = true;
};

PlanProof proof_without_count(const Board& before, const Board& after) {
    const std::optional<Analysis> analysis =
        Solver({.strategy = Strategy::safest, .unknown_is_open = true}).analyse(before);
    if (!analysis) return {false, false};
    PlanProof proof;
    for (const Point cell : before.points()) {
        if (is_closed(after[cell])) {
            proof.closed_are_mines &= analysis->probabilities[cell] == 1.0;
        } else if (is_closed(before[cell])) {
            proof.opened_are_safe &= analysis->probabilities[cell] == 0.0;
        }
    }
    return proof;
}

/// Cells that only the count proves safe come last, and one at a time. If it is wrong, a batch of them could
/// win the game and then click a mine, which looks like a loss.
Decision with_least_trust_in_count(const Board& board, Decision decision) {
    if (decision.open.size() < 2) return decision;
    const std::optional<Decision> sure =
        Solver({.strategy = Strategy::safest, .unknown_is_open = true}).decide(board);
    if (sure && !sure->guess && !sure->open.empty())
        return sure->open.size() < decision.open.size() ? *sure : decision;
    decision.open.resize(1);
    return decision;
}

std::vector<Point> unflagged_cells(const Board& board) {
    return board.points_where(
        [&](Point cell) { return is_closed(board[cell]) && board[cell] != Cell::flag; });
}

}  // namespace

Policy::Policy(const Profile& profile, const PlayOptions& options)
    : rules_(profile.minesweeper),
      reads_mines_(profile.has_look(Cell::mine)),
      flags_asked_(options.flags.value("flag_mines", false)),
      stated_mines_(value_at<int>(options.flags, "mines")),
      solver_(settings_for(rules_, options)) {
    // A flag that cannot be read cannot be tried either.
    if (!rules_.flags_to_win && !profile.has_look(Cell::flag)) rules_.flags_to_win = false;
    start_game();
}

void Policy::start_game() {
    style_ = {.flag_mines = flags_asked_ || rules_.flags_to_win == true,
              .chord = rules_.chord && chords_.may_work(),
              .patient = rules_.settle <= rules_.click_interval};
    chords_.forget_trial();
    assume_mines(stated_mines_);
    referee_ = {};
    counter_readings_left_ = 2;
    counter_was_read_ = flag_tried_ = false;
}

Choice Policy::decide(const Seen& seen) {
    const Board& board = seen.board;
    if (referee_.shows_hit(board)) return {Outcome::lost};
    if (referee_.is_replaced(board)) return {referee_.when_gone()};
    if (shows_mines(board)) return {referee_.with_mines_shown(board, mines())};
    if (!stated_mines_ && counter_readings_left_ > 0) update_mine_count(seen);
    const Decision decision = solve(board);
    const bool may_be_won = decision.open.empty() || (!mines() && numbers_are_used_up(board));
    if (!may_be_won) return move_for(board, decision);
    // Only a count or the game itself can speak for cells past the window's edge.
    const bool may_go_on = seen.detection.cut_off.any() && !mines() && !referee_.shows_planted_flag(board);
    const Choice choice = finish(board, decision);
    return may_go_on && choice.outcome ? Choice{Outcome::stopped} : choice;
}

bool Policy::shows_end(const Board& board) const {
    return referee_.may_be_over(board) || outcome_when_hidden(board) != Outcome::stopped;
}

Choice Policy::move_for(const Board& board, const Decision& decision, bool tests_end) {
    // Versions of a game differ in how they chord, and plain clicks always work.
    if (chords_.was_ignored(board) || referee_.batches_ignored(board) > 0) style_.chord = false;
    const Clicks clicks =
        plan_clicks(board, count_is_assumed() ? with_least_trust_in_count(board, decision) : decision,
                    rules_.flags_last && !decision.open.empty() ? ClickStyle{} : style_);
    Plan plan{clicks.unflag, clicks.flag, clicks.chord, clicks.open, decision.guess};
    plan.tests_end = tests_end;
    chords_.limit(plan);
    if (!plan.flag.empty() || !plan.unflag.empty()) counter_readings_left_ = 0;
    Board after = board_after(plan, board);
    const auto are_all_mines = [&](std::ptrdiff_t cells) {
        return cells == mines() || cells == std::ssize(decision.mines);
    };
    if (!decision.guess && are_all_mines(std::ranges::count_if(board, is_closed) - std::ssize(decision.open)))
        open_around_zeros(board, decision.open, after);
    const bool flagged = unflagged_cells(after).empty();
    if (!are_all_mines(std::ranges::count_if(after, is_closed)) || (!flagged && rules_.flags_to_win == true))
        return adopt(board, std::move(plan), Progress::partial);
    const PlanProof proof = count_is_assumed() ? proof_without_count(board, after) : PlanProof{};
    const bool wins = proof.closed_are_mines && (flagged || rules_.flags_to_win == false);
    return adopt(board, std::move(plan), wins ? Progress::win : Progress::likely_win, proof.opened_are_safe);
}

// The numbers cannot speak for cells that mines have walled in, a count from anywhere but the game's own
// counter may be wrong, and some games want every flag. But a game that plants flags, or ignores clicks, is
// over.
Choice Policy::finish(const Board& board, const Decision& decision) {
    const std::vector<Point> unflagged = unflagged_cells(board);
    const std::vector<Point> walled_in = walled_in_cells(board);
    const bool planted = referee_.shows_planted_flag(board);
    if (count_open(board) == board.size().area()) return {Outcome::stopped};  // No game is without mines.
    if (flag_tried_ && !planted && referee_.has_changed(board))
        rules_.flags_to_win = style_.flag_mines = true;

    const bool cleared = planted || walled_in.empty() || (decision.open.empty() && counter_was_read_);
    const bool flagged = unflagged.empty() || rules_.flags_to_win == false;
    if (cleared && flagged) return {Outcome::won};
    if (!flagged && rules_.flags_to_win) return move_for(board, decision);
    if (referee_.batches_ignored(board) >= ignored_when_over) {
        if (!referee_.has_answered()) return {Outcome::stopped};
        if (flag_tried_) rules_.flags_to_win = false;
        return {Outcome::won};
    }

    if (!decision.open.empty()) return move_for(board, decision, true);

    Plan plan{.tests_end = true};
    if (!flagged) {
        flag_tried_ = true;
        (board[unflagged[0]] == Cell::covered ? plan.flag : plan.unflag) = {unflagged[0]};
    } else if (board[walled_in[0]] == Cell::covered) {
        plan.open = {walled_in[0]};
        plan.guess = true;
    } else {
        assume_mines(std::nullopt);  // If the mark comes off, the count was wrong.
        plan.unflag = {walled_in[0]};
    }
    Choice choice = adopt(board, std::move(plan), Progress::likely_win);
    if (!choice.plan.guess) referee_.note_cleared();
    return choice;
}

Choice Policy::adopt(const Board& board, Plan plan, Progress progress, bool certain) {
    // A win may be covered at once by the game's celebration, and a loss by mines that cannot be read.
    plan.may_end = progress != Progress::partial || (plan.guess && !reads_mines_);
    referee_.note_plan(board, plan, progress, certain && !plan.guess);
    return {.plan = std::move(plan)};
}

// A counter may be painted later than the board, so it is read once more when the game has answered a click,
// unless flags have made it lag again.
void Policy::update_mine_count(const Seen& seen) {
    --counter_readings_left_;
    const cv::Mat counter = crop(seen.frame.pixels, counter_box(seen.detection).value_or(Rect{}));
    const bool is_unchanged = counter_was_read_ && counter.size() == last_counter_.size() &&
                              same_pixels(counter, last_counter_, {{}, counter.size()});
    if (is_unchanged) return;
    last_counter_ = counter.clone();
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
        "`gridpilot play --learn` if they differ.");
}

}  // namespace gridpilot::minesweeper
