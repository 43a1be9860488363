#pragma once

#include <future>
#include <mutex>
#include <thread>

#include "input/input_device.hpp"
#include "platform/win32/win32.hpp"

namespace gridpilot::win32 {

/// Follows the real mouse and keyboard through low-level hooks, which mark injected input. They have a thread
/// of their own, because all input on the desktop waits for them.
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

    std::mutex mutex_;
    UserActivity activity_;
    Point pointer_ = cursor_position();
    Point users_pointer_ = pointer_;
    bool control_down_ = false;
    DWORD thread_id_ = 0;
    std::thread thread_;
};

}  // namespace gridpilot::win32
