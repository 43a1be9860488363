#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "board/point.hpp"

namespace gridpilot {

/// Clockwise, so that the opposite is two further on.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array all_directions{Direction::up, Direction::right, Direction::down, Direction::left};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

constexpr Point step_of(Direction direction) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(direction)];
}

constexpr char letter_of(Direction direction) {
    return "URDL"[static_cast<int>(direction)];
}

/// "RRUL".
inline std::string letters_of(std::span<const Direction> moves) {
    std::string letters;
    for (const Direction move : moves) letters += letter_of(move);
    return letters;
}

}  // namespace gridpilot
