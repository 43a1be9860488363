#pragma once

#include <deque>

#include "board/point.hpp"
#include "platform/clock.hpp"

namespace gridpilot {

/// Input that was sent and has yet to come back. XWayland may hand it to the compositor, from which it
/// returns a moment later through the same devices as the user's own.
class Echoes {
public:
    /// A key by its code, or any mouse button.
    struct Press {
        int code;
        bool down;

        friend bool operator==(const Press&, const Press&) = default;
    };
    static constexpr Press button{-1, true};

    Echoes(Clock& clock, Point pointer) : clock_(clock), pointer_(pointer) {}

    void expect(Press press) { presses_.push_back({press, clock_.now()}); }
    void expect(Point place) { moves_.push_back({place, clock_.now()}); }

    /// Whether a press that has arrived is one that was sent. Each is claimed once.
    bool claim(Press press);
    [[nodiscard]] bool awaits_press();

    /// Takes where the pointer is, and gives as much of its travel since the last call as no sent move
    /// explains.
    Point users_travel(Point pointer);

    /// Whether a move has arrived. A scaled desktop rounds it.
    static bool is_near(Point pointer, Point place);

private:
    template <typename Input>
    struct Sent {
        Input input;
        Time time;
    };

    void forget_lost();

    Clock& clock_;
    Point pointer_;
    std::deque<Sent<Press>> presses_;
    std::deque<Sent<Point>> moves_;
};

}  // namespace gridpilot
