#pragma once

#include <functional>
#include <memory>

#include "capture/frame_source.hpp"
#include "input/input_device.hpp"
#include "input/input_sink.hpp"
#include "platform/desktop.hpp"

namespace gridpilot {

/// What the guard can find out on a desktop.
struct GuardChecks {
    bool position = false;    ///< Where a window is on the screen.
    bool stacking = false;    ///< Which window a click would reach.
    bool focus = false;       ///< Which window a key would reach.
    bool user_input = false;  ///< The user's own input, apart from what is injected.
};

/// One desktop's windows, capture and input. It must outlive all that is opened on it.
struct Backend {
    std::string_view name;
    std::unique_ptr<Desktop> desktop;
    /// Frames of one window's client area.
    std::function<std::unique_ptr<FrameSource>(WindowId)> capture;
    /// Throws a `platform` error if the system cannot inject input, or cannot tell it from the user's.
    std::function<std::unique_ptr<InputDevice>()> open_input;
    GuardChecks checks;
    Clock* clock = &steady_clock();
    /// The user accepts that a click goes to whichever window is at its place.
    bool allows_whole_screen = false;
    /// The user has just picked its one window, in the desktop's own dialog.
    bool window_was_picked = false;
    /// Call it once a game has been found, so that the next run need not ask for its window.
    std::function<void()> remember_window = [] {};

    /// Throws a `platform` error if the user could not stop it, or a click might go to any window.
    [[nodiscard]] std::unique_ptr<InputDevice> checked_input() const;
    /// The same, behind the guard, once the system lets input through to the game.
    [[nodiscard]] std::unique_ptr<InputSink> guarded_input(WindowId game) const;

    /// A copy of what a window shows; empty if that cannot be had, as when it is minimised or has just
    /// closed.
    [[nodiscard]] cv::Mat snapshot(WindowId window) const;
};

}  // namespace gridpilot
