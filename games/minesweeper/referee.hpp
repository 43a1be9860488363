#pragma once

#include <optional>
#include <set>

#include "games/minesweeper/plan.hpp"
#include "play/board_feed.hpp"
#include "play/game_result.hpp"

namespace gridpilot::minesweeper {

/// How near a plan comes to a win, if no click of it hits a mine.
enum class Progress : std::uint8_t {
    partial,
    likely_win,  ///< Unless the game wants flags that it does not place, or the count is wrong.
    win,
};

/// Keeps the moves of one game, and says what a picture proves of its end. What it cannot prove is `stopped`.
class Referee {
public:
    /// `certain` says that no click of the plan can hit a mine.
    void note_plan(const Board& board, const Plan& plan, Progress progress, bool certain);
    /// What was sent of that plan.
    void note_batch(const Batch& batch);
    /// The board of that plan had no safe cell left to open.
    void note_cleared() { cleared_ = true; }

    /// The game's end dialog has closed, which may have started the next game.
    void note_dialog_closed(Outcome behind_it);

    /// Whether the board differs from that of the last plan.
    [[nodiscard]] bool has_changed(const Board& now) const { return now != before_; }
    /// Whether the game has answered any batch before the last.
    [[nodiscard]] bool has_answered() const { return answered_; }
    /// How many batches in a row have left this board as it is.
    [[nodiscard]] int batches_ignored(const Board& now) const { return has_changed(now) ? 0 : batches_; }
    /// Whether a cell that was clicked shows a mine, or a flag is crossed out.
    [[nodiscard]] bool shows_hit(const Board& now) const;
    /// Whether a flag has appeared that no click placed, as only after a win.
    [[nodiscard]] bool shows_planted_flag(const Board& now) const;
    /// Whether most of what was open reads as something else, as in a new game or under a pause.
    [[nodiscard]] bool is_replaced(const Board& now) const;

    /// Whether what shows of a board, or else the last move, leaves reason to think that the game is over.
    [[nodiscard]] bool may_be_over(const Board& now) const;

    [[nodiscard]] Outcome with_mines_shown(const Board& now, std::optional<int> mines) const;
    /// Of a board that is hidden, in part or whole. `reads_mines` says whether the profile knows their look.
    [[nodiscard]] Outcome when_hidden(const Board& now, std::optional<int> mines, bool reads_mines) const;
    /// Of a board that is out of sight altogether.
    [[nodiscard]] Outcome when_gone() const {
        return cleared_ && progress_ == Progress::win ? Outcome::won : Outcome::stopped;
    }

private:
    [[nodiscard]] bool any_opened_shows(const Board& now, Cell kind) const;
    [[nodiscard]] bool shows_unread_guess(const Board& now) const;
    [[nodiscard]] bool shows_unfinished(const Board& now) const;
    [[nodiscard]] bool uncovers_more(const Board& now) const;

    Board before_;  ///< The board of the last plan.
    Plan plan_;
    Progress progress_ = Progress::partial;
    bool certain_ = false;
    bool finished_ = false;        ///< All of a plan was sent that ends the game, one way or the other.
    bool marks_repeated_ = false;  ///< A late click may then still take a flag off.
    bool answered_ = false;
    bool cleared_ = false;  ///< By what was seen, or by a whole batch of clicks that were proved safe.
    int batches_ = 0;       ///< Sent for that board.
    std::set<Point> opened_;
    std::set<Point> marked_;
};

}  // namespace gridpilot::minesweeper
