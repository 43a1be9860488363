#pragma once

#include "play/player.hpp"

namespace gridpilot::minesweeper {

/// What happens between games: the game's own dialogs, and the steps to a new board.
class Restarter {
public:
    explicit Restarter(const PlayContext& context)
        : session_(context.session), tracker_(context.tracker), options_(context.options) {}

    /// As `Player::open_game`.
    bool open_game();

    /// Notes a time no earlier than when the game laid its mines.
    void note_mines_laid(Time time) { mines_laid_ = time; }
    void note_finished() { finished_ = tracker_.board(); }

    /// Runs the steps for a message that hides the board, if one may, and says whether the board is back.
    bool close_message();

    /// Each may take up to `lateness` to open.
    void close_dialogs(Duration lateness = {});

private:
    void examine_first_game();
    /// Returns once a new board has replaced the finished one. Restart steps go only to a game that is seen.
    void replace_finished();
    bool run_restart(bool is_repeat);
    [[nodiscard]] bool shows_new_board();
    /// Runs the steps that make a new board ready for its first click.
    void start();
    [[nodiscard]] const Controls& controls() const { return tracker_.profile().controls; }

    Session& session_;
    BoardTracker& tracker_;
    const PlayOptions& options_;
    std::optional<Board> finished_;  ///< The last game's final board.
    Time mines_laid_;
    std::string title_ = session_.window().title();  ///< Under another, the keys might go to another page.
};

}  // namespace gridpilot::minesweeper
