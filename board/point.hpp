#pragma once

#include <algorithm>
#include <compare>

namespace gridpilot {

/// A cell or a pixel: column, then row, from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// A position or a length between pixels. Pixel (x, y) spans x to x + 1.
struct RealPoint {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(const RealPoint&, const RealPoint&) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
    friend constexpr bool operator==(const Size&, const Size&) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr Point origin() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point p) const { return size().contains(p - origin()); }
    [[nodiscard]] constexpr Rect shifted(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr Rect grown(int by) const {
        return {x - by, y - by, width + 2 * by, height + 2 * by};
    }
    [[nodiscard]] constexpr Rect overlap(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }
    /// The smallest that holds both.
    [[nodiscard]] constexpr Rect joined(const Rect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// One answer for each side of a board.
struct Sides {
    bool left = false;
    bool top = false;
    bool right = false;
    bool bottom = false;

    [[nodiscard]] constexpr bool any() const { return left || top || right || bottom; }
    friend constexpr bool operator==(const Sides&, const Sides&) = default;
};

}  // namespace gridpilot
