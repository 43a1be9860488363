#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "board/error.hpp"
#include "capture/frame_source.hpp"
#include "input/input_sink.hpp"
#include "platform/clock.hpp"
#include "play/play_log.hpp"
#include "profiles/controls.hpp"

namespace gridpilot {

enum class Fault : std::uint8_t { out_of_reach, no_effect, blank_capture };

/// What a player needs of the game's window beyond its pixels. This one suits a replay, which has no window.
class GameWindow {
public:
    virtual ~GameWindow() = default;

    /// Whether one of the game's own dialog windows is open.
    [[nodiscard]] virtual bool has_dialog() { return false; }

    /// Asks for the window to be restored, raised and focused. The system may refuse.
    virtual void bring_forward() {}

    /// A browser's changes as soon as it switches tabs, before the picture does.
    [[nodiscard]] virtual std::string title() { return {}; }

    /// The error for a fault, with its likely cause.
    [[nodiscard]] virtual Error explain(Fault fault);
};

/// All that a player touches of the world. Nothing here is owned.
struct Stage {
    FrameSource& source;
    InputSink& sink;
    Clock& clock;
    PlayLog& log;
    GameWindow& window;

    /// Each grab gives the next frame that a player told its log, or the next screenshot, and throws when
    /// there is none. So a player grabs once for each frame that it tells, and waits for nothing.
    bool recorded = false;

    /// Performs an action, and tells the log if it was sent.
    [[nodiscard]] Delivery send(const Action& action, const Rect& client) const;

    /// Runs a profile's steps up to the first that cannot be delivered.
    [[nodiscard]] Delivery run(const Steps& steps, const Geometry& geometry, const Rect& client) const;

    /// Sleeps, but throws as soon as the user takes over.
    void pause(Duration length) const;
};

/// Gets a covered, minimised or unfocused game back: raises it, then asks the user to, then gives up.
class Recovery {
public:
    explicit Recovery(const Stage& stage) : stage_(stage) {}

    /// Call it each time that the game is out of reach, and then look again. Pauses briefly. Throws a
    /// `platform` error once the game has been out of reach for too long.
    void wait_out(Delivery obstacle);

    /// Call it when input has gone through.
    void reset();

private:
    Stage stage_;
    std::optional<Time> since_;
    std::optional<Time> last_raised_;
    bool asked_user_ = false;
};

}  // namespace gridpilot
