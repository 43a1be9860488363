#include "platform/wayland/portal.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "platform/diagnosis.hpp"
#include "platform/interrupt.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot::wayland {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_reply = 10s;
constexpr Duration time_to_answer_dialog = 60s;

constexpr const char* screen_cast = "org.freedesktop.portal.ScreenCast";
constexpr const char* remote_desktop = "org.freedesktop.portal.RemoteDesktop";

// The portal's own numbers.
constexpr std::uint32_t keyboard_and_pointer = 1 | 2;
constexpr std::uint32_t monitor_source = 1;
constexpr std::uint32_t window_source = 2;
constexpr std::uint32_t cursor_as_metadata = 4;
constexpr std::uint32_t persist_until_revoked = 2;
constexpr std::uint32_t cancelled_by_user = 1;
constexpr std::uint32_t first_screen_cast_with_tokens = 4;
constexpr std::uint32_t first_remote_desktop_with_tokens = 2;

Method portal_method(const char* interface, const char* name) {
    return {"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface, name};
}

Error silent_portal_error() {
    return {ExitCode::platform,
            "The desktop portal does not answer; restart it with `systemctl --user restart "
            "xdg-desktop-portal`, or log in again."};
}

Error failed_call_error(const Message& reply) {
    return {ExitCode::platform, fmt::format("The desktop portal refused a request ({}); try again, or use "
                                            "--backend x11 with the game under XWayland.",
                                            printable(error_text(reply)))};
}

}  // namespace

Error sharing_ended_error() {
    return {ExitCode::platform,
            "Sharing was stopped, or the game's window was closed; open the game and rerun the command."};
}

Portal::Portal(const PortalRequest& wanted) {
    const char* const owner = wanted.input ? remote_desktop : screen_cast;
    const std::uint32_t version = property(owner, "version");
    const std::uint32_t offered = version > 0 ? property(screen_cast, "AvailableSourceTypes") : 0;
    if ((offered & (window_source | monitor_source)) == 0) throw no_portal_error(wanted.input);
    grant_.reports_cursor = (property(screen_cast, "AvailableCursorModes") & cursor_as_metadata) != 0;

    bus_.listen(portal_method("org.freedesktop.portal.Request", "Response"), [this](Message response) {
        const std::string path = sd().message_get_path(response.get());
        responses_[path] = std::move(response);
    });
    bus_.listen(portal_method("org.freedesktop.portal.Session", "Closed"), [this](const Message& closed) {
        closed_ = closed_ || sd().message_get_path(closed.get()) == session_;
    });
    create_session(owner);

    // Only the portal that owns the session may be asked to remember it.
    const bool has_tokens =
        version >= (wanted.input ? first_remote_desktop_with_tokens : first_screen_cast_with_tokens);
    const std::optional<std::string> token = has_tokens ? wanted.restore_token : std::nullopt;
    if (wanted.input) select(remote_desktop, "SelectDevices", {{"types", keyboard_and_pointer}}, token);
    const bool windows_only = (offered & window_source) != 0 && !wanted.whole_screen;
    std::map<std::string, std::uint32_t> sources{
        {"types", offered & (windows_only ? window_source : window_source | monitor_source)}};
    if (grant_.reports_cursor) sources["cursor_mode"] = cursor_as_metadata;
    if (token.value_or("").empty())
        spdlog::info("Pick the game in the desktop's dialog{}.",
                     wanted.input ? ", and allow remote interaction" : "");
    select(screen_cast, "SelectSources", sources, wanted.input ? std::nullopt : token);
    read_grant(request(bus_.message(portal_method(owner, "Start"), "osa{sv}", session_.c_str(), "", 0),
                       time_to_answer_dialog));
}

Message Portal::call(const Message& message) {
    Message reply = bus_.call(message, time_to_reply);
    if (!reply) throw bus_.is_open() ? silent_portal_error() : sharing_ended_error();
    return reply;
}

/// 0 if there is no bus, no portal or no such property.
std::uint32_t Portal::property(const char* interface, const char* name) {
    const Method get = portal_method("org.freedesktop.DBus.Properties", "Get");
    const Message reply = bus_.call(bus_.message(get, "ss", interface, name), time_to_reply);
    if (!reply && bus_.is_open()) throw silent_portal_error();
    std::uint32_t value = 0;
    if (reply) sd().message_read(reply.get(), "v", "u", &value);
    return value;
}

Message Portal::request(const Message& message, Duration limit) {
    const Message reply = call(message);
    const char* path = nullptr;
    if (sd().message_read(reply.get(), "o", &path) <= 0) throw failed_call_error(reply);
    bus_.wait_until(limit, [&] {
        InterruptWatch::check();
        return responses_.contains(path) || closed_ || past_time_limit();
    });
    if (!responses_.contains(path) && !closed_) {
        if (past_time_limit())
            throw Error(ExitCode::platform,
                        "The time was up before the game was shared; give --timeout more.");
        throw limit < time_to_answer_dialog
            ? silent_portal_error()
            : Error(ExitCode::platform,
                    "The desktop portal's dialog got no answer in time; run the command again, and pick the "
                    "game when the desktop asks.");
    }
    Message results = std::move(responses_[path]);
    responses_.erase(path);
    std::uint32_t refusal = 2;
    if (results) sd().message_read(results.get(), "u", &refusal);
    if (refusal == 0) return results;
    throw Error(ExitCode::platform,
                refusal == cancelled_by_user
                    ? "Sharing was refused; run the command again, pick the game and press Share."
                    : "The desktop ended the request to share the game; unlock the screen, check that its "
                      "settings allow screen sharing, and try again.");
}

void Portal::create_session(const char* interface) {
    const Message results = request(bus_.message(portal_method(interface, "CreateSession"), "a{sv}", 1,
                                                 "session_handle_token", "s", "gridpilot"),
                                    time_to_reply);
    read_dictionary(results, [&](std::string_view key) {
        // It is a path, which the portal sends as a string for the sake of old clients.
        const char* path = nullptr;
        if (key == "session_handle" && (sd().message_read(results.get(), "v", "s", &path) > 0 ||
                                        sd().message_read(results.get(), "v", "o", &path) > 0))
            session_ = path;
    });
}

// Some desktops show their dialog here, and others at the start.
void Portal::select(const char* interface, const char* method,
                    const std::map<std::string, std::uint32_t>& options,
                    const std::optional<std::string>& restore_token) {
    const Message message = bus_.message(portal_method(interface, method), "o", session_.c_str());
    sd_bus_message* const to = message.get();
    sd().message_open_container(to, 'a', "{sv}");
    for (const auto& [key, value] : options) sd().message_append(to, "{sv}", key.c_str(), "u", value);
    if (restore_token) {
        sd().message_append(to, "{sv}", "persist_mode", "u", persist_until_revoked);
        if (!restore_token->empty())
            sd().message_append(to, "{sv}", "restore_token", "s", restore_token->c_str());
    }
    sd().message_close_container(to);
    request(message, time_to_answer_dialog);
}

void Portal::read_grant(const Message& results) {
    sd_bus_message* const from = results.get();
    std::uint32_t devices = 0;
    std::uint32_t source = monitor_source;
    bool has_stream = false;
    read_dictionary(results, [&](std::string_view key) {
        const char* token = nullptr;
        if (key == "devices") sd().message_read(from, "v", "u", &devices);
        if (key == "restore_token" && sd().message_read(from, "v", "s", &token) > 0)
            grant_.restore_token = token;
        if (key != "streams" || sd().message_enter_container(from, 'v', "a(ua{sv})") <= 0) return;
        sd().message_enter_container(from, 'a', "(ua{sv})");
        while (sd().message_enter_container(from, 'r', "ua{sv}") > 0) {
            has_stream = sd().message_read(from, "u", &grant_.node) > 0;
            source = monitor_source;
            read_dictionary(results, [&](std::string_view name) {
                if (name == "source_type") sd().message_read(from, "v", "u", &source);
            });
            sd().message_exit_container(from);
        }
        sd().message_exit_container(from);
        sd().message_exit_container(from);
    });
    if (!has_stream)
        throw Error(ExitCode::platform, "Nothing was shared; run the command again, and pick the game.");
    grant_.is_window = source == window_source;
    grant_.input = (devices & keyboard_and_pointer) == keyboard_and_pointer;
}

int Portal::open_pipewire() {
    const Message reply =
        call(bus_.message(portal_method(screen_cast, "OpenPipeWireRemote"), "oa{sv}", session_.c_str(), 0));
    int socket = -1;
    if (sd().message_read(reply.get(), "h", &socket) <= 0) throw failed_call_error(reply);
    return fcntl(socket, F_DUPFD_CLOEXEC, 0);  // The reply closes its own.
}

void Portal::check_open() {
    if (bus_.wait_until({}, [this] { return closed_ || !bus_.is_open(); })) throw sharing_ended_error();
}

bool Portal::move_pointer(Point place) {
    const Method method = portal_method(remote_desktop, "NotifyPointerMotionAbsolute");
    const Message reply = call(
        bus_.message(method, "oa{sv}udd", session_.c_str(), 0, grant_.node, 1.0 * place.x, 1.0 * place.y));
    if (sd().message_is_method_error(reply.get(), SD_BUS_ERROR_FAILED) > 0) return false;
    if (!error_text(reply).empty()) throw sharing_ended_error();
    return true;
}

void Portal::move_pointer_by(Point step) {
    const Method method = portal_method(remote_desktop, "NotifyPointerMotion");
    const Message reply =
        call(bus_.message(method, "oa{sv}dd", session_.c_str(), 0, 1.0 * step.x, 1.0 * step.y));
    if (!error_text(reply).empty()) throw sharing_ended_error();
}

void Portal::set_button(int evdev_code, bool down) {
    notify("NotifyPointerButton", evdev_code, down);
}

void Portal::set_key(int keysym, bool down) {
    notify("NotifyKeyboardKeysym", keysym, down);
}

void Portal::notify(const char* method, int code, bool down) {
    const Message reply = call(bus_.message(portal_method(remote_desktop, method), "oa{sv}iu",
                                            session_.c_str(), 0, code, down ? 1U : 0U));
    if (!error_text(reply).empty()) throw sharing_ended_error();
}

}  // namespace gridpilot::wayland
