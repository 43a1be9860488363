#include "games/minesweeper/unread_cells.hpp"

#include <fmt/format.h>

#include "board/text.hpp"
#include "games/minesweeper/new_looks.hpp"

namespace gridpilot::minesweeper {

Error unread_cells_error(const Eyes& eyes) {
    const std::vector<Miss>& misses = eyes.reading().misses;
    if (misses.empty()) return vanished_board_error();
    const std::string others = misses.size() > 1 ? fmt::format(" and {} more", misses.size() - 1) : "";
    return {
        ExitCode::no_board,
        fmt::format("The cell at {} (nearest to `{}`){} could not be read; uncover the board if something "
                    "hides it, or else teach the look: {}.",
                    to_text(misses[0].cell), name_of(misses[0].nearest), others,
                    save_unread_cell(eyes.frame().pixels, eyes.detection(), misses[0].cell))};
}

Error vanished_board_error() {
    return {ExitCode::no_board,
            "The board has left the game's window; bring all of it back into view and run gridpilot again."};
}

}  // namespace gridpilot::minesweeper
