#include "games/minesweeper/learn/trial_game.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <bit>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/learn/win_check.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "solver/minesweeper/clicks/click_planner.hpp"
#include "vision/fit/border_strip.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_clicks_at_once = 24;

/// Guessing in a real Minesweeper strikes a mine or a zero long before this many cells are open.
constexpr int most_cells_without_a_zero = 30;

constexpr Duration time_for_particles = 1500ms;
constexpr Duration end_rest = 300ms;

Solver trial_solver(std::optional<int> mines) {
    return Solver({.mines = mines, .unknown_is_open = true});
}

}  // namespace

TrialGame::TrialGame(const TrialContext& context, GameStart start, std::optional<int> mines)
    : with_(context),
      reader_(context.labels, std::move(start)),
      solver_(trial_solver(mines)),
      before_last_(context.labels.numbers()),
      began_(context.board.now()) {}

TrialResult TrialGame::play(Point first_click, bool lose, bool needs_sign) {
    needs_sign_ = needs_sign;
    const LabelSolver at_start = with_.labels.numbers();
    read_counter();
    if (reader_.start().odd_cells.empty()) result_.snapshots.push_back(snapshot());
    bool running = true;
    if (!reader_.start().is_begun()) {
        running = open({first_click}, true);
        result_.guesses = 0;
        if (result_.outcome == Outcome::lost) result_.first_opened = Cell::mine;
        if (running) result_.first_opened = with_.labels.read(reader_.board())[first_click];
    }
    while (running) running = make_next_move(lose);
    // A guess may have struck a mine in a game that goes on regardless.
    const LookBoard& board = reader_.board();
    const auto is_doubtful = [&](Point cell) {
        return board.is_open(cell) && !with_.labels.is_safe(board.looks[cell]);
    };
    if (result_.outcome == Outcome::won && std::ranges::any_of(guessed_, is_doubtful))
        result_.outcome = Outcome::stopped;
    if (!result_.sound) with_.labels.restore(at_start);
    return result_;
}

void TrialGame::read_counter() {
    if (!with_.settings.counter) return;
    const GridPicture& picture = with_.board.picture();
    Board board = reader_.board().cells;
    std::ranges::replace(board, Cell::unknown, Cell::zero);
    result_.mines =
        read_mine_total(picture.pixels, {std::make_shared<Profile>(with_.settings), picture.geometry}, board);
    if (result_.mines) solver_ = trial_solver(result_.mines);
}

Snapshot TrialGame::snapshot() const {
    const GridPicture& picture = last_ ? last_->picture : reader_.start().picture;
    return {picture.pixels, picture.geometry, last_ ? last_->effect.board : reader_.start().board};
}

std::optional<Decision> TrialGame::decide(const Board& board) {
    if (std::optional<Decision> decision = solver_.decide(board)) return decision;
    result_.mines.reset();
    solver_ = trial_solver(std::nullopt);
    return solver_.decide(board);
}

bool TrialGame::make_next_move(bool lose) {
    LookLabels& labels = with_.labels;
    bool fits = labels.explain(reader_.board());
    if (!fits) {
        with_.board.settle(with_.moves.at_least_a_frame(end_rest));
        reader_.look_again(with_.board.picture());
        fits = labels.explain(reader_.board());
    }
    const Board board = labels.read(reader_.board());
    if (!fits) spdlog::debug("No layout fits:\n{}", to_text(board));
    const bool zeroless = count_cells(reader_.board().cells, Cell::unknown) > most_cells_without_a_zero &&
                          !labels.numbers().has(Cell::zero);
    const std::optional<Decision> decision = fits && !zeroless ? decide(board) : std::nullopt;
    if (!decision || std::ranges::none_of(board, is_closed)) {
        if (last_ && !zeroless) judge(*last_);
        result_.sound = result_.outcome != Outcome::stopped;
        return false;
    }
    reader_.note_mines(decision->mines);
    if (!decision->guess) {
        if (const std::optional<bool> running = probe(board, *decision, lose)) return *running;
    }
    if (decision->open.empty()) {
        if (!last_) return false;
        result_.snapshots.push_back(snapshot());
        finish_win(decision->mines, !needs_sign_ && !may_go_on());
        return false;
    }
    Clicks plan = plan_clicks(board, *decision, {});
    if (!plan.unflag.empty()) return false;  // The user's marks are in the way, and a new game has none.
    plan.open.resize(std::min(plan.open.size(), most_clicks_at_once));
    return open(plan.open, decision->guess);
}

std::optional<bool> TrialGame::probe(const Board& board, const Decision& decision, bool lose) {
    const bool had_counter = with_.settings.counter.has_value();
    if (const std::optional<Point> opened = with_.probe.try_marks(reader_, decision.open))
        return open({*opened}, false);
    if (!had_counter) read_counter();
    if (!lose || decision.mines.empty()) return std::nullopt;
    const bool last_chance =
        std::ranges::count_if(board, is_closed) <= std::ssize(decision.mines) + std::ssize(decision.open);
    if (with_.probe.wants_chord_trial() && !last_chance) {
        const std::vector<Point> cells = with_.probe.try_chord(reader_, board, decision);
        if (cells.empty()) return std::nullopt;
        const GridPicture& picture = with_.board.picture();
        return !with_.settings.minesweeper.chord ||
               take({board, cells, false, picture, reader_.read(picture, cells, false)});
    }
    return last_chance || with_.labels.is_convincing() ? step_on_mine(board, decision) : std::nullopt;
}

// With one wrong flag, so that the loss shows what becomes of it.
std::optional<bool> TrialGame::step_on_mine(const Board& board, const Decision& decision) {
    const auto mine =
        std::ranges::find(decision.mines, Cell::covered, [&](Point cell) { return board[cell]; });
    if (mine == decision.mines.end()) return std::nullopt;
    if (!decision.open.empty())
        with_.probe.flag(reader_, std::array{decision.open.front()}, with_.moves.patience());
    losing_ = true;
    return open({*mine}, true);
}

bool TrialGame::open(const std::vector<Point>& cells, bool guess) {
    const Board before = with_.labels.read(reader_.board());
    const Snapshot running_game = snapshot();
    MoveEffect effect = with_.moves.open(reader_, cells, guess);
    const bool answered = !effect.opened.empty();
    result_.guesses += guess && answered && !losing_ ? 1 : 0;
    const bool running = take({before, cells, guess, with_.board.picture(), std::move(effect)});
    // Later moves add less that is new.
    if (answered && moves_ > 1 && (!running || std::has_single_bit(static_cast<unsigned>(moves_))))
        result_.snapshots.push_back(running_game);
    return running;
}

// Clicks that are safe and leave cells to open cannot end a game, so what they bring is an effect.
bool TrialGame::is_passing(LastMove& move) {
    if (move.guess || !move.effect.struck.empty()) return false;
    if (cleared_board(move, with_.labels)) {
        // Cells whose pictures are still loading may only seem to be all that is left.
        with_.board.settle(with_.moves.at_least_a_frame(end_rest / 3));
        MoveEffect later = reader_.read(with_.board.picture(), move.clicked, false);
        if (later.shows_end() || !later.unanswered.empty()) return false;
        move.picture = with_.board.picture();
        move.effect = std::move(later);
        return true;
    }
    const auto has_passed = [&] {
        move.picture = with_.board.picture();
        move.effect = reader_.read(move.picture, move.clicked, false);
        return !move.effect.shows_end();
    };
    for (const Time end = with_.board.now() + time_for_particles; with_.board.now() < end;) {
        with_.board.settle(with_.moves.at_least_a_frame(end_rest / 3));
        if (has_passed()) return true;
    }
    return false;
}

bool TrialGame::take(LastMove move) {
    UnlabelledBoard& board = with_.board;
    const MoveEffect& seen = move.effect;
    spdlog::trace("Clicked {} at {}: {} opened, {} unanswered, {} struck, {} stray, {} altered\n{}",
                  move.clicked.size(), to_text(move.clicked[0]), seen.opened.size(), seen.unanswered.size(),
                  seen.struck.size(), seen.strays.size(), seen.altered.size(),
                  to_text(with_.labels.read(seen.board)));
    if (move.effect.opened.empty() && !move.effect.shows_end() && !with_.messages.dims_page()) {
        if (last_) judge(*last_);
        return false;
    }
    result_.length = board.now() - began_;
    if (!move.effect.opened.empty()) {
        result_.answered = true;
        result_.flooded |= move.effect.opened.size() > move.clicked.size();
        before_last_ = with_.labels.numbers();
        ++moves_;
    }
    if (with_.messages.close_messages()) {
        move.announced = true;
        // The game may have painted nothing before its message, or start anew as soon as that is closed.
        MoveEffect behind = reader_.read(board.picture(), move.clicked, move.guess);
        if (move.guess || (!behind.covered_again && !behind.opened.empty())) {
            move.picture = board.picture();
            move.effect = std::move(behind);
        }
    }
    if (move.announced || losing_ || board.has_dialog() || (move.effect.shows_end() && !is_passing(move))) {
        judge(move);
        return false;
    }
    reader_.accept(move.picture, move.effect);
    for (const Point cell : move.effect.opened) {
        if (move.guess && move.effect.opened.size() == 1) {
            guessed_.push_back(cell);
        } else {
            with_.labels.note_safe(move.effect.board.looks[cell]);
        }
    }
    last_ = std::move(move);
    return true;
}

bool TrialGame::may_go_on() const {
    const GridPicture& picture = with_.board.picture();
    return std::ranges::any_of(all_sides, [&](Side side) {
        return lines_run_on(border_strip(picture.pixels, picture.geometry, side));
    });
}

// A game that has not shown its end is put to the test, and some count a win only once every mine is flagged.
void TrialGame::finish_win(const std::vector<Point>& mines, bool is_evident) {
    const WinCheck check = check_win(with_, reader_, mines, result_.restarted);
    if (check.took_flags) result_.length = with_.board.now() - began_;
    const bool won = check.game_is_over || (check.all_flagged && (is_evident || ignores_flags(with_, mines)));
    if (!won) return;
    result_.outcome = Outcome::won;
    result_.mines = static_cast<int>(mines.size());
    result_.took_flags = check.took_flags;
}

bool TrialGame::has_card() {
    return std::ssize(reader_.read(with_.board.picture(), {}, false).altered) >=
           reader_.board().cells.width();
}

void TrialGame::judge(LastMove last) {
    LookLabels& labels = with_.labels;
    result_.restarted = last.effect.covered_again;
    // Whatever a guess has shown was on trial.
    if (last.guess) labels.restore(before_last_);
    // Some games set their mines off one after the other, and then lay a card over them.
    if (!with_.board.has_dialog() && !result_.restarted) {
        with_.board.settle(with_.moves.at_least_a_frame(end_rest));
        MoveEffect effect = reader_.read(with_.board.picture(), last.clicked, last.guess);
        if (effect.unanswered.empty() && effect.altered.size() <= last.effect.altered.size() &&
            !effect.covered_again) {
            last.picture = with_.board.picture();
            last.effect = std::move(effect);
        }
        result_.restarted = reader_.read(with_.board.picture(), {}, false).covered_again;
        result_.hidden = has_card();
    }
    const std::optional<Board> cleared = losing_ ? std::nullopt : cleared_board(last, labels);
    const std::optional<int> count = solver_.settings().mines;
    if (cleared && (!count || count == count_cells(*cleared, Cell::mine))) {
        result_.end_examples = study_win(last, *cleared, labels);
        finish_win(cells_showing(*cleared, Cell::mine),
                   last.announced || (!with_.probe.can_flag() && last.effect.shows_end()));
        if (!count && !proves_its_mines(*cleared)) result_.mines.reset();
    } else if (is_loss(last, labels)) {
        result_.outcome = Outcome::lost;
        result_.surprised = !last.guess;
        result_.may_be_running = with_.board.has_dialog() && !losing_ && !last.effect.shows_end();
        if (result_.may_be_running) return;
        LossLooks looks = study_loss(last, reader_, labels);
        result_.end_examples = std::move(looks.examples);
        result_.shown_mines = looks.mines;
    }
}

}  // namespace gridpilot::minesweeper
