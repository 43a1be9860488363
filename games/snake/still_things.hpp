#pragma once

#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// Keeps track of what lies on a board besides the snake. Where colour does not tell food from the snake or
/// from scenery, behaviour does: food is a small thing that lies still, and is gone once it has been reached.
class StillThings {
public:
    /// With `has_walls`, rows of still cells that look like the snake are walls.
    StillThings(Size size, bool has_walls)
        : since_(size, never), reached_(size, false), has_walls_(has_walls) {}

    /// Sets the state's foods and walls from a picture that shows `moves` more. `trail` may still be drawn.
    void update(const Board& cells, int moves, const std::vector<Point>& trail, State& state);

    /// What is neither the snake nor known for food or wall, and has lain there for some moves.
    [[nodiscard]] std::vector<Point> strays() const;
    /// The strays that have turned up beside a food of the known colour, and so may be a bomb or a rock.
    [[nodiscard]] std::vector<Point> hazards() const;
    /// In a colour of its own.
    [[nodiscard]] bool has_seen_food() const { return last_food_ != never; }

private:
    static constexpr int never = -1;

    void note_strays(const Board& cells, const std::vector<Point>& trail, const State& state);
    [[nodiscard]] std::optional<Point> likeliest_food(const State& state) const;

    Grid<int> since_;     ///< The move at which a stray first showed.
    Grid<bool> reached_;  ///< The head has been there, and the cell has not been empty since.
    bool has_walls_;
    int moves_ = 0;
    int last_food_ = never;  ///< The last move at which a food showed in its own colours.
};

/// The groups of cells that touch, at a corner too.
std::vector<std::vector<Point>> clusters_of(std::vector<Point> cells);

}  // namespace gridpilot::snake
