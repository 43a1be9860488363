#pragma once

#include "calibration/learner.hpp"
#include "calibration/restart_search.hpp"
#include "games/minesweeper/learn/learnt_rules.hpp"
#include "solver/random.hpp"

namespace gridpilot::minesweeper {

/// Game after game on one grid, until they have nothing new to show.
class CalibrationRun {
public:
    CalibrationRun(Session& session, const Geometry& geometry, const LearnOptions& options);
    CalibrationRun(const CalibrationRun&) = delete;
    CalibrationRun& operator=(const CalibrationRun&) = delete;

    /// Plays until it has seen enough, cannot go on, or the deadline comes.
    void run();

    /// Whether the grid has answered a click as a Minesweeper would.
    [[nodiscard]] bool has_played() const { return !trials_.empty(); }

    /// A clause that says why, if the time ran out or the window can take no more input; else empty.
    [[nodiscard]] const std::string& interruption() const { return interruption_; }

    /// Whether enough numbers have been proved to be sure that this is Minesweeper.
    [[nodiscard]] bool is_convincing() const;

    [[nodiscard]] Learnt learnt() const;

private:
    [[nodiscard]] bool reach_first_game();
    [[nodiscard]] bool take_as_fresh();
    [[nodiscard]] bool play_trial();
    void note_ending(const TrialResult& trial);
    void keep(const TrialResult& trial);
    [[nodiscard]] bool has_seen_enough() const;
    [[nodiscard]] bool restart();
    [[nodiscard]] std::vector<Example> examples() const;

    LearnOptions options_;
    UnlabelledBoard board_;
    LabelSolver labels_;  ///< Of games in play.
    MarkFinder marks_{board_, labels_};
    RestartSearch restarts_;
    Time began_;
    Random random_{1};
    std::vector<TrialResult> trials_;
    LearntRules learnt_;
    std::optional<LookId> hovered_;
    std::string interruption_;
    bool lost_on_purpose_ = false;
    int failures_in_a_row_ = 0;
    int trials_without_new_look_ = 0;
};

}  // namespace gridpilot::minesweeper
