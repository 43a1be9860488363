#include "games/minesweeper/learn/calibration_run.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/sight/first_sight.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr int most_faults_in_a_row = 3;  // Ten times as many once it is known to be a Minesweeper.
constexpr int most_losses_on_purpose = 3;
constexpr int most_failed_checks = 2;
constexpr double settle_for_no_win = 0.7;  // A share of the time limit.
constexpr Duration first_rest = 150ms;
constexpr Duration late_message = 900ms;

}  // namespace

CalibrationRun::CalibrationRun(Session& session, const Geometry& geometry, const LearnOptions& options)
    : options_(options),
      board_(session, geometry, options.hints),
      restarts_(board_, messages_, settings_.controls, restart_steps(options.restart, geometry),
                options.in_browser),
      began_(board_.now()) {}

void CalibrationRun::run() {
    try {
        if (!reach_first_game()) return;
        while (play_trial()) {
            if (has_seen_enough()) {
                if (options_.leaves_win || restart()) failure_ = {};
                return;
            }
            if (!restart()) return;
        }
    } catch (const GameOutOfReach& reason) {
        interrupted_ = true;
        failure_.cause = reason.what();
        failure_.advice = "bring the game back, and say how to start a new one with --restart";
    } catch (const Error& error) {
        if (error.code() != ExitCode::platform) throw;
        interrupted_ = true;
        failure_.error = error;
    } catch (const TimeUp&) {
        interrupted_ = true;
        failure_.cause = "the time is up";
        failure_.advice = "choose an easy level, or allow more time with --timeout";
    }
}

bool CalibrationRun::reach_first_game() {
    failure_ = {"the first click", "no grid in the window answers clicks as a Minesweeper does",
                "start a new game in it, or point to its board with --region and --board"};
    messages_.close_all();
    board_.park();
    board_.settle(first_rest);
    const bool found = starts_.shows_any_game();
    const bool is_plain = found && starts_.current().is_plain();
    if (found && play_trial()) return restart();
    // Then it is over, or no game. Keys and buttons could do harm to a sudoku or a spreadsheet.
    const GridPicture& picture = board_.picture();
    const bool may_be_over =
        !is_plain && (options_.is_the_game || read_at_first_sight(picture.pixels, picture.geometry));
    return !has_played() && may_be_over && restarts_.restart([this] { return starts_.shows_new_game(); });
}

bool CalibrationRun::play_trial() {
    if (has_played()) {
        failure_ = {labels_.is_convincing() ? "winning a game" : "learning the numbers",
                    "the grid answers clicks, but not by Minesweeper's rules",
                    "if it is one, choose an easy level, and check its board with --region and --board"};
    }
    const Size size = board_.geometry().cells();
    const bool could_check = labels_.is_convincing();
    const bool lose = !could_check || (!has_mine_look_ && losses_ < most_losses_on_purpose);
    const int clicks_before = moves_.clicks();
    const std::optional<int> stated = value_at<int>(options_.flags, "mines");
    TrialGame game({board_, labels_, moves_, probe_, messages_, settings_}, starts_.current(), stated);
    const TrialResult trial =
        game.play(starts_.choose_first_click(), lose, /*needs_sign=*/unsound_ > 0 && 2 * unsound_ >= games_);
    win_.reset();
    if (!trial.answered && !has_played()) return false;
    // On the first board it may have been a game in play.
    settings_.minesweeper.tutorial |= has_played() && starts_.current().has_picture();
    starts_.note_answered();
    spdlog::info("Trial game {}: {}.", ++games_,
                 !trial.sound                        ? "it broke the rules"
                 : trial.outcome == Outcome::stopped ? "no result"
                                                     : name_of(trial.outcome));
    if (could_check && trial.sound) check_profile(trial);
    if (trial.surprised && ++surprises_ == 2) labels_.distrust_shapes();
    if (trial.sound) {
        for (const Snapshot& snapshot : trial.snapshots) samples_.add(snapshot);
        samples_.add(trial.end_examples);
        has_mine_look_ |= std::ranges::count(trial.end_examples, Cell::mine, &Example::kind) > 0;
        rules_.add(trial, trial.snapshots.empty() ? Board(size, Cell::covered)
                                                  : labels_.read(trial.snapshots.back().board));
    }
    if (rules_.repeats_its_layout()) restarts_.reject();
    unsound_ += trial.sound ? 0 : 1;
    losses_ += trial.outcome == Outcome::lost ? 1 : 0;
    if (trial.outcome == Outcome::won) {
        const int clicks = moves_.clicks() - clicks_before;
        win_ = GameResult{Outcome::won,
                          size,
                          seconds_of(trial.length),
                          {{"mines", or_null(trial.mines)}, {"clicks", clicks}, {"guesses", trial.guesses}},
                          counted(clicks, "click") + ", " + counted(trial.guesses, "guess")};
    }
    close_ending(trial);
    faults_in_a_row_ = trial.outcome == Outcome::stopped ? faults_in_a_row_ + 1 : 0;
    if (faults_in_a_row_ < most_faults_in_a_row * (labels_.is_convincing() ? 3 : 1) &&
        (trial.sound || trial.flooded || labels_.numbers().has(Cell::zero)))
        return true;
    failure_.step = labels_.is_convincing() ? "winning a game" : "learning the numbers";
    failure_.cause = "the grid answers clicks, but not by Minesweeper's rules";
    return false;
}

// A guess that shows a new look may have lost, but may as well have been cut short by the user's own dialog.
// Cancelling that does no harm, and uses up what the dialog may get.
void CalibrationRun::close_ending(const TrialResult& trial) {
    if (trial.outcome == Outcome::stopped) return;
    board_.session().note_game_end();
    if (trial.may_be_running) messages_.cancel_dialog();
    if (trial.outcome == Outcome::won)
        board_.wait_until(late_message, [this] { return board_.has_dialog() || messages_.dims_page(); });
    messages_.close_all();
}

void CalibrationRun::check_profile(const TrialResult& trial) {
    constexpr int telling_cells = 10;
    if (checked_ || trial.snapshots.empty() ||
        count_cells(trial.snapshots.back().board.cells, Cell::unknown) < telling_cells)
        return;
    const Profile profile = fit_profile(settings_, samples_.examples(labels_, probe_.examples()));
    const int misread = count_misread(profile, trial.snapshots.back(), labels_);
    checked_ = misread == 0;
    if (checked_) return;
    ++failed_checks_;
    spdlog::info("The looks so far misread {} of this game.", counted(misread, "cell"));
}

bool CalibrationRun::has_seen_enough() const {
    if (!labels_.is_convincing() || !(checked_ || failed_checks_ >= most_failed_checks)) return false;
    const double spent = std::chrono::duration<double>(board_.now() - began_) / options_.time_limit;
    if (rules_.repeats_its_layout() && spent < settle_for_no_win) return false;
    return win_ || (spent > settle_for_no_win && !options_.until_win);
}

bool CalibrationRun::restart() {
    failure_ = {"the restart", "nothing that was tried starts a new game",
                "name its key or button with `gridpilot calibrate minesweeper --restart`"};
    const auto is_new_game = [this] { return starts_.shows_new_game(); };
    if (restarts_.restart(is_new_game)) return true;
    if (std::exchange(asked_user_, true) && !settings_.controls.restart.empty()) return false;
    return restarts_.watch_user(is_new_game);
}

Profile CalibrationRun::settings() const {
    Profile profile = settings_;
    rules_.fill_in(profile.minesweeper);
    if (const std::optional<int> stated = value_at<int>(options_.flags, "mines"))
        profile.minesweeper.sizes = {{board_.geometry().cells(), *stated}};
    profile.controls.click_hold = moves_.click_hold();
    // One that has begun each next game by itself may not do so after a win.
    if (profile.controls.restart.empty() && win_ && options_.in_browser)
        profile.controls.restart = reload_steps();
    // A game that showed no dialog may still have one for a record time.
    if (profile.controls.dialog.empty()) {
        profile.controls.dialog = {Key{"Escape"}};
        if (profile.controls.message.empty()) profile.minesweeper.dialog_wait = 0ms;
    }
    return profile;
}

Learnt CalibrationRun::learnt() const {
    Learnt learnt{.settings = settings(), .board = board_.geometry(), .game = win_};
    if (labels_.is_convincing()) learnt.examples = samples_.examples(labels_, probe_.examples());
    learnt.settings.tolerance = fit_tolerance(learnt.examples);
    if (!failure_.step.empty()) learnt.failure = failure_;
    return learnt;
}

}  // namespace gridpilot::minesweeper
