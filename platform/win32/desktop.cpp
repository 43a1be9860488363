#include "platform/win32/desktop.hpp"

#include <algorithm>
#include <array>

#include "platform/file_dialogs.hpp"
#include "platform/win32/win32.hpp"
// After windows.h, which it needs.
#include <dlgs.h>
#include <mmsystem.h>

namespace gridpilot::win32 {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Otherwise Windows scales our coordinates and pictures, and clicks miss. Each call is older than the last.
void use_physical_pixels() {
    auto* const by_context =
        optional_function<BOOL WINAPI(HANDLE)>(L"user32", "SetProcessDpiAwarenessContext");
    if (by_context != nullptr && by_context(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2)) return;
    constexpr int per_monitor = 2;
    auto* const by_level = optional_function<HRESULT WINAPI(int)>(L"shcore", "SetProcessDpiAwareness");
    if (by_level != nullptr && SUCCEEDED(by_level(per_monitor))) return;
    SetProcessDPIAware();
}

/// By default every sleep is rounded up to 16 ms. This lasts until the process ends.
void use_fine_timers() {
    timeBeginPeriod(1);
    // Windows 11 ignores that while our own window is covered, as the terminal is by the game, unless told
    // not to.
    struct PowerThrottling {
        ULONG version = 1;
        ULONG controlled = 4;  // PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION
        ULONG turned_on = 0;
    } throttling;
    constexpr int process_power_throttling = 4;
    auto* const set =
        optional_function<BOOL WINAPI(HANDLE, int, void*, DWORD)>(L"kernel32", "SetProcessInformation");
    if (set != nullptr) set(GetCurrentProcess(), process_power_throttling, &throttling, sizeof throttling);
}

/// Topmost first, less the tooltips, shadows and overlays that are windows only in name.
std::vector<HWND> ordinary_windows() {
    std::vector<HWND> all;
    const auto collect = [](HWND window, LPARAM list) -> BOOL {
        reinterpret_cast<std::vector<HWND>*>(list)->push_back(window);
        return TRUE;
    };
    EnumWindows(collect, reinterpret_cast<LPARAM>(&all));
    std::erase_if(all, [](HWND window) {
        const LONG style = GetWindowLongW(window, GWL_STYLE);
        if ((style & WS_VISIBLE) == 0 || ((style & WS_MINIMIZE) == 0 && !is_shown(window))) return true;
        const bool captioned = (style & WS_CAPTION) == WS_CAPTION;
        return !captioned &&
               (GetWindowLongW(window, GWL_EXSTYLE) & (WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE)) != 0;
    });
    return all;
}

std::string text_from(int(WINAPI* read)(HWND, LPWSTR, int), HWND window) {
    std::array<wchar_t, 512> text{};
    const int length = read(window, text.data(), static_cast<int>(text.size()));
    return to_utf8({text.data(), static_cast<std::size_t>(length)});
}

bool is_owned_by(HWND dialog, HWND owner) {
    while ((dialog = GetWindow(dialog, GW_OWNER)) != nullptr) {
        if (dialog == owner) return true;
    }
    return false;
}

/// The dialogs that open, save and print all hold one of the shell's views, whatever their language.
bool holds_file_list(HWND dialog) {
    const auto look = [](HWND child, LPARAM found) -> BOOL {
        constexpr std::array views{"SHELLDLL_DefView", "DUIViewWndClassName", "NamespaceTreeControl",
                                   "ExplorerBrowserControl", "SHBrowseForFolder ShellNameSpace Control"};
        if (std::ranges::count(views, text_from(GetClassNameW, child)) == 0) return TRUE;
        *reinterpret_cast<bool*>(found) = true;
        return FALSE;
    };
    bool found = false;
    EnumChildWindows(dialog, look, reinterpret_cast<LPARAM>(&found));
    // The older kinds also have a list of files and a field for the name, under numbers that are fixed.
    const auto has = [dialog](int control) { return GetDlgItem(dialog, control) != nullptr; };
    return found || (has(lst1) && (has(edt1) || has(cmb13)));
}

/// An open menu, or a window being dragged, takes all input.
bool input_held() {
    GUITHREADINFO foreground{.cbSize = sizeof foreground};
    return GetGUIThreadInfo(0, &foreground) && (foreground.flags & (GUI_INMENUMODE | GUI_INMOVESIZE)) != 0;
}

DWORD process_of(HWND window) {
    DWORD process_id = 0;
    GetWindowThreadProcessId(window, &process_id);
    return process_id;
}

/// The picture that comes before the sign-in screen is a program like any other.
bool lock_picture_shows() {
    const Handle process(
        OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, process_of(GetForegroundWindow())),
        CloseHandle);
    std::array<wchar_t, MAX_PATH> path{};
    DWORD length = MAX_PATH;
    return process && QueryFullProcessImageNameW(process.get(), 0, path.data(), &length) &&
           std::wstring_view(path.data(), length).ends_with(L"\\LockApp.exe");
}

/// A process that refuses the question has higher rights than the one that asks.
bool is_elevated(DWORD process_id) {
    const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, process_id), CloseHandle);
    HANDLE opened = nullptr;
    if (!process || !OpenProcessToken(process.get(), TOKEN_QUERY, &opened)) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    const Handle token(opened, CloseHandle);
    TOKEN_ELEVATION elevation{};
    DWORD bytes = 0;
    return GetTokenInformation(token.get(), TokenElevation, &elevation, sizeof elevation, &bytes) &&
           elevation.TokenIsElevated != 0;
}

class Win32Desktop final : public Desktop {
public:
    std::vector<WindowInfo> windows() override {
        std::vector<WindowInfo> found;
        for (const HWND handle : ordinary_windows()) {
            if (auto info = window(id_of(handle))) found.push_back(std::move(*info));
        }
        return found;
    }

    std::optional<WindowInfo> window(WindowId id) override {
        const HWND handle = handle_of(id);
        const auto client = client_area(handle);
        if (!client) return std::nullopt;
        return WindowInfo{id, text_from(GetWindowTextW, handle), text_from(GetClassNameW, handle), *client,
                          !is_shown(handle)};
    }

    std::optional<Rect> shown_at(WindowId id) override {
        return is_shown(handle_of(id)) ? client_area(handle_of(id)) : std::nullopt;
    }

    std::string title(WindowId id) override { return text_from(GetWindowTextW, handle_of(id)); }

    std::vector<WindowInfo> dialogs_of(WindowId id) override {
        std::vector<WindowInfo> dialogs;
        for (const HWND handle : ordinary_windows()) {
            if (!is_owned_by(handle, handle_of(id))) continue;
            auto info = window(id_of(handle));
            if (!info || info->minimised) continue;
            info->file_dialog = holds_file_list(handle) || named_as_file_dialog(*info);
            dialogs.push_back(std::move(*info));
        }
        return dialogs;
    }

    std::optional<WindowId> focused_window() override {
        const HWND foreground = GetForegroundWindow();
        if (foreground == nullptr || input_held()) return std::nullopt;
        return id_of(foreground);
    }

    std::optional<WindowId> window_at(Point pixel) override {
        const POINT point{pixel.x, pixel.y};
        if (MonitorFromPoint(point, MONITOR_DEFAULTTONULL) == nullptr || input_held()) return std::nullopt;
        const HWND top = GetAncestor(WindowFromPoint(point), GA_ROOT);
        return top == nullptr ? std::nullopt : std::optional(id_of(top));
    }

    void bring_forward(WindowId id) override {
        // Asynchronously, so that a frozen game cannot hold us up.
        const HWND handle = handle_of(id);
        if (IsIconic(handle)) ShowWindowAsync(handle, SW_RESTORE);
        SetWindowPos(handle, HWND_TOP, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE | SWP_ASYNCWINDOWPOS);
        const HWND target = IsWindowEnabled(handle) ? handle : GetLastActivePopup(handle);
        if (SetForegroundWindow(target)) return;
        // The program that sent the last input may take the foreground. This event moves and presses nothing.
        INPUT nothing{.type = INPUT_MOUSE};
        nothing.mi.dwExtraInfo = own_input_mark;
        SendInput(1, &nothing, sizeof nothing);
        SetForegroundWindow(target);
    }

    std::optional<std::string_view> held_modifier() override {
        if (is_key_down(VK_RMENU) && is_key_down(VK_LCONTROL)) return "AltGr";  // It sends both.
        if (is_key_down(VK_CONTROL)) return "Ctrl";
        if (is_key_down(VK_MENU)) return "Alt";
        if (is_key_down(VK_LWIN) || is_key_down(VK_RWIN)) return "Super";
        if (is_key_down(VK_SHIFT)) return "Shift";
        return std::nullopt;
    }

    std::optional<Mouse> mouse() override {
        return Mouse{cursor_position(),
                     is_key_down(VK_LBUTTON) || is_key_down(VK_MBUTTON) || is_key_down(VK_RBUTTON)};
    }

    bool pointer_is_over_text() override {
        CURSORINFO cursor{.cbSize = sizeof cursor};
        return GetCursorInfo(&cursor) && cursor.hCursor == LoadCursor(nullptr, IDC_IBEAM);
    }

    bool locked() override {
        BOOL saver = FALSE;
        if (SystemParametersInfoW(SPI_GETSCREENSAVERRUNNING, 0, &saver, 0) && saver) return true;
        // The sign-in screen and elevation prompts are on a desktop that we may not open.
        const HDESK input = OpenInputDesktop(0, FALSE, DESKTOP_READOBJECTS);
        if (input == nullptr) return GetLastError() == ERROR_ACCESS_DENIED;
        CloseDesktop(input);
        return lock_picture_shows();
    }

    bool elevated(WindowId id) override {
        return is_elevated(process_of(handle_of(id))) && !is_elevated(GetCurrentProcessId());
    }
};

}  // namespace

std::unique_ptr<Desktop> connect_desktop() {
    use_physical_pixels();
    use_fine_timers();
    return std::make_unique<Win32Desktop>();
}

}  // namespace gridpilot::win32
