#include "platform/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "board/text.hpp"

namespace gridpilot {
namespace {

const char* const reopen_under_xwayland =
    "reopen the game under XWayland, with `GDK_BACKEND=x11 QT_QPA_PLATFORM=xcb GAME` or `chromium "
    "--ozone-platform=x11 --user-data-dir=\"$(mktemp -d)\" URL`";

Error platform_error(const std::string& sentence) {
    return {ExitCode::platform, sentence};
}

/// Why a window that is shown cannot be clicked all over, if it cannot.
std::optional<std::string> obstruction(Desktop& desktop, const WindowInfo& game) {
    constexpr int probes_per_side = 8;
    for (int probe = 0; probe < probes_per_side * probes_per_side; ++probe) {
        const Point inside{game.client.width * (2 * (probe % probes_per_side) + 1) / (2 * probes_per_side),
                           game.client.height * (2 * (probe / probes_per_side) + 1) / (2 * probes_per_side)};
        const auto top = desktop.window_at(game.client.origin() + inside);
        if (top == game.id) continue;
        if (!top) {
            return "The game is partly off the screen, or an open menu holds the mouse; move the game into "
                   "view, close the menu and try again.";
        }
        const auto cover = desktop.window(*top);
        const std::string name =
            cover && !cover->title.empty() ? "`" + printable(cover->title) + "`" : "another window";
        return "The game stays covered by " + name + "; move that away, click the game and try again.";
    }
    return std::nullopt;
}

}  // namespace

Error window_closed_error() {
    return platform_error("The game's window was closed; open the game again and rerun the command.");
}

Error locked_error() {
    return platform_error(
        "The screen seems to be locked; unlock it, and turn the screen saver off for a long run.");
}

Error elevated_error() {
    return platform_error(
        "The game runs as administrator, so Windows drops input to it; start it without those rights, or run "
        "gridpilot as administrator too.");
}

Error wayland_error() {
    return platform_error(fmt::format(
        "This is a Wayland desktop with no X server; use --backend portal, or turn XWayland on and {}.",
        reopen_under_xwayland));
}

NoDesktop no_portal_error(bool for_input) {
    return NoDesktop(
        fmt::format("No desktop portal offers {} of Wayland's windows; install xdg-desktop-portal "
                    "and its backend for GNOME or KDE, or {}.",
                    for_input ? "remote control" : "screen sharing", reopen_under_xwayland));
}

Error no_effect_error(Desktop& desktop, WindowId game) {
    if (!desktop.window(game)) return window_closed_error();
    if (desktop.locked()) return locked_error();
    if (desktop.elevated(game)) return elevated_error();
    if (desktop.kind() == DesktopKind::portal) {
        return platform_error(
            "Input had no effect, probably because the game is paused or has a dialog open, which the portal "
            "does not show; check that it answers your own mouse and keys, then try again.");
    }
    if (desktop.kind() == DesktopKind::xwayland) {
        return platform_error(
            "Input had no effect, probably because Wayland drops input from other programs; allow remote "
            "control if the desktop asks, or run the game and gridpilot inside Xephyr or an X11 session.");
    }
    return platform_error(
        "Input had no effect, probably because the game is paused, frozen or waiting in a dialog; check that "
        "it answers your own mouse and keys, then try again.");
}

Error out_of_reach_error(Desktop& desktop, WindowId game) {
    const auto info = desktop.window(game);
    if (!info) return window_closed_error();
    if (desktop.locked()) return locked_error();
    if (desktop.kind() == DesktopKind::portal) {
        return platform_error(
            "The pointer does not reach the game, which stays covered, minimised or partly off the screen; "
            "bring all of it into view and try again.");
    }
    if (const auto key = desktop.held_modifier()) {
        return platform_error(
            "The " + std::string(*key) +
            " key stays held down, which would turn input into shortcuts; press and release "
            "it, then try again.");
    }
    if (info->minimised) {
        return platform_error(
            "The game stays minimised or on another workspace; bring it back and try again.");
    }
    if (const auto reason = obstruction(desktop, *info)) return platform_error(*reason);
    return platform_error(
        "The system would not bring the game forward; click the game and try again, with --wait 5 for the "
        "time to do so.");
}

std::optional<Error> unseen_windows_error(Desktop& desktop) {
    if (desktop.locked()) return locked_error();
    if (desktop.kind() != DesktopKind::xwayland) return std::nullopt;
    return platform_error(
        fmt::format("No board is in sight, and Wayland shows its own windows only through a "
                    "desktop portal; see what --backend portal says, or {}.",
                    reopen_under_xwayland));
}

bool is_blank(const cv::Mat& pixels) {
    if (pixels.empty()) return true;
    const cv::Mat_<cv::Vec4b> colours = pixels;
    return std::all_of(colours.begin(), colours.end(), [first = colours(0, 0)](const cv::Vec4b& colour) {
        return colour[0] == first[0] && colour[1] == first[1] && colour[2] == first[2];
    });
}

Error blank_capture_error(Desktop& desktop, WindowId window) {
    if (!desktop.window(window)) return window_closed_error();
    if (desktop.locked()) return locked_error();
    return platform_error(
        "The window's picture is blank, probably because it is drawn by the graphics card or protected from "
        "capture; bring it to the front, or turn off its hardware acceleration (`--disable-gpu` for a "
        "browser).");
}

}  // namespace gridpilot
