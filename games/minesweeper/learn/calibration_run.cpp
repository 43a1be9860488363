#include "games/minesweeper/learn/calibration_run.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "board/grid_text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/learn/grid_checks.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::size_t least_trials = 6;
constexpr int quiet_trials = 3;  // With no new look.
constexpr int most_failures_in_a_row = 4;

// Shares of the time limit after which it settles for less.
constexpr double settle_for_both_endings = 0.35;
constexpr double settle_for_no_win = 0.7;

int count_named(const LabelSolver& labels, const CellClusters& looks) {
    int named = 0;
    for (LookId look = 0; look < looks.size(); ++look) named += labels.kind_of(look) == Cell::unknown ? 0 : 1;
    return named;
}

std::string list_kinds(const LabelSolver& labels) {
    std::vector<std::string> names;
    for (const Cell kind : Game::minesweeper.cells) {
        if (labels.has(kind)) names.emplace_back(name_of(kind));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

CalibrationRun::CalibrationRun(Session& session, const Geometry& geometry, const LearnOptions& options)
    : options_(options),
      board_(session, geometry),
      restarts_(board_, restart_steps(options.restart, geometry), options.in_browser),
      began_(board_.now()) {}

void CalibrationRun::run() {
    try {
        if (!reach_first_game()) return;
        while (play_trial() && restart() && !has_seen_enough()) {
        }
    } catch (const GameOutOfReach& reason) {
        interruption_ = reason.what();
    } catch (const TimeUp&) {
        interruption_ = "the time is up";
    }
    if (!interruption_.empty()) spdlog::info("Stopping, because {}.", interruption_);
}

bool CalibrationRun::reach_first_game() {
    board_.settle();
    if (!may_be_a_board(board_.clusters())) return false;
    restarts_.close_dialogs();
    const auto is_running = [this] { return take_as_fresh() || marks_.find_closed_cells(); };
    if (!is_running()) {
        ClusterGrid last_seen = board_.clusters();
        bool running = false;
        const auto is_new_game = [&] {
            running =
                running || (std::exchange(last_seen, board_.clusters()) != board_.clusters() && is_running());
            return running;
        };
        if (may_be_finished(board_) && restarts_.restart(is_new_game, {})) return true;
        // Some games point out a safe first cell, and take no flag until it is opened.
        const std::optional<LookId> covered = prevailing_look(board_.clusters());
        if (!covered) return false;
        labels_.name(*covered, Cell::covered);
    }
    marks_.clear_marks();
    return true;
}

bool CalibrationRun::take_as_fresh() {
    if (!is_uniform(board_.clusters(), board_.looks())) return false;
    for (const LookId look : board_.clusters()) labels_.name(look, Cell::covered);
    return true;
}

bool CalibrationRun::play_trial() {
    const Size size = board_.clusters().size();
    const Point first_click{1 + random_.below(size.width - 2), 1 + random_.below(size.height - 2)};
    if (!hovered_ && labels_.kind_of(board_.clusters()[first_click]) == Cell::covered) {
        hovered_ = board_.hovered_look(first_click);
    }
    const bool lose = learnt_.wins > 0 && (!lost_on_purpose_ || !learnt_.labels.has(Cell::mine));
    const LabelSolver before = labels_;
    const TrialResult trial = TrialGame(board_, labels_, marks_).play(first_click, lose);
    note_ending(trial);
    if (trial.moved && trial.sound) {
        lost_on_purpose_ |= trial.lost_on_purpose;
        keep(trial);
        return true;
    }
    spdlog::debug(trial.moved ? "That game broke the rules" : "The board did not answer");
    labels_ = before;
    return has_played() && ++failures_in_a_row_ < most_failures_in_a_row;
}

// A guess that shows a new look may have lost, but may as well have been cut short by the user's own dialog.
// Cancelling that does no harm, and uses up what the dialog may get.
void CalibrationRun::note_ending(const TrialResult& trial) {
    const bool lost = is_loss(trial.last, labels_);
    if (!lost && !trial.lost_on_purpose && !won_board(trial.last, labels_)) return;
    board_.session().note_game_end();
    const bool in_doubt =
        lost && !trial.lost_on_purpose && !shows_mines(learnt_.labels.read(trial.last.after));
    if (!in_doubt || !board_.has_dialog()) return;
    board_.session().close_dialogs({.dialog = {Key{"Escape"}}}, board_.geometry());
    board_.settle();
}

void CalibrationRun::keep(const TrialResult& trial) {
    const int named_before = count_named(learnt_.labels, board_.looks());
    trials_.push_back(trial);
    learnt_ = infer_rules(trials_, board_.looks(), value_at<int>(options_.flags, "mines"), labels_);
    failures_in_a_row_ = 0;
    const bool found_new_look = count_named(learnt_.labels, board_.looks()) > named_before;
    trials_without_new_look_ = found_new_look ? 0 : trials_without_new_look_ + 1;
    constexpr Anchor inside_a_middle_cell{{0.5, 0.5}, {0.2, 0.2}};
    if (trial.restarted) restarts_.adopt({ClickStep{inside_a_middle_cell}});
    if (repeats_its_layout(trials_, labels_)) restarts_.reject();

    spdlog::debug("It ended as:\n{}", to_text(learnt_.labels.read(trial.last.after)));
    spdlog::info("Game {} ({} won, {} lost); known so far: {}.", trials_.size(), learnt_.wins, learnt_.losses,
                 list_kinds(learnt_.labels));
}

bool CalibrationRun::restart() {
    const ClusterGrid finished = board_.clusters();
    const auto is_new_game = [&] {
        const Board now = learnt_.labels.read(board_.clusters());
        if (count_cells(now, Cell::covered) == now.size().area()) return true;
        if (shows_mines(now) || count_cells(now, Cell::flag) > 0) return false;
        // A game that starts with an opening has covered some of the cells that were open.
        for (const Point cell : now.points()) {
            if (now[cell] == Cell::covered && labels_.is_opened(finished[cell])) return true;
        }
        return false;
    };
    return restarts_.restart(is_new_game, trials_.back().in_play);
}

bool CalibrationRun::has_seen_enough() const {
    if (!is_convincing() || !learnt_.labels.has(Cell::mine)) return false;
    const double spent = std::chrono::duration<double>(board_.now() - began_) / options_.time_limit;
    if (learnt_.wins == 0) return spent > settle_for_no_win;
    const bool thorough =
        lost_on_purpose_ && trials_.size() >= least_trials && trials_without_new_look_ >= quiet_trials;
    return thorough || spent > settle_for_both_endings;
}

bool CalibrationRun::is_convincing() const {
    const LabelSolver& labels = learnt_.labels;
    return labels.has(Cell::zero) && labels.has(Cell::one) && labels.has(Cell::two);
}

std::vector<Example> CalibrationRun::examples() const {
    const CellClusters& looks = board_.looks();
    std::vector<Example> examples;
    // In some games a hovered cell is all but a zero, and it must not make the real ones unsure.
    bool hover_is_distinct = hovered_.has_value();
    for (LookId look = 0; look < looks.size(); ++look) {
        const Cell kind = learnt_.labels.kind_of(look);
        if (kind == Cell::unknown) continue;
        examples.push_back({kind, looks.tile(look), "a cell seen in play"});
        if (hovered_ && kind != Cell::covered &&
            distance(looks.features(*hovered_), looks.features(look)) <= 1) {
            hover_is_distinct = false;
        }
    }
    if (hovered_ && hover_is_distinct)
        examples.push_back({Cell::covered, looks.tile(*hovered_), "a hovered cell"});
    return examples;
}

Learnt CalibrationRun::learnt() const {
    using namespace std::chrono_literals;
    Profile profile;
    profile.controls = restarts_.controls();
    profile.minesweeper.first_click = learnt_.first_click;
    profile.minesweeper.flags_to_win = learnt_.flags_to_win;
    if (learnt_.mines) profile.minesweeper.sizes = {{board_.clusters().size(), *learnt_.mines}};
    if (board_.needs_slow_clicks()) profile.minesweeper.click_interval = 150ms;
    // A game that showed no dialog may still have one for a record time.
    if (profile.controls.dialog.empty()) {
        profile.controls.dialog = {Key{"Escape"}};
        profile.minesweeper.dialog_wait = 0ms;
    }
    return {examples(), profile};
}

}  // namespace gridpilot::minesweeper
