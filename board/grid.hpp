#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// Every point of a size in reading order: `for (const Point cell : points_in(size))`.
struct PointRange {
    struct Iterator {
        Point point;
        int width = 0;

        Point operator*() const { return point; }
        Iterator& operator++() {
            if (++point.x == width) point = {0, point.y + 1};
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    Size size;

    [[nodiscard]] Iterator begin() const { return {{0, 0}, size.width}; }
    [[nodiscard]] Iterator end() const { return {{0, size.width > 0 ? size.height : 0}, size.width}; }
};

inline PointRange points_in(Size size) {
    return {size};
}

/// A value per cell, stored row by row.
template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const Value& fill = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool contains(Point cell) const { return size_.contains(cell); }
    [[nodiscard]] PointRange points() const { return {size_}; }

    decltype(auto) operator[](Point cell) { return values_[index_of(cell)]; }
    decltype(auto) operator[](Point cell) const { return values_[index_of(cell)]; }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// Calls `visit` with each of the up to eight cells that touch this one.
    template <typename Visit>
    void for_each_neighbour(Point cell, Visit&& visit) const {
        for (int y = std::max(cell.y - 1, 0); y <= std::min(cell.y + 1, height() - 1); ++y) {
            for (int x = std::max(cell.x - 1, 0); x <= std::min(cell.x + 1, width() - 1); ++x) {
                if (x != cell.x || y != cell.y) visit(Point{x, y});
            }
        }
    }

    /// How many of those have a value that passes the test.
    template <typename Test>
    [[nodiscard]] int count_neighbours(Point cell, Test&& test) const {
        int count = 0;
        for_each_neighbour(cell, [&](Point other) { count += test((*this)[other]) ? 1 : 0; });
        return count;
    }

    /// The cells that pass a test, in reading order.
    template <typename Test>
    [[nodiscard]] std::vector<Point> points_where(Test&& test) const {
        std::vector<Point> cells;
        for (const Point cell : points()) {
            if (test(cell)) cells.push_back(cell);
        }
        return cells;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t index_of(Point cell) const {
        assert(contains(cell));
        return static_cast<std::size_t>(cell.y) * size_.width + cell.x;
    }

    Size size_;
    std::vector<Value> values_;
};

}  // namespace gridpilot
