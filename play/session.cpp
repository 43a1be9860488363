#include "play/session.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration poll_interval = 10ms;
constexpr Duration raise_interval = 1s;
constexpr Duration ask_user_after = 2s;
constexpr Duration out_of_reach_limit = 15s;
constexpr Duration time_to_close_dialog = 1s;

/// A quarter of a cell outside the middle of each side.
constexpr std::array<Anchor, 4> parking_places{
    {{{0, 0.5}, {-0.25, 0}}, {{1, 0.5}, {0.25, 0}}, {{0.5, 1}, {0, 0.25}}, {{0.5, 0}, {0, -0.25}}}};

}  // namespace

void Session::check_stop() {
    sink_.check_user();
    check_deadline();
}

void Session::check_deadline() const {
    if (deadline_ && now() >= *deadline_) throw TimeUp();
}

void Session::wait_out(Delivery obstacle, Outage& outage, std::optional<WindowId> dialog) {
    if (!outage.since) outage.since = now();
    if (now() - *outage.since > out_of_reach_limit) throw window_.explain(Fault::out_of_reach);
    if (now() - *outage.since > ask_user_after && !std::exchange(outage.asked_user, true)) {
        suspend_mouse_stop();
        window_.ask_user(obstacle);
    }
    const bool helps =
        obstacle == Delivery::hidden || obstacle == Delivery::covered || obstacle == Delivery::unfocused;
    if (helps && (!outage.last_raised || now() - *outage.last_raised > raise_interval)) {
        if (dialog) {
            window_.bring_dialog_forward(*dialog);
        } else {
            window_.bring_forward();
        }
        outage.last_raised = now();
    }
    pause(poll_interval);
}

const Frame& Session::grab() {
    for (Outage outage;; wait_out(Delivery::hidden, outage)) {
        check_stop();
        std::optional<Frame> frame = source_.grab();
        if (!frame) continue;
        assert(frame->pixels.type() == CV_8UC4);
        if (outage.since) shown_since_ = now();
        time_to_grab_ = now() - frame->time;
        return frame_ = std::move(*frame);
    }
}

void Session::pause(Duration length) {
    const Time end = now() + length;
    for (Duration left = length; left > Duration::zero(); left = end - now()) {
        check_stop();
        clock_.sleep_for(std::min(left, poll_interval));
    }
}

bool Session::wait_until(Duration limit, const std::function<bool()>& condition) {
    for (const Time end = now() + limit;; wait_for_change(poll_interval)) {
        grab();
        if (condition()) return true;
        if (now() >= end) return false;
    }
}

bool Session::deliver(Action action, const Retry& retry, std::optional<WindowId> dialog) {
    assert(!frame_.pixels.empty());
    if (auto* key = std::get_if<Key>(&action)) key->hold = key_hold_;
    if (auto* click = std::get_if<Click>(&action)) click->hold = std::max(click->hold, click_hold_);
    for (const Size size = frame_.client.size();;) {
        check_deadline();  // The sink itself checks for the user.
        const Delivery delivery = dialog ? sink_.perform_in_dialog(action, frame_.client, *dialog)
                                         : sink_.perform(action, frame_.client);
        log_.sent(action, delivery);
        if (delivery == Delivery::sent) return true;
        wait_out(delivery, refusals_, dialog);
        const bool may_land =
            grab().client.size() == size && size.contains(pixel_of(action).value_or(Point{}));
        if (!may_land || (retry && !retry(delivery))) return false;
    }
}

bool Session::send(const Action& action, const Retry& retry) {
    if (!deliver(action, retry)) return false;
    refusals_ = {};
    return true;
}

bool Session::run(const Steps& steps, const Geometry& geometry, const Retry& retry) {
    return run_steps(steps, geometry, retry, std::nullopt);
}

bool Session::run_steps(const Steps& steps, const Geometry& geometry, const Retry& retry,
                        std::optional<WindowId> dialog) {
    for (const Step& step : steps) {
        if (const auto* wait = std::get_if<WaitStep>(&step)) {
            pause(wait->length);
        } else if (const auto* click = std::get_if<ClickStep>(&step)) {
            if (click->label && &step != &steps.front())
                grab();  // An earlier step may have shown the button.
            if (!deliver(Click{buttons_.pixel_for(*click, frame_.pixels, geometry)}, retry, dialog))
                return false;
        } else if (!deliver(std::get<Key>(step), retry, dialog)) {
            return false;
        }
    }
    // Only now, or a later step that is always refused would be tried for ever.
    refusals_ = {};
    return true;
}

bool Session::answer_dialog(const Controls& controls, const Geometry& geometry) {
    const std::vector<WindowInfo> open = window_.dialogs();
    if (open.empty() || controls.dialog.empty() ||
        !end_dialogs_.may_get_steps(open[0], controls.dialog_titles))
        return false;
    const WindowId dialog = open[0].id;
    const auto is_gone = [&] { return std::ranges::count(window_.dialogs(), dialog, &WindowInfo::id) == 0; };
    end_dialogs_.note_answered();
    run_steps(
        controls.dialog, geometry, [&](Delivery) { return !is_gone(); }, dialog);
    wait_until(time_to_close_dialog, is_gone);
    return true;
}

void Session::close_dialogs(const Controls& controls, const Geometry& geometry, Duration lateness) {
    if (controls.dialog.empty()) return;
    while (wait_until(lateness, [this] { return window_.has_dialog(); }) &&
           answer_dialog(controls, geometry)) {
    }
}

void Session::wait_out_dialogs(const Controls& controls, const Geometry& geometry) {
    for (Outage outage; window_.has_dialog();) {
        if (!answer_dialog(controls, geometry)) wait_out(Delivery::dialog, outage);
    }
}

void Session::park_pointer(const Geometry& geometry, const Retry& retry) {
    const auto is_inside = [&](const Anchor& place) {
        return frame_.client.size().contains(geometry.pixel_at(place));
    };
    const auto place = std::ranges::find_if(parking_places, is_inside);
    if (place != parking_places.end()) send(Hover{geometry.pixel_at(*place)}, retry);
}

}  // namespace gridpilot
