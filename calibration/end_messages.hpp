#pragma once

#include "calibration/unlabelled_board.hpp"

namespace gridpilot {

/// Closes what a game's end has opened, and notes in `controls` what did it.
class EndMessages {
public:
    EndMessages(UnlabelledBoard& board, Controls& controls, bool in_browser)
        : board_(&board), controls_(&controls), in_browser_(in_browser) {}

    /// Whether a browser has dimmed the page, as for `alert()`.
    [[nodiscard]] bool dims_page() const;

    /// Closes such messages, one after the other, and says whether there was one.
    bool close_messages();

    /// Those, and the dialogs of the game's end. It waits for the user to close any other dialog.
    void close_all();

    /// For a dialog that may be anyone's, to which only Escape is safe. False if it stays.
    bool cancel_dialog();

private:
    UnlabelledBoard* board_;
    Controls* controls_;
    bool in_browser_;
    std::optional<GridPicture> stayed_dim_;  ///< Under Escape: it is the page's own doing.
};

}  // namespace gridpilot
