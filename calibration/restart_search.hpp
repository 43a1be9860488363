#pragma once

#include <functional>

#include "calibration/unlabelled_board.hpp"

namespace gridpilot {

/// The steps for what the user says starts a new game; none if they have not.
Steps restart_steps(const std::optional<Action>& given, const Geometry& geometry);

/// Finds by trial how to close a game's dialogs and start its next game, and then repeats what worked.
class RestartSearch {
public:
    /// `given` is the user's own answer, and is then the only one tried. In a browser, Ctrl+N and Ctrl+R are
    /// not the game's keys.
    RestartSearch(UnlabelledBoard& board, Steps given, bool in_browser);

    /// Closes the dialogs of the game's end, one after the other, and waits for the user to close any other.
    void close_dialogs();

    /// Gets from a finished game to a picture that `is_new_game` accepts. `in_play` is the window before the
    /// end. With none, it is not known to be a game, and the search stops at the first surprise. Throws
    /// `GameOutOfReach` if a step takes the board away.
    bool restart(const std::function<bool()>& is_new_game, const cv::Mat& in_play);

    /// Takes steps that were seen to work without a search.
    void adopt(const Steps& steps) { controls_.restart = steps; }

    /// Rules out the way last found, which dealt the same board again.
    void reject();

    [[nodiscard]] const Controls& controls() const { return controls_; }

private:
    enum class Effect : std::uint8_t { none, new_game, other };

    void cancel_dialog();
    Effect attempt(const Steps& steps, Duration patience, const std::function<bool()>& is_new_game);
    [[nodiscard]] Steps candidates(const cv::Mat& in_play) const;
    [[nodiscard]] bool clears_the_view(const Step& step) const;

    UnlabelledBoard* board_;
    Steps given_;
    bool in_browser_;
    Controls controls_;
    Steps rejected_;
};

}  // namespace gridpilot
