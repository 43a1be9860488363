#pragma once

#include <functional>
#include <vector>

#include "solver/random.hpp"
#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

/// Links cells to their neighbours, two links a cell at most, so that they form rings and open paths.
///
/// Finding one cycle through every cell is NP-hard, but covering the cells with any number of rings is a
/// matching between dark and light cells, which maximum flow solves. Two rings that run side by side can then
/// be joined, and on a grid that nearly always leaves one.
class RingCover {
public:
    /// `links_wanted` is 0, 1 or 2 for each cell. Another state of `random` gives another cover.
    RingCover(const Terrain& terrain, const std::vector<int>& links_wanted, Random& random);

    [[nodiscard]] int links_of(int cell) const { return static_cast<int>(links_[cell].size()); }

    /// Where two different pieces run along opposite sides of a square, links the other two sides instead.
    void join_pieces(Random& random);

    /// The cells of a ring from any of them, or of a path from one of its ends.
    [[nodiscard]] std::vector<int> piece_from(int start) const;

private:
    /// Returns the linked cells that are still outside the largest piece.
    std::vector<int> join_side_by_side();
    /// Finds a square with links a-b and c-d for which `agrees(c)`, and makes them a-c and b-d.
    bool flip_a_square_at(int a, const std::function<bool(int)>& agrees);
    void relink(int cell, int from, int to);

    const Terrain* terrain_;
    std::vector<std::vector<int>> links_;
};

}  // namespace gridpilot::snake
