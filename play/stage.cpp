#include "play/stage.hpp"

#include <spdlog/spdlog.h>

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration user_check_interval = 10ms;
constexpr Duration raise_interval = 1s;
constexpr Duration ask_user_after = 2s;
constexpr Duration out_of_reach_limit = 15s;

const char* describe(Delivery obstacle) {
    switch (obstacle) {
        case Delivery::moved:
            return "keeps moving";
        case Delivery::covered:
            return "is covered by another window or off the screen";
        case Delivery::unfocused:
            return "does not have the keyboard focus";
        default:
            return "is minimised or hidden";
    }
}

}  // namespace

Error GameWindow::explain(Fault fault) {
    return {ExitCode::platform, fault == Fault::no_effect
                                    ? "The game did not respond to input; check that it takes yours."
                                    : "The game cannot be seen; bring it to the front."};
}

Delivery Stage::send(const Action& action, const Rect& client) const {
    const Delivery delivery = sink.perform(action, client);
    if (delivery == Delivery::sent) {
        log.sent(action);
    } else {
        log.refused(action, delivery);
    }
    return delivery;
}

Delivery Stage::run(const Steps& steps, const Geometry& geometry, const Rect& client) const {
    for (const Step& step : steps) {
        Delivery delivery = Delivery::sent;
        if (const auto* key = std::get_if<Key>(&step)) {
            delivery = send(*key, client);
        } else if (const auto* click = std::get_if<ClickStep>(&step)) {
            delivery = send(Click{geometry.pixel_at(click->place)}, client);
        } else {
            pause(std::get<WaitStep>(step).length);
        }
        if (delivery != Delivery::sent) return delivery;
    }
    return Delivery::sent;
}

void Stage::pause(Duration length) const {
    if (recorded) return;
    const Time end = clock.now() + length;
    for (Duration left = length; left > Duration::zero(); left = end - clock.now()) {
        sink.check_user();
        clock.sleep_for(std::min(left, user_check_interval));
    }
}

void Recovery::wait_out(Delivery obstacle) {
    const Time now = stage_.clock.now();
    if (!since_) since_ = now;
    if (now - *since_ > out_of_reach_limit) throw stage_.window.explain(Fault::out_of_reach);
    if (now - *since_ > ask_user_after && !asked_user_) {
        stage_.sink.lend_mouse();
        spdlog::warn("The game's window {}; click the game to go on.", describe(obstacle));
        asked_user_ = true;
    }
    if (obstacle != Delivery::moved && (!last_raised_ || now - *last_raised_ > raise_interval)) {
        stage_.window.bring_forward();
        last_raised_ = now;
    }
    stage_.pause(user_check_interval);
}

void Recovery::reset() {
    since_.reset();
    last_raised_.reset();
    asked_user_ = false;
}

}  // namespace gridpilot
