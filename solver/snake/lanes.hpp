#pragma once

#include <array>
#include <optional>
#include <vector>

#include "solver/snake/search_state.hpp"

namespace gridpilot::snake {

/// A board of odd by odd cells has one too many for a cycle. Two cells at a corner then share one place on
/// it: either leads from the same cell to the same cell. Plans are made with `cell`, and stand for both.
struct AlternateCells {
    int cell = no_cell;
    int spare = no_cell;

    [[nodiscard]] bool exist() const { return cell != no_cell; }
    [[nodiscard]] int place_of(int any) const { return any == spare ? cell : any; }

    /// Sends a path through the spare cell if the food is there.
    [[nodiscard]] CellPath resolved(const SearchState& state, CellPath path) const {
        if (exist() && state.has_food(spare)) std::ranges::replace(path, cell, spare);
        return path;
    }
};

/// A directed graph of one-way lanes, in which no cell has more than two exits.
///
/// Always taking the first exit circles a *block* (2x2 cells on a plain board), and always taking the second
/// circles a *junction* between blocks. Two cells, *partners*, share the same two exits, so the first of them
/// that the snake passes decides for both whether two blocks are joined there, or two junctions. The lanes
/// become one cycle through every cell exactly when the joined blocks form a tree, and so do the junctions.
///
/// Cells, blocks and junctions are numbered in one series, as *sites*, cells first.
class Lanes {
public:
    struct Exit {
        int to = no_cell;
        int joins = no_cell;  ///< The block or junction that `to` lies on and this cell does not.
    };

    struct Lane {
        std::array<Exit, 2> exits;  ///< With no partner, only the first.
        std::array<int, 2> entries{no_cell,
                                   no_cell};  ///< The cells that lead here; twice the same if only one.
        int partner = no_cell;
        int block = no_cell;  ///< `no_cell` for a cell that is not on the lanes.
        int junction = no_cell;

        [[nodiscard]] int exit_count() const { return partner == no_cell ? 1 : 2; }
    };

    /// Each cell's first and second exit: the same where it has one, and `no_cell` where it has none.
    Lanes(const std::vector<int>& first_exits, const std::vector<int>& second_exits);

    [[nodiscard]] const Lane& operator[](int cell) const { return lanes_[cell]; }
    [[nodiscard]] bool includes(int cell) const { return lanes_[cell].block != no_cell; }
    [[nodiscard]] int cell_count() const { return static_cast<int>(lanes_.size()); }
    [[nodiscard]] int site_count() const { return site_count_; }

    /// The same lanes, in the other direction. Sites keep their numbers.
    [[nodiscard]] Lanes reversed() const;

    /// Euler's formula: whether the lanes are in one piece and cross nowhere, as `may_take` needs.
    [[nodiscard]] bool is_plane_and_connected() const;

    /// Notes a body cell of this rank on the three sites that it lies on.
    void touch(int cell, int rank, std::vector<int>& last_rank) const {
        for (const int site : {cell, lanes_[cell].block, lanes_[cell].junction})
            last_rank[site] = std::max(last_rank[site], rank);
    }

    /// The no-loop rule. A stretch of some cycle through all the lanes ends at `cell`, and `touches` says
    /// which sites it lies on. Is it still one after taking this exit?
    ///
    /// The stretch is unbroken, so all the blocks that it touches are joined already, and so are all its
    /// junctions. A new join closes a loop just when it leads to one of those.
    template <typename Touches>
    [[nodiscard]] bool may_take(int cell, const Exit& exit, Touches&& touches) const {
        const int partner = lanes_[cell].partner;
        return !touches(exit.to) && (partner == no_cell || touches(partner) || !touches(exit.joins));
    }

private:
    std::vector<Lane> lanes_;
    int site_count_;
};

struct BlockLanes {
    Lanes lanes;
    AlternateCells alternates;
};

/// Lanes round 2x2 blocks, with a last column or row of blocks three wide where a side is odd. Nothing if a
/// wall takes part of a block, or cuts blocks off.
std::optional<BlockLanes> lay_block_lanes(const Terrain& terrain);

/// Lanes that include a given cycle, with a choice wherever it passes itself in the opposite direction.
Lanes lay_lanes_along(const Terrain& terrain, const std::vector<int>& cycle);

/// One cycle of the lanes, in order. On a plain board it sweeps the rows and returns along the first column.
std::vector<int> comb_cycle(const Lanes& lanes);

}  // namespace gridpilot::snake
