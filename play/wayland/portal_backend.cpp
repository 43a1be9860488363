#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "capture/wayland/stream_capture.hpp"
#include "input/wayland/portal_device.hpp"
#include "platform/files.hpp"
#include "play/backend_choice.hpp"

namespace gridpilot {
namespace {

std::filesystem::path token_file(const BackendRequest& request) {
    return config_dir() / (request.input ? "remote-desktop.token" : "screen-cast.token");
}

/// A token works once, so its file goes. A damaged one then fails no more than one run.
std::string take_token(const std::filesystem::path& file) {
    constexpr std::size_t longest_file = 64;
    std::error_code absent;
    const std::string text =
        std::filesystem::file_size(file, absent) <= longest_file ? read_file(file, longest_file) : "";
    std::filesystem::remove(file, absent);
    return printable(trimmed(text));
}

void keep_token(const std::filesystem::path& file, const std::string& token) {
    try {
        std::error_code failure;
        std::filesystem::create_directories(file.parent_path(), failure);  // Writing words any failure.
        write_file(file, token);
    } catch (const Error& error) {
        spdlog::warn("The desktop will ask again next time: {}", error.what());
    }
}

}  // namespace

Backend connect_portal(const BackendRequest& request) {
    const std::filesystem::path file = token_file(request);
    auto owned = std::make_unique<wayland::SharedDesktop>(
        wayland::PortalRequest{request.input, request.whole_screen,
                               request.may_restore ? take_token(file) : ""},
        request.window);
    wayland::SharedDesktop& desktop = *owned;
    const wayland::Grant& grant = desktop.portal().grant();
    Backend backend{.name = "this desktop's portal",
                    .desktop = std::move(owned),
                    .capture = [&desktop](WindowId) { return wayland::capture_stream(desktop); },
                    .open_input = [&desktop] { return wayland::open_input_device(desktop); },
                    .checks = {.stacking = grant.is_window, .user_input = grant.reports_cursor},
                    .allows_whole_screen = request.whole_screen};
    if (!grant.restore_token.empty() && grant.input == request.input)
        backend.remember_window = [file, &grant] { keep_token(file, grant.restore_token); };
    return backend;
}

}  // namespace gridpilot
