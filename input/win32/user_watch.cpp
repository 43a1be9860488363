#include "input/win32/user_watch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/error.hpp"

namespace gridpilot::win32 {
namespace {

constexpr std::size_t own_places_kept = 256;

/// A hook is given no pointer of ours, but runs on the thread that set it.
thread_local UserWatch* this_threads_watch = nullptr;

using Window = std::unique_ptr<std::remove_pointer_t<HWND>, decltype(&DestroyWindow)>;

/// A touch in a program that handles touch itself, as browsers do, never becomes a mouse event. The window
/// gets WM_INPUT for each, wherever it falls.
Window listen_to_touch_screens() {
    Window listener(
        CreateWindowExW(0, L"STATIC", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr),
        DestroyWindow);
    constexpr USHORT digitizers = 0x0D;
    constexpr USHORT touch_screen = 0x04;
    const RAWINPUTDEVICE devices{digitizers, touch_screen, RIDEV_INPUTSINK, listener.get()};
    RegisterRawInputDevices(&devices, 1, sizeof devices);
    return listener;
}

/// Empty for a key that starts no game.
std::string name_of_key(DWORD code) {
    if (code >= VK_F1 && code <= VK_F12) return "F" + std::to_string(code - VK_F1 + 1);
    if (code >= '0' && code <= 'Z') return {static_cast<char>(code)};
    return code == VK_RETURN ? "Return" : code == VK_SPACE ? "Space" : "";
}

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
    // Windows removes a hook, without a word, that once answers late.
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
    MSG message;
    PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);  // Creates the queue that WM_QUIT will go to.
    using Hook = std::unique_ptr<std::remove_pointer_t<HHOOK>, decltype(&UnhookWindowsHookEx)>;
    const HMODULE program = GetModuleHandleW(nullptr);
    const Hook mouse(SetWindowsHookExW(WH_MOUSE_LL, on_mouse, program, 0), UnhookWindowsHookEx);
    const Hook keys(SetWindowsHookExW(WH_KEYBOARD_LL, on_key, program, 0), UnhookWindowsHookEx);
    const Window listener = listen_to_touch_screens();
    hooked.set_value(mouse && keys);
    while (mouse && keys && GetMessageW(&message, nullptr, 0, 0) > 0) {
        if (message.message == WM_INPUT) note_touch();
        DispatchMessageW(&message);
    }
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
    strayed_to_.reset();
    if (event.dwExtraInfo == own_input_mark) {
        own_places_.push_back(pixel);
        if (own_places_.size() > own_places_kept) own_places_.pop_front();
        return;
    }
    // Programs inject a move on the spot to refresh their hover state, and it may come a few clicks late.
    const bool injected_move = message == WM_MOUSEMOVE && (event.flags & LLMHF_INJECTED) != 0;
    if (injected_move && std::ranges::count(own_places_, pixel) > 0) return;
    activity_.clicked |= message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN ||
                         message == WM_MBUTTONDOWN || message == WM_XBUTTONDOWN;
    // Under Wine the user's pointer stays where they left it, while ours moves about.
    const Point from_own_place = pixel - std::exchange(users_pointer_, pixel);
    if (std::hypot(from_own_place.x, from_own_place.y) < std::hypot(moved.x, moved.y)) moved = from_own_place;
    activity_.moved = {activity_.moved.x + moved.x, activity_.moved.y + moved.y};
}

void UserWatch::note_key(const KBDLLHOOKSTRUCT& event) {
    if (event.dwExtraInfo == own_input_mark) return;
    const std::scoped_lock lock(mutex_);
    const bool down = (event.flags & LLKHF_UP) == 0;
    if (event.vkCode == VK_LCONTROL || event.vkCode == VK_RCONTROL) control_down_ = down;
    activity_.escape |= down && event.vkCode == VK_ESCAPE;
    activity_.ctrl_c |= down && control_down_ && event.vkCode == 'C';
    if (std::optional<Key> key = down ? parse_key(name_of_key(event.vkCode)) : std::nullopt) {
        key->ctrl = control_down_;
        activity_.key = key;
    }
}

void UserWatch::note_touch() {
    const std::scoped_lock lock(mutex_);
    activity_.clicked = true;
}

/// Some touchpads move the cursor without calling the hook. A single jump does not count, since programs make
/// those: a dialog may put the cursor on its button.
void UserWatch::note_unhooked_travel() {
    POINT cursor{};
    if (!GetCursorPos(&cursor)) return;
    const Point pixel{cursor.x, cursor.y};
    if (pixel == pointer_) return strayed_to_.reset();
    const Point moved = pixel - std::exchange(strayed_to_, pixel).value_or(pixel);
    activity_.moved = {activity_.moved.x + moved.x, activity_.moved.y + moved.y};
}

UserActivity UserWatch::take() {
    const std::scoped_lock lock(mutex_);
    note_unhooked_travel();
    return std::exchange(activity_, {});
}

}  // namespace gridpilot::win32
