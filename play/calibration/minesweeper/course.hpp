#pragma once

#include "play/calibration/minesweeper/findings.hpp"
#include "play/calibration/minesweeper/restart_search.hpp"
#include "solver/random.hpp"

namespace gridpilot::minesweeper {

/// Game after game on one grid, until they have nothing new to show.
class Course {
public:
    Course(const Stage& stage, const Geometry& geometry, const LearnOptions& options, Time deadline);
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;

    /// Plays until it has seen enough, cannot go on, or the deadline comes.
    void run();

    /// Whether the grid has answered a click as a Minesweeper would.
    [[nodiscard]] bool has_played() const { return !lessons_.empty(); }

    /// Whether the time ran out, or the window can take no more input.
    [[nodiscard]] bool was_cut_short() const { return cut_short_; }

    /// Whether enough numbers have been proved to be sure that this is Minesweeper.
    [[nodiscard]] bool is_convincing() const;

    [[nodiscard]] Learnt learnt() const;

private:
    [[nodiscard]] bool reach_first_game();
    [[nodiscard]] bool take_as_fresh();
    [[nodiscard]] bool take_lesson();
    void keep(const LessonResult& lesson);
    [[nodiscard]] bool has_seen_enough() const;
    [[nodiscard]] bool restart();
    [[nodiscard]] std::vector<Example> examples() const;

    LearnOptions options_;
    Table table_;
    Legend legend_;  ///< Of games in play.
    MarkFinder marks_{table_, legend_};
    RestartSearch restarts_;
    Time began_;
    Random random_{1};
    std::vector<LessonResult> lessons_;
    Findings findings_;
    std::optional<LookId> hovered_;
    bool cut_short_ = false;
    bool lost_on_purpose_ = false;
    int failures_in_a_row_ = 0;
    int lessons_without_news_ = 0;
};

}  // namespace gridpilot::minesweeper
