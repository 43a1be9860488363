#include "input/wayland/pointer_scale.hpp"

#include <array>
#include <cmath>
#include <set>
#include <vector>

namespace gridpilot::wayland {
namespace {

/// What rounding leaves of a first estimate, from a place near the window's corner.
constexpr double rough_share = 0.03;
constexpr double echo_rounding = 1.5;
/// A dialog may leave only the edges.
constexpr std::array shares_across{0.5, 0.05, 0.95};
/// Far enough out to tell each scale from the next, and clear of rounded corners.
constexpr double far_share = 0.95;

Point place_at(const Rect& content, RealPoint share, double scale) {
    return {static_cast<int>((content.x + share.x * content.width) / scale),
            static_cast<int>((content.y + share.y * content.height) / scale)};
}

/// The echo's size for each unit. Nothing unless it lies in the place's direction, which one does not that
/// the screen's edge or a hand has displaced.
std::optional<double> echo_size(Point place, const Probe& probe) {
    const std::optional<Point> echo = probe(place);
    if (!echo || place.x + place.y <= 0) return std::nullopt;
    const double size = 1.0 * (echo->x + echo->y) / (place.x + place.y);
    if (size <= 0 || std::abs(echo->x - size * place.x) > echo_rounding) return std::nullopt;
    return size;
}

std::optional<double> echo_size_near(double expected, Point place, const Probe& probe) {
    const std::optional<double> size = echo_size(place, probe);
    return size && std::abs(*size / expected - 1) <= rough_share ? size : std::nullopt;
}

double snapped(double scale, double share) {
    return std::abs(scale - std::round(scale)) <= share * scale ? std::round(scale) : scale;
}

/// At this scale, does the echo go on to the content's side, and end within the picture's? It gives the
/// echo's size there, which is more exact than any nearer the corner.
std::optional<double> echo_at_side(bool bottom, double scale, Size picture, const Rect& content, double echo,
                                   const Probe& probe) {
    constexpr int step_outside = 3;
    for (const double along : shares_across) {
        Point place =
            place_at(content, bottom ? RealPoint{along, far_share} : RealPoint{far_share, along}, scale);
        const std::optional<double> size = echo_size_near(echo, place, probe);
        if (!size) continue;
        if (scale == 1) return size;
        (bottom ? place.y : place.x) =
            static_cast<int>((bottom ? picture.height : picture.width) / scale * (1 + rough_share)) +
            step_outside;
        return echo_size_near(echo, place, probe) ? std::nullopt : size;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ClearPlace> find_clear_place(const Rect& content, const std::optional<PointerScale>& scale,
                                           const Probe& probe) {
    constexpr int second_step = 12;
    // The places for 200% are inside the window at 100% too.
    for (const double pixels : scale ? std::vector{scale->pixels} : std::vector{2.0, 1.0}) {
        for (const double y : shares_across) {
            for (const double x : shares_across) {
                const Point place = place_at(content, {x, y}, pixels);
                // Two that agree are no accident of the user's hand.
                const std::optional<double> first =
                    echo_size(place + Point{0, y < 0.5 ? second_step : -second_step}, probe);
                if (const auto second = first ? echo_size_near(*first, place, probe) : std::nullopt)
                    return ClearPlace{place, snapped(*second, rough_share)};
            }
        }
    }
    // Inside at any scale, so that the stream tells when the game shows again.
    if (!scale) probe(place_at(content, {0.5, 0.5}, 2));
    return std::nullopt;
}

// A window's pixels are a whole multiple of the units, or else the echo is in pixels.
std::optional<PointerScale> measure_window_scale(Size picture, const Rect& content, double echo,
                                                 const Probe& probe) {
    constexpr double exact_share = 0.005;
    for (const double scale : std::set{1.0, 2.0, 3.0, 4.0, echo}) {
        const std::optional<double> right = echo_at_side(false, scale, picture, content, echo, probe);
        // No other scale has an echo that far out, but any can be mimicked by a cover along one side.
        if (!right && scale != 1) continue;
        const std::optional<double> found =
            right && scale == 1 ? right : echo_at_side(true, scale, picture, content, echo, probe);
        if (!found) continue;
        const double exact = snapped(*found, exact_share);
        return PointerScale{scale == echo ? exact : scale, exact};
    }
    return std::nullopt;
}

PointerScale measure_monitor_scale(Size picture, double echo, const Probe& probe) {
    const Point far = place_at({0, 0, picture.width, picture.height}, {far_share, far_share}, echo);
    const double exact = echo == std::round(echo) ? echo : echo_size_near(echo, far, probe).value_or(echo);
    return {exact, exact};
}

}  // namespace gridpilot::wayland
