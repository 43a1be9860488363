#pragma once

#include <functional>

#include "calibration/end_messages.hpp"

namespace gridpilot {

/// The steps for what the user says starts a new game; none if they have not.
Steps restart_steps(const std::optional<Action>& given, const Geometry& geometry);

/// F5, and time for the page to load.
Steps reload_steps();

/// The same clicks, in the cells of another grid.
Steps steps_tied_to(const Geometry& board, Steps steps, const Geometry& from);

/// Finds by trial how to start a game's next board, notes it in `controls`, and then repeats what worked.
class RestartSearch {
public:
    using Check = std::function<bool()>;

    /// `given` is the user's own answer, and is then the only one tried.
    RestartSearch(UnlabelledBoard& board, EndMessages& messages, Controls& controls, Steps given,
                  bool in_browser);

    /// For a game that runs by itself, and so cannot be left to come to rest. It is called as soon as a step
    /// has gone out, with the time that the step may need, and says whether a game has begun.
    using Watch = std::function<bool(const Step& last, Duration patience)>;
    void set_watch(Watch watch) { watch_ = std::move(watch); }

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
    bool run_and_watch(Steps steps);
    [[nodiscard]] Steps candidates();

    UnlabelledBoard* board_;
    EndMessages* messages_;
    Controls* controls_;
    Steps given_;
    bool in_browser_;
    Watch watch_;
    Steps rejected_;
    Steps bare_words_;  ///< The clicks on labels that have no frame.
    bool shortened_ = false;
};

}  // namespace gridpilot
