#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "board/action.hpp"
#include "board/direction.hpp"
#include "board/rules.hpp"
#include "profiles/look.hpp"

namespace gridpilot {

struct SteeringKeys {
    Key up{"Up"};
    Key right{"Right"};
    Key down{"Down"};
    Key left{"Left"};

    [[nodiscard]] const Key& operator[](Direction move) const {
        return *std::array{&up, &right, &down, &left}[static_cast<int>(move)];
    }
};

inline SteeringKeys wasd_keys() {
    return {{"w"}, {"d"}, {"s"}, {"a"}};
}

/// A board with no snake on it, as a game shows before it starts or after it ends.
struct IdleScreen {
    std::vector<Colour> ground;  ///< What fills the board.
    Colour mark;                 ///< The button or message in its middle.
};

/// Where a board lay when it was learnt, in pixels.
struct KnownPlace {
    Size cells;
    RealPoint at;
    RealPoint size;
    RealPoint window;   ///< Its width and height.
    std::string title;  ///< The window's, less any digits.
};

/// A snake profile's `rules`: those that the solver needs, and how the game behaves on screen.
struct SnakeGameRules {
    SnakeRules movement;
    int spare_cells = 0;  ///< The game ends with this many cells still free, and that is its win.
    bool late_food =
        false;  ///< The next food shows a move after a meal, so a picture with none shows a meal.

    SteeringKeys keys;
    bool queued_keys = false;  ///< Every key makes a turn, so a later one cannot take it back.
    int lag = 0;               ///< How many moves the picture is behind the game.
    std::optional<std::chrono::milliseconds> tick;  ///< What to expect until it has been measured.

    bool smooth = false;  ///< The snake glides from cell to cell. Such a board is read by colour.
    /// How far a gliding snout is into a cell, in cells, when a key would first turn the snake there.
    double lead = 0;
    bool by_colour = false;  ///< Cells are told by how much of them each colour covers, whatever its shape.
    bool border = false;     ///< The board's outer cells are always walls.
    std::vector<Size> chequers;  ///< A chequer of one of these sizes is its board, in any colours.
    std::optional<IdleScreen> idle;
    std::optional<KnownPlace> place;
};

}  // namespace gridpilot
