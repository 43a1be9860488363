#pragma once

#include "play/calibration/minesweeper/endings.hpp"
#include "play/calibration/minesweeper/marks.hpp"

namespace gridpilot::minesweeper {

struct LessonResult {
    Ending ending;
    cv::Mat in_play;         ///< The window as in `ending.before`.
    bool moved = false;      ///< Whether any click had an effect.
    bool sound = true;       ///< False if the game went on from a board that no numbers fit.
    bool restarted = false;  ///< A click on the finished board has begun the next game.
    bool lost_on_purpose = false;
    bool took_flags = false;             ///< The game was still running when only mines were left.
    std::optional<LookId> first_opened;  ///< By the first click, on a board that began all covered.
};

/// Plays one game to its end with the looks that are known so far, and adds what it proves to the legend.
///
/// A new look may be a number or an exploded mine. It is taken for a number, but only on trial: the legend
/// keeps what follows from a board once the game has answered the next click.
class Lesson {
public:
    Lesson(Table& table, Legend& legend, MarkFinder& marks)
        : table_(&table), legend_(&legend), marks_(&marks) {}

    /// With `lose`, steps on the first mine that it proves, to see what a loss looks like.
    LessonResult play(Point first_click, bool lose);

private:
    struct Move {
        std::vector<Point> cells;
        bool proved_safe = false;
    };

    [[nodiscard]] std::optional<Move> choose_move(const Board& board, bool fits, bool lose);
    void flag_all(const std::vector<Point>& mines);
    [[nodiscard]] bool make(const Move& move);
    [[nodiscard]] bool covers_again(const Scene& before) const;
    void note_restyled_cells(const Scene& before, const Move& move);
    [[nodiscard]] bool looks_final(const Scene& before, const Move& move) const;

    Table* table_;
    Legend* legend_;
    MarkFinder* marks_;
    Solver solver_ = learners_solver();
    LessonResult result_;
};

}  // namespace gridpilot::minesweeper
