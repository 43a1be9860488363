#include "tests/wayland/scripted_portal.hpp"

#include <X11/keysym.h>
#include <linux/input-event-codes.h>
#include <unistd.h>

#include "profiles/library.hpp"
#include "tests/support/minesweeper_picture.hpp"

namespace gridpilot::testing {
namespace {

constexpr Size scripted_board{9, 9};
constexpr int scripted_shadow = 20;
constexpr const char* session_path = "/org/freedesktop/portal/desktop/session/1/gridpilot";

/// Its boards need no guess.
Minefield scripted_field() {
    return {scripted_board, 10, 3};
}

int scripted_pitch(const ScriptedDesktop& desktop) {
    return static_cast<int>(16 * desktop.pixels);
}

}  // namespace

ScriptedPortal::ScriptedPortal(const WaylandSession& session, const ScriptedDesktop& script)
    : session_(session),
      desktop_(script),
      skin_(find_profile("winemine")),
      field_(scripted_field()),
      source_(session.connect_to_pipewire(), {800, 700}, [this](bool wanted) { return next_frame(wanted); }) {
    sd_bus* bus = nullptr;
    sd_bus_open_user(&bus);
    bus_.reset(bus);
    const auto on_message = [](sd_bus_message* message, void* self, sd_bus_error*) {
        const bool is_call = sd_bus_message_is_method_call(message, nullptr, nullptr) > 0;
        if (is_call) static_cast<ScriptedPortal*>(self)->answer(message);
        return is_call ? 1 : 0;
    };
    sd_bus_add_filter(bus, nullptr, on_message, this);
    if (sd_bus_request_name(bus, "org.freedesktop.portal.Desktop", 0) < 0)
        throw std::runtime_error("the portal's name is taken");
    server_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

ScriptedDesktop ScriptedPortal::desktop() const {
    const std::scoped_lock lock(mutex_);
    return desktop_;
}

void ScriptedPortal::change(const std::function<void(ScriptedDesktop&)>& changer) {
    const std::scoped_lock lock(mutex_);
    changer(desktop_);
}

void ScriptedPortal::serve(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (sd_bus_process(bus_.get(), nullptr) <= 0) sd_bus_wait(bus_.get(), 10'000);
        const std::scoped_lock lock(mutex_);
        if (desktop_.ends_sharing && !std::exchange(is_closed_, true))
            sd_bus_emit_signal(bus_.get(), session_path, "org.freedesktop.portal.Session", "Closed", "a{sv}",
                               0);
    }
}

int ScriptedPortal::answer(sd_bus_message* call) {
    const std::scoped_lock lock(mutex_);
    const std::string_view method = sd_bus_message_get_member(call);
    if (desktop_.answer == ScriptedDesktop::Answer::frozen) return 0;
    if (method == "Get") return answer_property(call);
    if (method.starts_with("Notify")) return answer_input(call, method);
    if (method != "OpenPipeWireRemote") return answer_request(call, method);
    const int socket = session_.connect_to_pipewire();
    sd_bus_reply_method_return(call, "h", socket);
    return close(socket);
}

int ScriptedPortal::answer_property(sd_bus_message* call) const {
    const char* interface = "";
    const char* property = "";
    sd_bus_message_read(call, "ss", &interface, &property);
    const bool is_input = std::string_view(interface).ends_with("RemoteDesktop");
    if (is_input && !desktop_.has_remote_desktop)
        return sd_bus_reply_method_errorf(call, SD_BUS_ERROR_INVALID_ARGS, "No such interface");
    const std::string_view name = property;
    const int version = (is_input ? 1 : 3) + (desktop_.has_tokens ? 1 : 0);
    const int cursor_modes = desktop_.reports_cursor ? 7 : 3;
    return sd_bus_reply_method_return(call, "v", "u",
                                      name == "version"                ? version
                                      : name == "AvailableCursorModes" ? cursor_modes
                                                                       : 3);
}

int ScriptedPortal::answer_request(sd_bus_message* call, std::string_view method) {
    const bool is_input = std::string_view(sd_bus_message_get_interface(call)).ends_with("RemoteDesktop");
    if (method == "CreateSession") {
        desktop_.asked_for_input = is_input;
        is_restored_ = persists_ = false;
    }
    bool is_valid = true;
    if (method.starts_with("Select")) {
        sd_bus_message_skip(call, "o");
        wayland::read_dictionary(wayland::Message(sd_bus_message_ref(call)), [&](std::string_view key) {
            const char* token = "";
            if (key == "restore_token" && sd_bus_message_read(call, "v", "s", &token) > 0)
                is_restored_ = token == std::exchange(valid_token_, {});
            if (key == "persist_mode")
                is_valid = persists_ = desktop_.has_tokens && is_input == desktop_.asked_for_input;
            if (key == "cursor_mode" && !desktop_.reports_cursor) is_valid = false;
        });
    }
    if (!is_valid) return sd_bus_reply_method_errorf(call, SD_BUS_ERROR_INVALID_ARGS, "Option not allowed");

    const std::string path = "/org/freedesktop/portal/desktop/request/1/" + std::string(method);
    const auto respond = [&](int refusal, auto... results) {
        // The response may overtake the reply.
        sd_bus_emit_signal(bus_.get(), path.c_str(), "org.freedesktop.portal.Request", "Response", "ua{sv}",
                           refusal, results...);
    };
    if (method != "Start") {
        respond(0, 1, "session_handle", "s", session_path);
    } else if (!is_restored_ && ++desktop_.dialogs > 0 && desktop_.answer != ScriptedDesktop::Answer::share) {
        if (desktop_.answer == ScriptedDesktop::Answer::cancel) respond(1, 0);
    } else {
        valid_token_ = "0123abcd-0000-4000-8000-" + std::to_string(100'000'000'000 + ++tokens_);
        respond(0, persists_ ? 3 : 2, "streams", "a(ua{sv})", 1, source_.node(), 2, "size", "(ii)", 800, 700,
                "source_type", "u", desktop_.shares_monitor ? 1 : 2, "devices", "u",
                is_input && desktop_.allows_input ? 3 : 0, "restore_token", "s", valid_token_.c_str());
    }
    return sd_bus_reply_method_return(call, "o", path.c_str());
}

void ScriptedPortal::take_due_moves() {
    for (; !late_moves_.empty() && late_moves_.front().first <= steady_clock().now(); late_moves_.pop_front())
        desktop_.pointer = late_moves_.front().second;
}

int ScriptedPortal::answer_input(sd_bus_message* call, std::string_view method) {
    if (desktop_.ends_sharing || !desktop_.allows_input || !desktop_.asked_for_input)
        return sd_bus_reply_method_errorf(call, SD_BUS_ERROR_ACCESS_DENIED, "Invalid session");
    sd_bus_message_skip(call, "oa{sv}");
    int code = 0;
    std::uint32_t down = 0;
    if (method == "NotifyPointerMotionAbsolute") {
        if (desktop_.misses_moves && ++moves_ % 2 == 0) return sd_bus_reply_method_return(call, "");
        desktop_.is_silent = false;
        has_early_echo_ = desktop_.echoes_early && game_has_pointer();
        RealPoint place;
        sd_bus_message_read(call, "udd", nullptr, &place.x, &place.y);
        late_moves_.emplace_back(steady_clock().now() + desktop_.lag, place);
        take_due_moves();
    } else if (RealPoint step; method == "NotifyPointerMotion") {
        desktop_.is_silent = false;
        sd_bus_message_read(call, "dd", &step.x, &step.y);
        desktop_.pointer = {desktop_.pointer.x + step.x, desktop_.pointer.y + step.y};
    } else if (sd_bus_message_read(call, "iu", &code, &down) > 0 && down == 0) {
        --desktop_.held;
        if (method == "NotifyPointerButton" && code != BTN_TASK) desktop_.after_click(desktop_);
        if (method != "NotifyPointerButton") desktop_.after_key(desktop_);
    } else if (++desktop_.held, method == "NotifyPointerButton") {
        press_button(code);
    } else if (!desktop_.has_focus) {
        ++desktop_.strays;
    } else if (code == XK_F2) {
        field_ = scripted_field();
        has_changed_ = true;
    }
    return sd_bus_reply_method_return(call, "");
}

void ScriptedPortal::press_button(int button) {
    desktop_.has_focus = game_has_pointer();
    if (!desktop_.has_focus) ++desktop_.strays;
    if (desktop_.has_focus && !desktop_.cover_is_on_top) desktop_.cover = {};
    if (!desktop_.has_focus || button > BTN_MIDDLE) return;
    ++desktop_.clicks;
    const int border = scripted_shadow + minesweeper_margin;
    const Point inside = pointed_pixel() - Point{border, border};
    const Point cell{inside.x / scripted_pitch(desktop_), inside.y / scripted_pitch(desktop_)};
    if (inside.x < 0 || inside.y < 0 || !scripted_board.contains(cell) || field_.won()) return;
    field_.click(cell, button == BTN_LEFT    ? Button::primary
                       : button == BTN_RIGHT ? Button::secondary
                                             : Button::middle);
    desktop_.wins += field_.won() ? 1 : 0;
    has_changed_ = true;
}

Point ScriptedPortal::pointed_pixel() const {
    return {cvRound(desktop_.pointer.x * desktop_.pixels), cvRound(desktop_.pointer.y * desktop_.pixels)};
}

bool ScriptedPortal::game_has_pointer() const {
    const int whole = desktop_.cuts_picture ? 2 : 1;
    return Rect{0, 0, whole * picture_.cols, whole * picture_.rows}
               .grown(-scripted_shadow / 2)
               .contains(pointed_pixel()) &&
           !desktop_.is_minimised && !desktop_.cover.contains(pointed_pixel());
}

VideoSource::Update ScriptedPortal::next_frame(bool wants_picture) {
    const std::scoped_lock lock(mutex_);
    take_due_moves();
    if (desktop_.is_silent) return {.is_silent = true};
    if (has_changed_) {
        cv::Mat game = minesweeper_picture(skin_, field_.board(), scripted_pitch(desktop_));
        game |= cv::Scalar(0, 0, 0, 255);
        cv::copyMakeBorder(game, picture_, scripted_shadow, scripted_shadow, scripted_shadow, scripted_shadow,
                           cv::BORDER_CONSTANT, cv::Scalar(0, 0, 0, 60));
    }
    RealPoint& pointer = desktop_.pointer;
    pointer = {pointer.x + desktop_.hand.x, pointer.y + desktop_.hand.y};
    VideoSource::Update update{.is_skipped = desktop_.skips_pictures};
    const bool is_early = std::exchange(has_early_echo_, false);
    if (std::exchange(has_changed_, false) || wants_picture || is_early)
        update.picture =
            desktop_.cuts_picture ? picture_({0, 0, picture_.cols - 30, picture_.rows - 30}) : picture_;
    if (desktop_.reports_cursor && (is_early || game_has_pointer()))
        update.cursor = {cvRound(pointer.x * desktop_.echo), cvRound(pointer.y * desktop_.echo)};
    return update;
}

}  // namespace gridpilot::testing
