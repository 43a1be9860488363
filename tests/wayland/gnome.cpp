#include "tests/wayland/gnome.hpp"

#include <linux/input-event-codes.h>

#include <cmath>
#include <opencv2/imgproc.hpp>
#include <stdexcept>
#include <thread>

#include "board/text.hpp"
#include "platform/image.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;
using wayland::Message;
using wayland::Method;

constexpr const char* mutter_input = "org.gnome.Mutter.RemoteDesktop";
constexpr const char* mutter_cast = "org.gnome.Mutter.ScreenCast";

Environment options_for(double scale) {
    const auto scaled = [&](int length) { return static_cast<int>(length * scale); };
    return {{"SIZE", to_text(Size{scaled(1280), scaled(800)})},
            {"FRACTIONAL", scale == std::round(scale) ? "" : "1"}};
}

std::string path_in(const Message& reply) {
    const char* path = "";
    sd_bus_message_read(reply.get(), "o", &path);
    return path;
}

// GNOME 43's dialog is found by its colours, in BGRA.
const cv::Scalar share_disabled(230, 181, 144, 255);
const cv::Scalar share_enabled(228, 132, 53, 255);

/// The topmost patch of this colour that is as large as a button.
std::optional<cv::Rect> find_button(const cv::Mat& screen, const cv::Scalar& colour, double scale) {
    cv::Mat mask;
    cv::inRange(screen, colour - cv::Scalar(6, 6, 6, 255), colour + cv::Scalar::all(6), mask);
    std::vector<std::vector<cv::Point>> patches;
    cv::findContours(mask, patches, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    for (const auto& patch : patches) {
        const cv::Rect box = cv::boundingRect(patch);
        if (std::abs(box.height - 34 * scale) < 4 * scale && std::abs(box.width - 80 * scale) < 20 * scale)
            return box;
    }
    return std::nullopt;
}

/// The middles of the white rows down a column, as far as the dialog's end.
std::vector<int> white_rows(const cv::Mat& screen, Point from, double scale) {
    std::vector<int> rows;
    for (int y = from.y, run = 0; y < screen.rows && screen.at<cv::Vec4b>(y, from.x)[0] > 190; ++y) {
        const bool is_white = screen.at<cv::Vec4b>(y, from.x)[0] == 255;
        if (!is_white && run > 30 * scale) rows.push_back(y - run / 2);
        run = is_white ? run + 1 : 0;
    }
    return rows;
}

}  // namespace

template <typename... Values>
Message Gnome::call(const Method& method, const char* types, Values... values) {
    Message reply = bus_.call(bus_.message(method, types, values...), 60s);
    if (!reply || !wayland::error_text(reply).empty())
        throw std::runtime_error(method.name + (reply ? ": " + wayland::error_text(reply) : " got no reply"));
    return reply;
}

template <typename... Values>
void Gnome::send(const char* method, const char* types, Values... values) {
    call({mutter_input, control_.c_str(), "org.gnome.Mutter.RemoteDesktop.Session", method}, types,
         values...);
}

Gnome::Gnome(double scale) : WaylandSession("gnome", options_for(scale)), scale_(scale) {
    set_scale();
    take_control();
    // A headless seat has no devices until they are used, and its windows then get no focus.
    press({KEY_LEFTCTRL});
    move_mouse_to({2, 400});
}

void Gnome::set_scale() {
    const auto config = [](const char* name) {
        return Method{"org.gnome.Mutter.DisplayConfig", "/org/gnome/Mutter/DisplayConfig",
                      "org.gnome.Mutter.DisplayConfig", name};
    };
    const Message state = call(config("GetCurrentState"), "");
    sd_bus_message* const from = state.get();
    std::uint32_t serial = 0;
    const char* connector = nullptr;
    const char* mode = nullptr;
    sd_bus_message_read(from, "u", &serial);
    sd_bus_message_enter_container(from, 'a', nullptr);
    sd_bus_message_enter_container(from, 'r', nullptr);
    sd_bus_message_read(from, "(ssss)", &connector, nullptr, nullptr, nullptr);
    sd_bus_message_enter_container(from, 'a', nullptr);
    sd_bus_message_enter_container(from, 'r', nullptr);
    sd_bus_message_read(from, "s", &mode);
    call(config("ApplyMonitorsConfig"), "uua(iiduba(ssa{sv}))a{sv}", serial, 1, 1, 0, 0, scale_, 0, 1, 1,
         connector, mode, 0, 0);
}

void Gnome::take_control() {
    control_ =
        path_in(call({mutter_input, "/org/gnome/Mutter/RemoteDesktop", mutter_input, "CreateSession"}, ""));
    const Message id = call({mutter_input, control_.c_str(), "org.freedesktop.DBus.Properties", "Get"}, "ss",
                            "org.gnome.Mutter.RemoteDesktop.Session", "SessionId");
    const char* name = nullptr;
    sd_bus_message_read(id.get(), "v", "s", &name);
    const std::string session =
        path_in(call({mutter_cast, "/org/gnome/Mutter/ScreenCast", mutter_cast, "CreateSession"}, "a{sv}", 1,
                     "remote-desktop-session-id", "s", name));
    cast_ =
        path_in(call({mutter_cast, session.c_str(), "org.gnome.Mutter.ScreenCast.Session", "RecordMonitor"},
                     "sa{sv}", "", 0));
    bus_.listen({mutter_cast, "", "org.gnome.Mutter.ScreenCast.Stream", "PipeWireStreamAdded"},
                [this](const Message& added) {
                    if (sd_bus_message_get_path(added.get()) == cast_)
                        sd_bus_message_read(added.get(), "u", &node_);
                });
    send("Start", "");
    if (!bus_.wait_until(60s, [this] { return node_ != 0; }))
        throw std::runtime_error("Mutter gave no stream");
}

cv::Mat Gnome::screen() {
    if (!stream_) stream_.emplace(connect_to_pipewire(), node_);
    return stream_->state().pixels;
}

std::unique_ptr<Process> Gnome::open_window(const std::vector<std::string>& command, Environment options) {
    const auto middle = [this] {
        const cv::Mat picture = screen();
        return picture.at<cv::Vec4b>(picture.rows / 2, picture.cols / 2);
    };
    const cv::Vec4b background = middle();
    options.insert(environment().begin(), environment().end());
    options.emplace("NATIVE", "1");
    auto program = std::make_unique<Process>(command, options);
    if (!eventually([&] { return middle() != background; }))
        throw std::runtime_error(command[0] + " opened no window:\n" + program->err());
    return program;
}

void Gnome::fail(const std::string& problem) {
    const std::filesystem::path picture = program_path().replace_filename("gnome-failure.png");
    save_png(picture, screen());
    throw std::runtime_error(problem + "; the screen is in " + picture.string());
}

void Gnome::click_until(Point pixel, const std::function<bool()>& has_worked) {
    for (int attempt = 0; attempt < 5; ++attempt) {
        move_mouse_to(pixel);
        click();
        if (eventually(has_worked, 10s)) return;
    }
    fail("the portal's dialog ignored a click at " + to_text(pixel));
}

void Gnome::answer_dialog(Answer answer) {
    const auto scaled = [this](int length) { return static_cast<int>(length * scale_); };
    const std::size_t wanted_rows = answer == Answer::share_and_allow_input ? 2 : 1;
    cv::Rect share;
    std::vector<int> rows;
    // Its list of windows comes late, and moves the rest.
    const bool has_settled = eventually(
        [&] {
            std::this_thread::sleep_for(300ms);
            const cv::Mat picture = screen();
            const auto button = find_button(picture, share_disabled, scale_);
            if (!button) return false;
            share = *button;
            const Point below_heading{share.br().x - scaled(100), share.br().y + scaled(62)};
            const std::vector<int> now = white_rows(picture, below_heading, scale_);
            return std::exchange(rows, now) == now && now.size() >= wanted_rows;
        },
        30s);
    if (!has_settled) fail("the portal showed no dialog with a window to pick");

    const auto shows = [this](const cv::Scalar& colour) {
        return find_button(screen(), colour, scale_).has_value();
    };
    const Point share_place{share.x + share.width / 2, share.y + share.height / 2};
    if (answer == Answer::cancel) {
        click_until(share_place - Point{scaled(420), 0}, [&] { return !shows(share_disabled); });
        return stop_watching();
    }
    if (answer == Answer::share_and_allow_input) {
        const Point track{share.br().x - scaled(80), rows.back()};
        click_until(track, [&] { return screen().at<cv::Vec4b>(track.y, track.x)[2] < 120; });
    }
    click_until({share.x - scaled(60), rows.front()}, [&] { return shows(share_enabled); });
    const auto is_blue = [&] {
        const cv::Vec4b colour = screen().at<cv::Vec4b>(share.y + scaled(4), share_place.x);
        return colour[0] > 180 && colour[2] < 100;
    };
    click_until(share_place, std::not_fn(is_blue));
    stop_watching();
}

void Gnome::move_mouse_to(Point pixel) {
    send("NotifyPointerMotionAbsolute", "sdd", cast_.c_str(), 1.0 * pixel.x, 1.0 * pixel.y);
}

void Gnome::nudge_mouse(Point step) {
    send("NotifyPointerMotionRelative", "dd", 1.0 * step.x, 1.0 * step.y);
}

void Gnome::click() {
    for (const int down : {1, 0}) send("NotifyPointerButton", "ib", BTN_LEFT, down);
}

void Gnome::press(const std::vector<std::uint32_t>& chord) {
    for (const std::uint32_t key : chord) send("NotifyKeyboardKeycode", "ub", key, 1);
    for (auto key = chord.rbegin(); key != chord.rend(); ++key) send("NotifyKeyboardKeycode", "ub", *key, 0);
}

}  // namespace gridpilot::testing
