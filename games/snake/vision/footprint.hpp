#pragma once

#include <optional>

#include "board/direction.hpp"
#include "games/snake/vision/palette.hpp"
#include "play/board_feed.hpp"

namespace gridpilot::snake {

constexpr bool shows_snake(Cell cell) {
    return cell == Cell::body || cell == Cell::head;
}

/// A part of the snake may have a colour that its profile lacks.
constexpr bool may_be_snake(Cell cell) {
    return shows_snake(cell) || cell == Cell::unknown;
}

/// Body cells and the head.
int snake_cells_in(const Board& board);

/// Where one frame shows the snake. A gliding one is measured in the pixels: a cell holds what covers its
/// middle, which a mouth, an eye or a bulge beside it does not reach.
class Footprint {
public:
    /// `reach` reads the frame's pixels, so it holds only until the next grab.
    void update(const Seen& seen);

    [[nodiscard]] const Board& cells() const { return cells_; }
    /// In the frame before; empty if the board has just been found in another place.
    [[nodiscard]] const Board& before() const { return before_; }
    [[nodiscard]] Time time() const { return time_; }
    [[nodiscard]] bool has_known_colours() const { return has_known_colours_; }

    /// How far, from 0 to 1, the snake extends into a cell from the side on which a move enters it.
    [[nodiscard]] double reach(Point cell, Direction move) const;

private:
    void take_in_other_colours();
    [[nodiscard]] Material material_at(Point cell, RealPoint from_middle) const;
    [[nodiscard]] Cell kind_in_middle(Point cell) const;
    [[nodiscard]] bool has_bare_corner(Point cell) const;

    Board cells_;
    Board before_;
    Time time_;
    cv::Mat pixels_;
    Detection detection_;
    std::optional<Palette> palette_;  ///< Only for a snake that glides.
    std::size_t looks_ = 0;           ///< A profile that is being learnt grows.
    bool has_known_colours_ = true;
    bool has_colour_of_food_ = false;
};

}  // namespace gridpilot::snake
