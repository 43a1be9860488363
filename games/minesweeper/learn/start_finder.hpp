#pragma once

#include "calibration/unlabelled_board.hpp"
#include "games/minesweeper/learn/game_start.hpp"
#include "solver/random.hpp"

namespace gridpilot::minesweeper {

/// Tells when the window shows a game that can be played, and keeps its start.
class StartFinder {
public:
    StartFinder(UnlabelledBoard& board, LookLabels& labels) : board_(&board), labels_(&labels) {}

    /// A new game, or one in play.
    bool shows_any_game();
    /// It may lie elsewhere or have another size, and the board then follows it.
    bool shows_new_game();

    /// The last that was found.
    [[nodiscard]] const GameStart& current() const { return current_.value(); }
    [[nodiscard]] Point choose_first_click();
    /// The current game has answered a click, so later ones can be known by its covered cells.
    void note_answered();

private:
    [[nodiscard]] bool is_like_covered(const GridPicture& picture, Point cell) const;
    [[nodiscard]] bool is_new(const GameStart& start) const;
    [[nodiscard]] bool is_new_opening(const GameStart& start) const;
    bool takes_new_game(const GridPicture& picture);

    UnlabelledBoard* board_;
    LookLabels* labels_;
    std::optional<GameStart> current_;
    std::optional<GameStart> proven_;
    Random random_{1};
};

}  // namespace gridpilot::minesweeper
