#include "games/minesweeper/learn/calibration_run.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr int most_faults_in_a_row = 3;  // Ten times as many once it is known to be a Minesweeper.
constexpr int most_losses_on_purpose = 3;
constexpr std::size_t most_safe_marks = 3;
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
    start_ = as_game_in_play(board_.picture(), labels_);
    if (!start_) start_ = as_new_game(board_.picture());
    const bool is_plain = start_ && !start_->is_begun() && start_->odd_cells.empty();
    if (start_ && play_trial()) return restart();
    // Then it is over, or no game. A plain grid that ignores clicks gets no keys.
    return !has_played() && !is_plain && restarts_.restart([this] { return shows_new_game(); });
}

// Away from the edge, in case the grid is a line too large. A game may point out a safe cell.
Point CalibrationRun::choose_first_click() {
    const std::vector<Point>& odd = start_->odd_cells;
    if (!odd.empty() && odd.size() <= most_safe_marks) return odd[0];
    const Size size = start_->board.cells.size();
    std::vector<Point> cells = start_->board.cells.points_where([&](Point cell) {
        return Rect{0, 0, size.width, size.height}.grown(-1).contains(cell) && std::ranges::count(odd, cell) == 0;
    });
    return cells.empty() ? Point{} : cells[random_.below(static_cast<int>(cells.size()))];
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
    TrialGame game({board_, labels_, moves_, probe_, messages_, settings_}, *start_, stated);
    const TrialResult trial = game.play(choose_first_click(), lose);
    win_.reset();
    if (!trial.answered && !has_played()) return false;
    if (!first_) first_ = start_;
    spdlog::info("Trial game {}: {}.", ++games_,
                 !trial.sound ? "it broke the rules" : trial.outcome == Outcome::stopped ? "no result" : name_of(trial.outcome));
    if (could_check && trial.sound) check_profile(trial);
    if (trial.surprised && ++surprises_ == 2) labels_.distrust_shapes();
    if (trial.sound) {
        for (const Snapshot& snapshot : trial.snapshots) samples_.add(snapshot);
        samples_.add(trial.end_examples);
        has_mine_look_ |= std::ranges::count(trial.end_examples, Cell::mine, &Example::kind) > 0;
        rules_.add(trial, trial.snapshots.empty() ? Board(size, Cell::covered) : labels_.read(trial.snapshots.back().board));
    }
    if (rules_.repeats_its_layout()) restarts_.reject();
    losses_ += trial.outcome == Outcome::lost ? 1 : 0;
    if (trial.outcome == Outcome::won) {
        const int clicks = moves_.clicks() - clicks_before;
        win_ = GameResult{Outcome::won, size, seconds_of(trial.length),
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
    if (trial.outcome == Outcome::lost && !has_mine_look_) messages_.cancel_dialog();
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

bool CalibrationRun::is_like_covered(const GridPicture& picture, Point cell) const {
    const Grid<CellPatch>& covered = first_->covered;
    if (covered.size() == picture.cells.size() &&
        !change_between(covered[cell], picture.cells[cell]).is_plain())
        return true;
    const CellFeatures features = features_of(picture.cells[cell]);
    return std::ranges::any_of(std::array{Point{1, 1}, Point{2, 1}, Point{2, 2}}, [&](Point model) {
        Difference parts = difference(features, features_of(covered[model]));
        parts.rim = 0;
        return parts.total() <= 1;
    });
}

bool CalibrationRun::takes_new_game(const GridPicture& picture) {
    std::optional<GameStart> start = as_new_game(picture);
    if (start && first_) {
        // A tutorial's picture or a mark on a safe cell may come again, but a card or a mine must have gone.
        const std::vector<Point> unlike =
            picture.cells.points_where([&](Point cell) { return !is_like_covered(picture, cell); });
        const bool same_size = picture.cells.size() == first_->covered.size();
        const std::vector<Point>& odd = first_->odd_cells;
        const auto was_odd = [&](Point cell) {
            if (odd.size() > most_safe_marks) return std::ranges::count(odd, cell) > 0;
            return !odd.empty() && distance(features_of(picture.cells[cell]), features_of(first_->picture.cells[odd[0]])) < 1;
        };
        // On another level the cells may be drawn differently.
        const bool is_new = same_size ? std::ranges::all_of(unlike, was_odd)
                                      : start->odd_cells.empty() && picture.cells.size().area() >= 25;
        if (!is_new) start.reset();
    } else if (start && (start->odd_cells.size() > most_safe_marks || (!start->odd_cells.empty() && board_.changed_since(board_.last_clicked()).empty()))) {
        start.reset();
    }
    if (!start && first_ && first_->is_begun()) {
        // Some games start with an opening.
        start = as_game_in_play(picture, labels_);
        const auto is_covered_again = [&](Point cell) {
            return start->board.cells[cell] == Cell::covered && !is_like_covered(board_.last_clicked(), cell);
        };
        if (start && (picture.cells.size() != board_.last_clicked().cells.size() ||
                      picture.cells.points_where(is_covered_again).size() < 3))
            start.reset();
    }
    if (!start) return false;
    start_ = std::move(start);
    board_.move_to(picture.geometry);
    return true;
}

// A new game may lie elsewhere, or have another size; and a blank page has no grid.
bool CalibrationRun::shows_new_game() {
    const GridPicture picture = board_.picture();
    const auto is_as_at_first = [&](Point cell) {
        return !change_between(picture.cells[cell], first_->picture.cells[cell]).is_visible();
    };
    if (first_ && first_->picture.cells.size() == picture.cells.size() &&
        2 * std::ssize(picture.cells.points_where(is_as_at_first)) > picture.cells.size().area())
        return takes_new_game(picture);
    const std::vector<GridProposal> grids = board_.grids();
    const auto grid = std::ranges::find_if(grids, [&](const GridProposal& each) {
        return !each.geometry.bounds().overlap(picture.geometry.bounds()).empty();
    });
    return grid != grids.end() && takes_new_game(GridPicture::of(picture.pixels, grid->geometry));
}

bool CalibrationRun::restart() {
    failure_ = {"the restart", "nothing that was tried starts a new game",
                "name its key or button with `gridpilot calibrate minesweeper --restart`"};
    const auto is_new_game = [this] { return shows_new_game(); };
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
