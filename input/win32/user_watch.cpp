#include "input/win32/user_watch.hpp"

#include <cmath>
#include <utility>

#include "board/error.hpp"

namespace gridpilot::win32 {
namespace {

/// A hook is given no pointer of ours, but runs on the thread that set it.
thread_local UserWatch* this_threads_watch = nullptr;

}  // namespace

UserWatch::UserWatch() {
    std::promise<bool> hooked;
    std::future<bool> answer = hooked.get_future();
    thread_ = std::thread([this, promise = std::move(hooked)]() mutable { run_hooks(promise); });
    if (answer.get()) return;
    thread_.join();
    throw Error(
        ExitCode::platform,
        "Windows will not let gridpilot watch the mouse and keyboard, so you could not stop the play; "
        "allow it in your security software, or use `hint`, which sends no input.");
}

UserWatch::~UserWatch() {
    PostThreadMessageW(thread_id_, WM_QUIT, 0, 0);
    thread_.join();
}

void UserWatch::run_hooks(std::promise<bool>& hooked) {
    this_threads_watch = this;
    thread_id_ = GetCurrentThreadId();
    MSG message;
    PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);  // Creates the queue that WM_QUIT will go to.
    using Hook = std::unique_ptr<std::remove_pointer_t<HHOOK>, decltype(&UnhookWindowsHookEx)>;
    const HMODULE program = GetModuleHandleW(nullptr);
    const Hook mouse(SetWindowsHookExW(WH_MOUSE_LL, on_mouse, program, 0), UnhookWindowsHookEx);
    const Hook keys(SetWindowsHookExW(WH_KEYBOARD_LL, on_key, program, 0), UnhookWindowsHookEx);
    hooked.set_value(mouse && keys);
    while (mouse && keys && GetMessageW(&message, nullptr, 0, 0) > 0) DispatchMessageW(&message);
}

LRESULT CALLBACK UserWatch::on_mouse(int code, WPARAM message, LPARAM details) {
    if (code == HC_ACTION)
        this_threads_watch->note_mouse(message, *reinterpret_cast<MSLLHOOKSTRUCT*>(details));
    return CallNextHookEx(nullptr, code, message, details);
}

LRESULT CALLBACK UserWatch::on_key(int code, WPARAM message, LPARAM details) {
    if (code == HC_ACTION) this_threads_watch->note_key(*reinterpret_cast<KBDLLHOOKSTRUCT*>(details));
    return CallNextHookEx(nullptr, code, message, details);
}

void UserWatch::note_mouse(WPARAM message, const MSLLHOOKSTRUCT& event) {
    const std::scoped_lock lock(mutex_);
    const Point pixel{event.pt.x, event.pt.y};
    Point moved = pixel - std::exchange(pointer_, pixel);
    if ((event.flags & LLMHF_INJECTED) != 0) return;
    activity_.clicked |= message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN;
    // Under Wine the user's pointer stays where they left it, while ours moves about.
    const Point from_own_place = pixel - std::exchange(users_pointer_, pixel);
    if (std::hypot(from_own_place.x, from_own_place.y) < std::hypot(moved.x, moved.y)) moved = from_own_place;
    activity_.moved = {activity_.moved.x + moved.x, activity_.moved.y + moved.y};
}

void UserWatch::note_key(const KBDLLHOOKSTRUCT& event) {
    if ((event.flags & LLKHF_INJECTED) != 0) return;
    const std::scoped_lock lock(mutex_);
    const bool down = (event.flags & LLKHF_UP) == 0;
    if (event.vkCode == VK_LCONTROL || event.vkCode == VK_RCONTROL) control_down_ = down;
    activity_.escape |= down && event.vkCode == VK_ESCAPE;
    activity_.ctrl_c |= down && control_down_ && event.vkCode == 'C';
}

UserActivity UserWatch::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(activity_, {});
}

}  // namespace gridpilot::win32
