#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/action.hpp"
#include "board/cell.hpp"
#include "capture/frame_source.hpp"
#include "input/input_sink.hpp"
#include "play/game_result.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

/// What a player decided on seeing a frame, in cells.
struct Plan {
    // Minesweeper, in the order in which they are clicked.
    std::vector<Point> unflag;
    std::vector<Point> flag;
    std::vector<Point> chord;  ///< Numbers whose covered neighbours all open at one click.
    std::vector<Point> open;
    bool guess = false;

    std::string moves;     ///< Snake: "RRUL".
    bool stopgap = false;  ///< Snake: the worker's plan was late, so these moves fill in.

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// Hears what a player sees, decides and does, on the player's thread; this one keeps nothing. A player's
/// plans depend only on its options and on the frames told here, which is what lets a recording be replayed.
class PlayLog {
public:
    virtual ~PlayLog() = default;

    /// Before each game's first frame, and whenever the board has moved or changed its size.
    virtual void board_found(const Detection& /*detection*/) {}

    /// A frame that the player goes by, and what it read there. The pixels are valid only during the call.
    virtual void saw(const Frame& /*frame*/, const Board& /*board*/) {}

    /// The plan adopted at the last frame.
    virtual void planned(const Plan& /*plan*/) {}

    /// A replay answers with `stopgap` of the plan recorded at the last frame: pixels cannot tell it.
    [[nodiscard]] virtual bool was_stopgap() const { return false; }

    virtual void sent(const Action& /*action*/) {}

    virtual void game_ended(const GameResult& /*result*/) {}

    virtual void refused(const Action& /*action*/, Delivery /*why*/) {}

    /// Only to a replay, which draws it: a snake's head, then the cells that it means to enter.
    virtual void steering(const std::vector<Point>& /*route*/) {}

    /// A recording keeps too little of the window to search. So a replay answers with where the board is in
    /// the next frame, if it was found anew for that frame.
    [[nodiscard]] virtual std::optional<Detection> next_detection() const { return std::nullopt; }

    /// A replay answers with what was read in the last frame, if that frame was masked for privacy.
    [[nodiscard]] virtual std::optional<Board> masked_reading() const { return std::nullopt; }
};

}  // namespace gridpilot
