#pragma once

#include "games/minesweeper/learn/end_evidence.hpp"
#include "games/minesweeper/learn/mark_finder.hpp"

namespace gridpilot::minesweeper {

struct TrialResult {
    LastMove last;
    cv::Mat in_play;         ///< The window as in `last.before`.
    bool moved = false;      ///< Whether any click had an effect.
    bool sound = true;       ///< False if the game went on from a board that no numbers fit.
    bool restarted = false;  ///< A click on the finished board has begun the next game.
    bool lost_on_purpose = false;
    bool took_flags = false;             ///< The game was still running when only mines were left.
    std::optional<LookId> first_opened;  ///< By the first click, on a board that began all covered.
};

/// Plays one game to its end with the looks that are known so far, and adds what it proves to the labels.
///
/// A new look may be a number or an exploded mine. It is taken for a number, but only on trial: the labels
/// keep what follows from a board once the game has answered the next click.
class TrialGame {
public:
    TrialGame(UnlabelledBoard& board, LabelSolver& labels, MarkFinder& marks)
        : board_(&board), labels_(&labels), marks_(&marks) {}

    /// With `lose`, steps on the first mine that it proves, to see what a loss looks like.
    TrialResult play(Point first_click, bool lose);

private:
    struct Move {
        std::vector<Point> cells;
        bool proved_safe = false;
    };

    [[nodiscard]] std::optional<Move> choose_move(const Board& board, bool fits, bool lose);
    void flag_all(const std::vector<Point>& mines);
    [[nodiscard]] bool make(const Move& move);
    [[nodiscard]] bool covers_again(const ClusterGrid& before) const;
    void note_restyled_cells(const ClusterGrid& before, const Move& move);
    [[nodiscard]] bool seems_final(const ClusterGrid& before, const Move& move) const;

    UnlabelledBoard* board_;
    LabelSolver* labels_;
    MarkFinder* marks_;
    Solver solver_ = lenient_solver();
    TrialResult result_;
};

}  // namespace gridpilot::minesweeper
