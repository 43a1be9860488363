#include "input/echoes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridpilot {
namespace {

/// Input that went to one of Wayland's own windows never comes back, and must not excuse the user's for long.
constexpr std::chrono::seconds longest_echo(3);
constexpr double rounding_pixels = 2;

double pixels_in(Point step) {
    return std::hypot(step.x, step.y);
}

}  // namespace

bool Echoes::claim(Press press) {
    forget_lost();
    const auto sent = std::ranges::find(presses_, press, &Sent<Press>::input);
    if (sent == presses_.end()) return false;
    presses_.erase(sent);
    return true;
}

bool Echoes::awaits_press() {
    forget_lost();
    return !presses_.empty();
}

Point Echoes::users_travel(Point pointer) {
    const Point travel = pointer - std::exchange(pointer_, pointer);
    const auto nearest = std::ranges::min_element(
        moves_, {}, [&](const Sent<Point>& move) { return pixels_in(pointer - move.input); });
    Point unexplained = travel;
    if (nearest != moves_.end() && pixels_in(pointer - nearest->input) <= pixels_in(travel)) {
        unexplained = is_near(pointer, nearest->input) ? Point{} : pointer - nearest->input;
        moves_.erase(moves_.begin(), nearest + 1);  // They arrive in order.
    }
    forget_lost();
    return unexplained;
}

bool Echoes::is_near(Point pointer, Point place) {
    return pixels_in(pointer - place) <= rounding_pixels;
}

void Echoes::forget_lost() {
    const auto is_lost = [now = clock_.now()](const auto& sent) { return now - sent.time > longest_echo; };
    std::erase_if(presses_, is_lost);
    std::erase_if(moves_, is_lost);
}

}  // namespace gridpilot
