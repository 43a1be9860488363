#pragma once

#include "calibration/learner.hpp"
#include "calibration/restart_search.hpp"
#include "games/minesweeper/learn/cell_samples.hpp"
#include "games/minesweeper/learn/rule_evidence.hpp"
#include "games/minesweeper/learn/start_finder.hpp"

namespace gridpilot::minesweeper {

/// Game after game on one grid: one to lose, and then fresh ones to check the profile on, up to a win.
class CalibrationRun {
public:
    CalibrationRun(Session& session, const Geometry& geometry, const LearnOptions& options);
    CalibrationRun(const CalibrationRun&) = delete;
    CalibrationRun& operator=(const CalibrationRun&) = delete;

    /// Plays until it has seen enough, cannot go on, or the deadline comes.
    void run();

    /// Whether the grid has answered a click.
    [[nodiscard]] bool has_played() const { return games_ > 0; }
    /// Whether the time ran out, or the window can take no more input.
    [[nodiscard]] bool was_interrupted() const { return interrupted_; }

    /// With no examples unless enough numbers have shown to be sure that this is Minesweeper.
    [[nodiscard]] Learnt learnt() const;

private:
    [[nodiscard]] bool reach_first_game();
    [[nodiscard]] bool play_trial();
    void close_ending(const TrialResult& trial);
    void check_profile(const TrialResult& trial);
    [[nodiscard]] bool has_seen_enough() const;
    [[nodiscard]] bool restart();
    [[nodiscard]] Profile settings() const;

    LearnOptions options_;
    Profile settings_;
    UnlabelledBoard board_;
    LookLabels labels_;
    StartFinder starts_{board_, labels_};
    MoveMaker moves_{board_, labels_};
    ControlProbe probe_{board_, moves_, settings_};
    EndMessages messages_{board_, settings_.controls, options_.in_browser};
    RestartSearch restarts_;
    CellSamples samples_;
    RuleEvidence rules_;
    Time began_;

    std::optional<GameResult> win_;  ///< If the last game was one.
    LearningFailure failure_;        ///< What to say if it stops now.
    int games_ = 0;
    int losses_ = 0;
    int unsound_ = 0;  ///< Many suggest that the grid is a line short.
    int surprises_ = 0;
    int faults_in_a_row_ = 0;
    int failed_checks_ = 0;
    bool checked_ = false;
    bool has_mine_look_ = false;
    bool asked_user_ = false;
    bool interrupted_ = false;
};

}  // namespace gridpilot::minesweeper
