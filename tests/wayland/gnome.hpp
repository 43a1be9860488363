#pragma once

#include "platform/wayland/bus.hpp"
#include "platform/wayland/stream.hpp"
#include "tests/wayland/session.hpp"

namespace gridpilot::testing {

/// A private GNOME, and its user. The user works through Mutter's own interface, which asks for no consent
/// and which the product therefore never calls.
class Gnome : public WaylandSession {
public:
    /// The monitor has 1280x800 logical pixels at any scale.
    explicit Gnome(double scale = 1);

    enum class Answer : std::uint8_t { share_and_allow_input, share, cancel };

    /// Waits for the portal's dialog, and picks its first window.
    void answer_dialog(Answer answer = Answer::share_and_allow_input);

    /// Runs a program that opens a native window, and returns once that shows.
    [[nodiscard]] std::unique_ptr<Process> open_window(const std::vector<std::string>& command,
                                                       Environment options = {});

    /// What the monitor shows. Watching slows the desktop, so it lasts only until `stop_watching`.
    [[nodiscard]] cv::Mat screen();
    void stop_watching() { stream_.reset(); }

    /// In the monitor's pixels.
    void move_mouse_to(Point pixel);
    void nudge_mouse(Point step);
    void click();
    /// Presses evdev's keys in turn, and releases them.
    void press(const std::vector<std::uint32_t>& chord);

private:
    template <typename... Values>
    wayland::Message call(const wayland::Method& method, const char* types, Values... values);
    template <typename... Values>
    void send(const char* method, const char* types, Values... values);
    void set_scale();
    void take_control();
    [[noreturn]] void fail(const std::string& problem);
    void click_until(Point pixel, const std::function<bool()>& has_worked);

    double scale_;
    wayland::Bus bus_;
    std::string control_;  ///< The paths of Mutter's session and stream.
    std::string cast_;
    std::uint32_t node_ = 0;
    std::optional<wayland::Stream> stream_;
};

}  // namespace gridpilot::testing
