#pragma once

#include <deque>
#include <utility>

#include "input/wayland/pointer_scale.hpp"
#include "platform/wayland/shared_desktop.hpp"

namespace gridpilot::wayland {

/// The desktop's one pointer, which the user moves too. It is seen only through the stream's cursor, and only
/// while it is over what is shared.
class Pointer {
public:
    enum class Arrival : std::uint8_t {
        arrived,
        displaced,  ///< By the screen's edge, or the user's hand.
        unseen,     ///< Something else is at that place.
    };

    explicit Pointer(SharedDesktop& desktop) : desktop_(desktop), seen_(desktop.state()) {}

    /// Moves it to any part of the game that shows; false if none does.
    bool find_game();
    /// Call it after that. False if too much of the game is hidden.
    bool measure_scale();
    /// Until then, and after the picture has changed its size, nothing below moves or counts anything.
    [[nodiscard]] bool has_scale() const { return scale_.has_value(); }

    /// To a pixel of the stream's picture. `arrived` rests on an echo of this very move.
    Arrival move_to(Point pixel);
    /// The same for where it last arrived.
    Arrival move_back();

    /// Moves it by one unit from wherever it is, which makes the stream of a still game report it.
    void nudge();

    /// Takes in what the stream has reported since. Throws once sharing has ended.
    void update();
    [[nodiscard]] bool is_over_game() const { return seen_.cursor.has_value(); }
    [[nodiscard]] Time last_report() const { return seen_.reported; }
    /// Whether it has left the game by no move of ours: the user has taken it, or the game has been hidden.
    [[nodiscard]] bool has_vanished() const { return vanished_; }
    /// In the echo's units.
    [[nodiscard]] Point position() const { return seen_.cursor.value_or(Point{}); }

    /// What no move of ours explains, since the last call, in the desktop's logical pixels.
    RealPoint take_users_travel() { return std::exchange(travel_, {}); }

private:
    std::optional<Point> probe(Point place);
    Arrival move(Point place);
    Arrival step_to(Point place);
    [[nodiscard]] bool is_echo_of(Point cursor, Point place) const;
    [[nodiscard]] bool is_late_echo(Point cursor) const;
    void add_travel(Point cursor, RealPoint from);

    SharedDesktop& desktop_;
    StreamState seen_;
    std::optional<PointerScale> scale_;
    double rough_echo_ = 1;
    std::optional<Point> last_arrival_;
    std::deque<Point> unanswered_;  ///< Places whose echo may yet come.
    Duration echo_time_{};          ///< The longest of late that came twice running.
    Duration last_echo_time_{};
    int nudge_step_ = 1;
    bool vanished_ = false;
    RealPoint travel_;
};

}  // namespace gridpilot::wayland
