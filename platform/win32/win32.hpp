#pragma once

#include <windows.h>
// After windows.h, which it needs.
#include <dwmapi.h>

#include <optional>
#include <string>
#include <string_view>

#include "board/point.hpp"
#include "platform/desktop.hpp"

// What the desktop, the capture and the input device share of Win32.
namespace gridpilot::win32 {

/// Goes with all input that gridpilot sends, to tell it from what other programs and some devices inject.
constexpr ULONG_PTR own_input_mark = 0x67726964;

/// Gives the console the code page that it had at the start.
void restore_code_page();

inline std::string to_utf8(std::wstring_view text) {
    const auto convert = [text](char* target, int capacity) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), target, capacity,
                                   nullptr, nullptr);
    };
    std::string utf8(convert(nullptr, 0), '\0');
    convert(utf8.data(), static_cast<int>(utf8.size()));
    return utf8;
}

inline HWND handle_of(WindowId id) {
    return reinterpret_cast<HWND>(static_cast<std::uintptr_t>(id));
}

inline WindowId id_of(HWND window) {
    return reinterpret_cast<std::uintptr_t>(window);
}

inline Rect rect_of(const RECT& edges) {
    return {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

/// Of a top-level window: visible, not minimised, and not on another virtual desktop.
inline bool is_shown(HWND window) {
    if ((GetWindowLongW(window, GWL_STYLE) & (WS_VISIBLE | WS_MINIMIZE)) != WS_VISIBLE) return false;
    DWORD cloaked = 0;
    return FAILED(DwmGetWindowAttribute(window, DWMWA_CLOAKED, &cloaked, sizeof cloaked)) || cloaked == 0;
}

/// In screen pixels, which are negative left of and above the main monitor.
inline std::optional<Rect> client_area(HWND window) {
    // Unlike ClientToScreen, this is also right for the mirrored windows of right-to-left languages.
    RECT edges{};
    if (!GetClientRect(window, &edges)) return std::nullopt;
    MapWindowPoints(window, HWND_DESKTOP, reinterpret_cast<POINT*>(&edges), 2);
    return rect_of(edges);
}

inline Point cursor_position() {
    POINT cursor{};
    GetCursorPos(&cursor);
    return {cursor.x, cursor.y};
}

inline bool is_key_down(int virtual_key) {
    return GetAsyncKeyState(virtual_key) < 0;
}

/// A function that older versions of Windows lack; null there.
template <typename Function>
Function* optional_function(const wchar_t* library, const char* name) {
    const HMODULE module = LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (module == nullptr) return nullptr;
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(module, name)));
}

}  // namespace gridpilot::win32
