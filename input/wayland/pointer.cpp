#include "input/wayland/pointer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "platform/interrupt.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot::wayland {
namespace {

using namespace std::chrono_literals;
using Waits = std::span<const Duration>;

/// A move is sent before each wait for its echo. GNOME does not report one that falls between a window's
/// picture and its painting, but a slow desktop falls ever further behind if they are repeated often.
constexpr std::array<Duration, 3> waits_from_game{30ms, 200ms, 800ms};
constexpr std::size_t most_unanswered = 32;
/// Further than rounding, so that the echo cannot be the last one again.
constexpr Point sidestep{2, 0};

/// From there, silence means that the place is not the game's, once it has lasted far longer than echoes
/// take.
std::array<Duration, 2> waits_from_elsewhere(Duration echo_time) {
    return {100ms, std::clamp<Duration>(2 * echo_time, 150ms, 1s)};
}

}  // namespace

std::optional<Point> Pointer::probe(Point place) {
    InterruptWatch::check();
    update();
    const std::optional<Point> before = seen_.cursor;
    const auto has_news = [&](const StreamState& now) { return now.cursor != before; };
    const auto short_waits = waits_from_elsewhere(echo_time_);
    const Time start = steady_clock().now();
    StreamState news;
    for (const Duration wait : before ? Waits(waits_from_game) : Waits(short_waits)) {
        if (past_time_limit() || !desktop_.portal().move_pointer(place)) return std::nullopt;
        news = desktop_.stream().wait_until(wait, has_news);
        if (has_news(news) || news.ended) break;
    }
    if (has_news(news)) {
        // One slow echo may be a dropped move, and must not slow down every search.
        const Duration taken = steady_clock().now() - start;
        echo_time_ = std::max(std::min(taken, std::exchange(last_echo_time_, taken)), echo_time_ * 7 / 8);
    }
    seen_.cursor = news.cursor;
    seen_.cursor_came_with_picture = news.cursor_came_with_picture;
    vanished_ = false;
    if (seen_.cursor && seen_.cursor != before) return seen_.cursor;
    unanswered_.push_back(place);
    if (unanswered_.size() > most_unanswered) unanswered_.pop_front();
    return std::nullopt;
}

bool Pointer::find_game() {
    const auto clear =
        find_clear_place(desktop_.state().content, scale_, [this](Point place) { return probe(place); });
    if (!clear) return false;
    rough_echo_ = clear->echo;
    last_arrival_ = clear->place;
    return true;
}

void Pointer::nudge() {
    nudge_step_ = -nudge_step_;
    desktop_.portal().move_pointer_by({nudge_step_, 0});
}

bool Pointer::measure_scale() {
    const Probe by_moving = [this](Point place) { return probe(place); };
    const StreamState now = desktop_.state();
    if (!desktop_.portal().grant().is_window) {
        scale_ = measure_monitor_scale(now.size, rough_echo_, by_moving);
    } else if (now.shows_only_a_corner()) {
        if (now.content.origin() == Point{} && rough_echo_ == 1) {
            throw Error(
                ExitCode::platform,
                "It cannot be told whether this window fills a quarter of the screen, or is maximised "
                "and shared only in part; make it an ordinary window, and try again.");
        }
        // Its sides are not the window's, so there is nothing to measure; 200% is the likeliest.
        scale_ = {std::max(2.0, rough_echo_), rough_echo_};
    } else {
        scale_ = measure_window_scale(now.size, now.content, rough_echo_, by_moving);
    }
    if (scale_)
        spdlog::debug("A unit of the pointer is {} pixels, echoed as {}", scale_->pixels, scale_->echo);
    return has_scale();
}

Pointer::Arrival Pointer::move_to(Point pixel) {
    if (!scale_) return Arrival::unseen;
    const auto units = [this](int pixels) { return static_cast<int>(std::lround(pixels / scale_->pixels)); };
    return move({units(pixel.x), units(pixel.y)});
}

Pointer::Arrival Pointer::move_back() {
    return last_arrival_ ? move(*last_arrival_) : Arrival::unseen;
}

// GNOME knows where the pointer is a moment before it knows over which window, and a picture that falls in
// that moment brings the new place with the old window. The echo of one more step is past that moment.
Pointer::Arrival Pointer::move(Point place) {
    update();
    const bool is_there = scale_ && seen_.cursor && is_echo_of(*seen_.cursor, place);
    const Arrival arrival = step_to(is_there ? place + sidestep : place);
    if (arrival != Arrival::arrived) return arrival;
    last_arrival_ = place;
    return seen_.cursor_came_with_picture ? step_to(is_there ? place : place + sidestep) : arrival;
}

// The screen's edge stops the pointer at the same spot twice, which a hand does not.
Pointer::Arrival Pointer::step_to(Point place) {
    const std::optional<Point> first = scale_ ? probe(place) : std::nullopt;
    if (!first || !scale_) return is_over_game() ? Arrival::displaced : Arrival::unseen;
    if (!is_echo_of(*first, place)) {
        const bool was_ours = is_late_echo(*first);
        const std::optional<Point> second = probe(place);
        if (!second || !scale_) return Arrival::displaced;
        if (!was_ours) add_travel(*first, {1.0 * place.x, 1.0 * place.y});
        if (!is_echo_of(*second, place)) return Arrival::displaced;
    }
    unanswered_.clear();
    return Arrival::arrived;
}

void Pointer::update() {
    const StreamState before = std::exchange(seen_, desktop_.state());
    // The window may have gone to a monitor of another scale.
    if (seen_.size != before.size) scale_.reset();
    if (!scale_ || seen_.cursor == before.cursor) return;
    vanished_ = !seen_.cursor;
    if (!seen_.cursor) return;
    const Point cursor = *seen_.cursor;
    if (before.cursor && !is_late_echo(cursor))
        add_travel(cursor, {before.cursor->x / scale_->echo, before.cursor->y / scale_->echo});
}

bool Pointer::is_echo_of(Point cursor, Point place) const {
    const double size = scale_->echo;
    return std::max(std::abs(cursor.x - size * place.x), std::abs(cursor.y - size * place.y)) <= size;
}

bool Pointer::is_late_echo(Point cursor) const {
    return std::ranges::any_of(unanswered_, [&](Point place) { return is_echo_of(cursor, place); });
}

void Pointer::add_travel(Point cursor, RealPoint from) {
    travel_ = {travel_.x + cursor.x / scale_->echo - from.x, travel_.y + cursor.y / scale_->echo - from.y};
}

}  // namespace gridpilot::wayland
