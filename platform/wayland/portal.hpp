#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "board/error.hpp"
#include "board/point.hpp"
#include "platform/wayland/bus.hpp"

namespace gridpilot::wayland {

struct PortalRequest {
    bool input = false;         ///< Remote control as well as a picture.
    bool whole_screen = false;  ///< The user may pick a monitor although windows are on offer.
    /// From an earlier session of the same kind; empty to ask for a first one, and nothing for none.
    std::optional<std::string> restore_token;
};

/// What the user has agreed to.
struct Grant {
    std::uint32_t node = 0;  ///< The PipeWire stream.
    bool is_window = false;  ///< Else a monitor.
    bool reports_cursor = false;
    bool input = false;
    std::string restore_token;  ///< Empty where the portal has none.
};

/// A session of the desktop portal: ScreenCast, under RemoteDesktop if input is wanted. It ends with this
/// object, and the desktop then releases whatever is held down.
class Portal {
public:
    /// Returns once the user has answered the desktop's dialog. Throws `NoDesktop` if there is no such
    /// portal, and a `platform` error if it refuses or does not answer.
    explicit Portal(const PortalRequest& wanted);
    Portal(const Portal&) = delete;
    Portal& operator=(const Portal&) = delete;

    [[nodiscard]] const Grant& grant() const { return grant_; }

    /// A socket to PipeWire, which the caller owns.
    [[nodiscard]] int open_pipewire();

    /// Throws `sharing_ended_error` once the desktop has closed the session.
    void check_open();

    // Each waits for its reply, because the portal reorders the calls that it has in hand.
    /// False for a place that the portal rejects.
    bool move_pointer(Point place);
    void move_pointer_by(Point step);
    void set_button(int evdev_code, bool down);
    void set_key(int keysym, bool down);

private:
    [[nodiscard]] Message call(const Message& message);
    [[nodiscard]] std::uint32_t property(const char* interface, const char* name);
    /// Makes a call that is answered later by a signal, and gives the results.
    Message request(const Message& message, Duration limit);
    void create_session(const char* interface);
    void select(const char* interface, const char* method,
                const std::map<std::string, std::uint32_t>& options,
                const std::optional<std::string>& restore_token);
    void read_grant(const Message& results);
    void notify(const char* method, int code, bool down);

    std::map<std::string, Message> responses_;  ///< By their request's path.
    std::string session_;
    bool closed_ = false;
    Grant grant_;
    Bus bus_;
};

/// The desktop does not say whether the user stopped it or the window closed.
Error sharing_ended_error();

}  // namespace gridpilot::wayland
