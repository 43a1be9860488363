#pragma once

#include <functional>

#include "calibration/end_messages.hpp"

namespace gridpilot {

/// The steps for what the user says starts a new game; none if they have not.
Steps restart_steps(const std::optional<Action>& given, const Geometry& geometry);

/// F5, and time for the page to load.
Steps reload_steps();

/// Finds by trial how to start a game's next board, notes it in `controls`, and then repeats what worked.
class RestartSearch {
public:
    using Check = std::function<bool()>;

    /// `given` is the user's own answer, and is then the only one tried.
    RestartSearch(UnlabelledBoard& board, EndMessages& messages, Controls& controls, Steps given,
                  bool in_browser);

    /// Gets from a finished game to a picture that `is_new_game` accepts. Throws `GameOutOfReach` if a step
    /// leads to another page, or opens a dialog that stays.
    bool restart(const Check& is_new_game);

    /// Asks the user to start a new game, and takes the keys and clicks that they do it with.
    bool watch_user(const Check& is_new_game);

    /// Rules out the way last found, which dealt the same board again.
    void reject();

private:
    enum class Effect : std::uint8_t { none, new_game, other };

    bool search(Steps path, const Check& is_new_game);
    Effect attempt(const Steps& steps, Duration patience, const Check& is_new_game);
    bool await_new_game(Duration patience, const Check& is_new_game);
    [[nodiscard]] Steps candidates() const;

    UnlabelledBoard* board_;
    EndMessages* messages_;
    Controls* controls_;
    Steps given_;
    bool in_browser_;
    Steps rejected_;
    bool shortened_ = false;
};

}  // namespace gridpilot
