#pragma once

#include <array>

#include "profiles/look.hpp"

/// The colours of drawn boards and of marks.
namespace gridpilot::colours {

constexpr Colour white{255, 255, 255};
constexpr Colour ink{24, 28, 38};
constexpr Colour paper{246, 247, 250};
constexpr Colour rule{218, 222, 230};
constexpr Colour covered{168, 178, 196};
constexpr Colour wall{71, 81, 101};

constexpr Colour safe{22, 163, 74};
constexpr Colour mine{220, 38, 38};
constexpr Colour move{0, 110, 255};
constexpr Colour clue{0, 190, 225};
constexpr Colour doubt{255, 160, 0};
constexpr Colour fault{217, 0, 200};
constexpr Colour snake{74, 190, 120};

constexpr std::array<Colour, 9> numbers{
    {wall, {37, 99, 235}, {21, 128, 61}, mine, {109, 40, 217}, {180, 83, 9}, {14, 116, 144}, ink, wall}};

}  // namespace gridpilot::colours
