#pragma once

#include "calibration/end_messages.hpp"
#include "games/minesweeper/learn/control_probe.hpp"
#include "games/minesweeper/learn/end_evidence.hpp"
#include "play/game_result.hpp"

namespace gridpilot::minesweeper {

/// What lasts from one game to the next.
struct TrialContext {
    UnlabelledBoard& board;
    LookLabels& labels;
    MoveMaker& moves;
    ControlProbe& probe;
    EndMessages& messages;
    const Profile& settings;
};

/// A picture of a game that was running, and what its moves had shown it to hold.
struct Snapshot {
    cv::Mat pixels;
    Geometry geometry;
    LookBoard board;
};

struct TrialResult {
    Outcome outcome = Outcome::stopped;
    bool answered = false;             ///< Whether any click had an effect.
    bool flooded = false;              ///< Whether any opened more than its own cell.
    bool sound = true;                 ///< False if it came to a board that no numbers fit.
    bool surprised = false;            ///< A cell that was proved safe was a mine.
    bool restarted = false;            ///< The game has begun the next one by itself.
    bool hidden = false;               ///< By something that its end has laid on it.
    bool may_be_running = false;       ///< Only a dialog after a guess speaks for the loss.
    std::optional<Cell> first_opened;  ///< By the first click on a new board.
    std::optional<bool> took_flags;    ///< When only mines were left.
    std::optional<int> mines;          ///< By a win or the counter.
    std::optional<int> shown_mines;    ///< By a loss.
    std::vector<Snapshot> snapshots;   ///< The first, the last and a few between.
    std::vector<Example> end_examples;
    int guesses = 0;
    Duration length{};
};

/// Plays one game to its end with no profile, and adds what it shows to the labels.
///
/// A guess that shows a new look may have opened a number or struck a mine. It is taken for a number, but
/// what follows from that is undone unless the game answers the next click.
class TrialGame {
public:
    TrialGame(const TrialContext& context, GameStart start, std::optional<int> mines);

    /// With `lose`, steps on a mine once the game has shown enough else, to see what a loss looks like.
    /// With `needs_sign`, the numbers alone make no win: the game must show that it is over.
    TrialResult play(Point first_click, bool lose, bool needs_sign);

private:
    bool make_next_move(bool lose);
    [[nodiscard]] std::optional<Decision> decide(const Board& board);
    /// Each of these is false once the game is over. The first two give nothing if they make no move.
    std::optional<bool> probe(const Board& board, const Decision& decision, bool lose);
    std::optional<bool> step_on_mine(const Board& board, const Decision& decision);
    bool open(const std::vector<Point>& cells, bool guess);
    bool take(LastMove move);
    bool is_passing(LastMove& move);
    [[nodiscard]] Snapshot snapshot() const;
    void read_counter();
    [[nodiscard]] bool may_go_on() const;
    void finish_win(const std::vector<Point>& mines, bool is_evident);
    [[nodiscard]] bool has_card();
    void judge(LastMove last);

    TrialContext with_;
    ChangeReader reader_;
    Solver solver_;
    TrialResult result_;
    std::optional<LastMove> last_;  ///< The last that the game answered.
    LabelSolver before_last_;       ///< The labels as they were before it.
    std::vector<Point> guessed_;    ///< Opened by a guess that opened nothing else.
    bool losing_ = false;
    bool needs_sign_ = false;
    int moves_ = 0;
    Time began_;
};

}  // namespace gridpilot::minesweeper
