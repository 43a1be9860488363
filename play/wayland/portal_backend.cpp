#include <spdlog/spdlog.h>

#include <fstream>
#include <iomanip>

#include "capture/wayland/stream_capture.hpp"
#include "input/wayland/portal_device.hpp"
#include "platform/files.hpp"
#include "platform/wayland/pipewire.hpp"
#include "play/backend_choice.hpp"

namespace gridpilot {
namespace {

std::filesystem::path token_file(const BackendRequest& request) {
    return config_dir() / (request.input ? "remote-desktop.token" : "screen-cast.token");
}

/// Empty if there is none that can be read. The portal rejects anything but a UUID.
std::string read_token(const std::filesystem::path& file) {
    constexpr std::size_t uuid_length = 36;
    std::string token;
    std::ifstream(file) >> std::setw(uuid_length + 1) >> token;
    const bool is_uuid =
        token.size() == uuid_length && token.find_first_not_of("0123456789abcdef-") == token.npos;
    return is_uuid ? token : "";
}

void keep_token(const std::filesystem::path& file, const std::string& token) {
    try {
        std::error_code failure;
        std::filesystem::create_directories(file.parent_path(), failure);  // Writing words any failure.
        write_file(file, token);
        std::filesystem::permissions(
            file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, failure);
    } catch (const Error& error) {
        spdlog::warn("The desktop will ask again next time: {}", error.what());
    }
}

}  // namespace

Backend connect_portal(const BackendRequest& request) {
    wayland::pw();  // If it is missing, the user is not asked in vain.
    const std::filesystem::path file = token_file(request);
    std::optional<std::string> token;
    if (request.remembers) token = request.window ? "" : read_token(file);
    const bool restores = !token.value_or("").empty();
    auto owned = std::make_unique<wayland::SharedDesktop>(
        wayland::PortalRequest{request.input, request.whole_screen, token}, request.window);
    std::error_code absent;
    if (restores) std::filesystem::remove(file, absent);  // A token works once.
    wayland::SharedDesktop& desktop = *owned;
    const wayland::Grant& grant = desktop.portal().grant();
    if (grant.is_window && desktop.state().shows_only_a_corner()) {
        spdlog::warn(
            "The desktop shares only the top left quarter of this window; keep the board within that, run "
            "the "
            "game under XWayland, or share the monitor with --whole-screen.");
    }
    Backend backend{.name = "this desktop's portal",
                    .desktop = std::move(owned),
                    .capture = [&desktop](WindowId) { return wayland::capture_stream(desktop); },
                    .open_input = [&desktop] { return wayland::open_input_device(desktop); },
                    .checks = {.stacking = grant.is_window, .user_input = grant.reports_cursor},
                    .allows_whole_screen = request.whole_screen,
                    .window_was_picked = !restores};
    if (!grant.restore_token.empty() && grant.input == request.input)
        backend.remember_window = [file, &grant] { keep_token(file, grant.restore_token); };
    return backend;
}

}  // namespace gridpilot
