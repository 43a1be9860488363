#include "platform/win32/covers.hpp"

namespace gridpilot::win32 {
namespace {

/// Overlays, such as a graphics card's, span the screen and hide nothing.
bool is_see_through(HWND window) {
    const LONG style = GetWindowLongW(window, GWL_EXSTYLE);
    RECT shape{};
    if ((style & WS_EX_TRANSPARENT) != 0 || GetWindowRgnBox(window, &shape) == NULLREGION) return true;
    if ((style & WS_EX_LAYERED) == 0) return false;
    constexpr BYTE half_opaque = 128;  // A translucent terminal does hide the game.
    BYTE alpha = 0;
    DWORD kinds = 0;
    // It fails for a window whose pixels each have their own opacity.
    return !GetLayeredWindowAttributes(window, nullptr, &alpha, &kinds) || (kinds & LWA_COLORKEY) != 0 ||
           ((kinds & LWA_ALPHA) != 0 && alpha < half_opaque);
}

}  // namespace

std::vector<Rect> covers_of(HWND window, const Rect& area) {
    constexpr int most_windows = 10000;  // The order can change during the walk, and so make a loop.
    std::vector<Rect> covers;
    HWND above = window;
    for (int count = 0; count < most_windows && (above = GetWindow(above, GW_HWNDPREV)) != nullptr; ++count) {
        if (!is_shown(above) || is_see_through(above)) continue;
        RECT edges{};
        if (FAILED(DwmGetWindowAttribute(above, DWMWA_EXTENDED_FRAME_BOUNDS, &edges, sizeof edges))) {
            GetWindowRect(above, &edges);  // Includes invisible borders.
        }
        if (const Rect cover = rect_of(edges).overlap(area); !cover.empty()) covers.push_back(cover);
    }
    return covers;
}

}  // namespace gridpilot::win32
