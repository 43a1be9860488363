#pragma once

#include <windows.h>

#include <optional>
#include <string>
#include <string_view>

#include "board/point.hpp"
#include "platform/desktop.hpp"

// What the desktop, the capture and the input device share of Win32.
namespace gridpilot::win32 {

std::string to_utf8(std::wstring_view text);

HWND handle_of(WindowId id);
WindowId id_of(HWND window);
Rect rect_of(const RECT& edges);

/// Visible, not minimised, and not on another virtual desktop.
bool is_shown(HWND window);

/// In screen pixels, which are negative left of and above the main monitor.
std::optional<Rect> client_area(HWND window);

Point cursor_position();

/// A function that older versions of Windows lack; null there.
template <typename Function>
Function* optional_function(const wchar_t* library, const char* name) {
    const HMODULE module = LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (module == nullptr) return nullptr;
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(module, name)));
}

}  // namespace gridpilot::win32
