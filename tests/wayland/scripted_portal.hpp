#pragma once

#include <deque>
#include <mutex>
#include <thread>

#include "platform/wayland/bus.hpp"
#include "profiles/profile.hpp"
#include "tests/support/minefield.hpp"
#include "tests/wayland/session.hpp"
#include "tests/wayland/video_source.hpp"

namespace gridpilot::testing {

/// A desktop with one window of Minesweeper in winemine's look, under a shadow. F2 starts a new game.
struct ScriptedDesktop {
    enum class Answer : std::uint8_t { share, cancel, dialog_stays_open, frozen };

    // What the portal is, and what its user does.
    Answer answer = Answer::share;
    bool allows_input = true;
    bool has_remote_desktop = true;
    bool has_tokens = false;
    bool reports_cursor = true;
    bool shares_monitor = false;
    double pixels = 1;  ///< Of the picture, for each unit of the pointer.
    double echo = 1;    ///< Of the cursor's report, likewise.
    /// A move's first report comes with a picture, and with the window that the pointer was over before.
    bool echoes_early = false;
    Duration lag{};             ///< From a move until it has its effect.
    bool misses_moves = false;  ///< Every other one has no effect.
    bool skips_pictures = false;
    bool cuts_picture = false;  ///< It ends within the window, on the right and at the bottom.

    // What may happen in play.
    Rect cover;                   ///< Another window, in the picture's pixels.
    bool cover_is_on_top = true;  ///< Else a press on the game raises the game.
    bool is_minimised = false;
    bool has_focus = false;
    bool ends_sharing = false;
    bool is_silent = false;  ///< Until the pointer moves, as a still game is.
    RealPoint pointer{-1, -1};
    RealPoint hand;  ///< It adds this to the pointer with each frame.
    std::function<void(ScriptedDesktop&)> after_click = [](ScriptedDesktop&) {};
    std::function<void(ScriptedDesktop&)> after_key = [](ScriptedDesktop&) {};

    // What has happened.
    int dialogs = 0;
    int clicks = 0;
    int wins = 0;
    int strays = 0;  ///< Presses of any button or key that the game did not get.
    int held = 0;
    bool asked_for_input = false;
};

/// The desktop portal on a private bus, with a real PipeWire behind it.
class ScriptedPortal {
public:
    ScriptedPortal(const WaylandSession& session, const ScriptedDesktop& script);

    [[nodiscard]] ScriptedDesktop desktop() const;
    void change(const std::function<void(ScriptedDesktop&)>& changer);

private:
    void serve(const std::stop_token& stop);
    int answer(sd_bus_message* call);
    int answer_property(sd_bus_message* call) const;
    int answer_request(sd_bus_message* call, std::string_view method);
    int answer_input(sd_bus_message* call, std::string_view method);
    void take_due_moves();
    void press_button(int button);
    [[nodiscard]] Point pointed_pixel() const;
    [[nodiscard]] bool game_has_pointer() const;
    VideoSource::Update next_frame(bool wants_picture);

    const WaylandSession& session_;
    mutable std::mutex mutex_;
    ScriptedDesktop desktop_;
    Profile skin_;
    Minefield field_;
    cv::Mat picture_;
    bool has_changed_ = true;
    std::string valid_token_;
    std::deque<std::pair<Time, RealPoint>> late_moves_;
    int tokens_ = 0;
    int moves_ = 0;
    bool is_restored_ = false;
    bool persists_ = false;
    bool is_closed_ = false;
    bool has_early_echo_ = false;
    std::unique_ptr<sd_bus, decltype(&sd_bus_close_unref)> bus_{nullptr, sd_bus_close_unref};
    VideoSource source_;
    std::jthread server_;
};

}  // namespace gridpilot::testing
