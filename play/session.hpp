#pragma once

#include <functional>
#include <optional>

#include "play/button_places.hpp"
#include "play/end_dialogs.hpp"
#include "play/game_window.hpp"
#include "play/play_log.hpp"
#include "profiles/controls.hpp"

namespace gridpilot {

class TimeUp : public std::exception {};

/// A window being played or learnt: the one place that gets frames, waits, and sends input. Whatever blocks
/// throws a `stopped` error once the user takes over, and `TimeUp` after the deadline. A window that is out
/// of reach is raised, then the user is asked to, and in the end that is a `platform` error.
class Session {
public:
    /// Asked after a refusal, with a fresh frame: whether the input is still wanted.
    using Retry = std::function<bool(Delivery)>;

    /// All of these must outlive it.
    Session(FrameSource& source, InputSink& sink, Clock& clock, GameWindow& window, PlayLog& log)
        : source_(source), sink_(sink), clock_(clock), window_(window), log_(log) {}

    void set_deadline(std::optional<Time> deadline) { deadline_ = deadline; }

    /// How long each later key, or mouse button, stays down.
    void set_key_hold(std::chrono::milliseconds hold) { key_hold_ = hold; }
    void set_click_hold(std::chrono::milliseconds hold) { click_hold_ = hold; }

    [[nodiscard]] Time now() const { return clock_.now(); }
    [[nodiscard]] GameWindow& window() const { return window_; }
    [[nodiscard]] PlayLog& log() const { return log_; }

    /// The window as it is now; waits while it is minimised. The pixels last until the next grab.
    const Frame& grab();
    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// How old that frame was when it came.
    [[nodiscard]] Duration time_to_grab() const { return time_to_grab_; }
    /// When a grab last had to wait for the window.
    [[nodiscard]] Time shown_since() const { return shown_since_; }
    void watch_only(std::optional<Rect> region) { source_.watch_only(region); }

    void pause(Duration length);
    /// False if the timeout came before the picture may have changed.
    bool wait_for_change(Duration timeout) { return source_.wait_for_change(timeout); }
    /// Grabs, once at least, until the condition holds or the limit has passed, and says which.
    bool wait_until(Duration limit, const std::function<bool()>& condition);

    /// Sends an action that was worked out from the last frame. After a refusal it tries again for as long as
    /// the window keeps its size and `retry` agrees. False if it was not sent.
    bool send(const Action& action, const Retry& retry = {});
    /// The `Retry` of a caller that will decide anew.
    static bool never(Delivery /*refusal*/) { return false; }

    /// Runs a profile's steps, up to the first that is not sent.
    bool run(const Steps& steps, const Geometry& geometry, const Retry& retry = {});

    /// Call the first before each move, and the second on evidence of the end: only a dialog that opens
    /// between the two is the end's.
    void note_game_running() { end_dialogs_.note_running(window_.dialogs()); }
    void note_game_end() { end_dialogs_.note_end(); }
    /// Runs the dialog steps once, if the game's end has opened the topmost dialog, and says whether it has.
    bool answer_dialog(const Controls& controls, const Geometry& geometry);
    /// The same for one dialog after another, each of which may take up to `lateness` to open.
    void close_dialogs(const Controls& controls, const Geometry& geometry, Duration lateness = {});
    /// Returns once no dialog is open. Those that are not the end's are left to the user.
    void wait_out_dialogs(const Controls& controls, const Geometry& geometry);

    /// Moves the pointer off the grid, but not out of the window: some games pause when it leaves.
    void park_pointer(const Geometry& geometry, const Retry& retry);
    /// Call it on asking the user for help: their mouse then stops nothing until the next input.
    void suspend_mouse_stop() { sink_.suspend_mouse_stop(); }
    /// The user's last click or key in the window since the call before.
    [[nodiscard]] std::optional<Action> user_action() { return sink_.user_action(); }

private:
    /// A spell in which the window is out of reach.
    struct Outage {
        std::optional<Time> since;
        std::optional<Time> last_raised;
        bool asked_user = false;
    };

    void check_stop();
    void check_deadline() const;
    bool deliver(Action action, const Retry& retry, std::optional<WindowId> dialog = {});
    bool run_steps(const Steps& steps, const Geometry& geometry, const Retry& retry,
                   std::optional<WindowId> dialog);
    void wait_out(Delivery obstacle, Outage& outage, std::optional<WindowId> dialog = {});

    FrameSource& source_;
    InputSink& sink_;
    Clock& clock_;
    GameWindow& window_;
    PlayLog& log_;
    std::optional<Time> deadline_;
    std::chrono::milliseconds key_hold_{0};
    std::chrono::milliseconds click_hold_{0};
    EndDialogs end_dialogs_;
    ButtonPlaces buttons_;
    Frame frame_;
    Duration time_to_grab_{};
    Time shown_since_;
    Outage refusals_;  ///< Lasts until input goes through, however many callers try.
};

}  // namespace gridpilot
