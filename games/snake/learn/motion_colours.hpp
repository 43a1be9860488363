#pragma once

#include <vector>

#include "games/snake/learn/clip.hpp"
#include "profiles/look.hpp"

namespace gridpilot::snake {

/// What the colours would be if one moving thing were a snake.
struct ColourGuess {
    std::vector<Colour> ground;
    std::vector<Colour> snake;
    std::vector<Colour> food;
    cv::Rect track;  ///< Around the pixels that the thing passed over.
};

/// A few guesses for each thing that moves in a clip. Most are wrong: only following the snake can tell.
std::vector<ColourGuess> guess_colours(Clip clip);

}  // namespace gridpilot::snake
