#pragma once

#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <thread>

#include "input/input_device.hpp"
#include "platform/win32/win32.hpp"

namespace gridpilot::win32 {

/// Follows all input but gridpilot's own, through low-level hooks: touchpads, key remappers and remote
/// control inject theirs too. The hooks have a thread of their own, because all input on the desktop waits
/// for them.
class UserWatch {
public:
    /// Throws a `platform` error if the hooks are refused.
    UserWatch();
    ~UserWatch();
    UserWatch(const UserWatch&) = delete;
    UserWatch& operator=(const UserWatch&) = delete;

    /// Since the last call.
    UserActivity take();

private:
    static LRESULT CALLBACK on_mouse(int code, WPARAM message, LPARAM details);
    static LRESULT CALLBACK on_key(int code, WPARAM message, LPARAM details);

    void run_hooks(std::promise<bool>& hooked);
    void note_mouse(WPARAM message, const MSLLHOOKSTRUCT& event);
    void note_key(const KBDLLHOOKSTRUCT& event);
    void note_touch();
    void note_unhooked_travel();

    std::mutex mutex_;
    UserActivity activity_;
    Point pointer_ = cursor_position();
    std::optional<Point> strayed_to_;  ///< Where the cursor was last found, if no event put it there.
    Point users_pointer_ = pointer_;
    std::deque<Point> own_places_;  ///< Of our latest events.
    bool control_down_ = false;
    DWORD thread_id_ = 0;
    std::thread thread_;
};

}  // namespace gridpilot::win32
