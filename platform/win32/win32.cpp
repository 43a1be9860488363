#include "platform/win32/win32.hpp"

#include <dwmapi.h>

namespace gridpilot::win32 {

std::string to_utf8(std::wstring_view text) {
    const auto convert = [text](char* target, int capacity) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), target, capacity,
                                   nullptr, nullptr);
    };
    std::string utf8(convert(nullptr, 0), '\0');
    convert(utf8.data(), static_cast<int>(utf8.size()));
    return utf8;
}

HWND handle_of(WindowId id) {
    return reinterpret_cast<HWND>(static_cast<std::uintptr_t>(id));
}

WindowId id_of(HWND window) {
    return reinterpret_cast<std::uintptr_t>(window);
}

Rect rect_of(const RECT& edges) {
    return {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

bool is_shown(HWND window) {
    if (!IsWindowVisible(window) || IsIconic(window)) return false;
    DWORD cloaked = 0;
    return FAILED(DwmGetWindowAttribute(window, DWMWA_CLOAKED, &cloaked, sizeof cloaked)) || cloaked == 0;
}

Point cursor_position() {
    POINT cursor{};
    GetCursorPos(&cursor);
    return {cursor.x, cursor.y};
}

std::optional<Rect> client_area(HWND window) {
    // Unlike ClientToScreen, this is also right for the mirrored windows of right-to-left languages.
    WINDOWINFO info{.cbSize = sizeof info};
    if (!GetWindowInfo(window, &info)) return std::nullopt;
    return rect_of(info.rcClient);
}

}  // namespace gridpilot::win32
