#pragma once

#include <cstdint>
#include <vector>

#include "solver/snake/stretch.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// A search over (cell, time). After each move it keeps, for each cell, the tidiest path that is there then.
/// Every path extends the stretch by the no-loop rule, and meets no body that has yet to move on.
class Beam {
public:
    struct PartialPath {
        int cell = no_cell;
        int growth = 0;  ///< From the foods that it has passed.
        float cost = 0;  ///< Its untidiness; the moves themselves are not counted.
        int node = 0;
    };

    /// What a search's goal says about a move.
    struct MoveRating {
        /// The rank at which the body will start when the plan ends. The no-loop rule ignores older cells,
        /// which is what lets a path do now what will only be safe later. Never lower than for the move
        /// before.
        int tail_rank;
        /// Where there are too many paths to keep, the lowest go on.
        int lateness;
    };
    static constexpr MoveRating refused{.tail_rank = -1, .lateness = 0};

    /// The tail will reach `tail_rank` at least, and `most_moves` sets how wide the search may be within its
    /// budget. The stretch must outlive the search.
    void start(const Stretch& stretch, const Weights& weights, int tail_rank, int most_moves);

    /// Makes one more move. `rate(partial, cell)` rates a path's move into a cell, or refuses it.
    template <typename Rate>
    void advance(Rate&& rate) {
        ++moves_;
        for (int i = 0; i < std::ssize(partials_); ++i) {
            const Lanes::Lane& lane = (*stretch_->lanes)[partials_[i].cell];
            for (int exit = 0; exit < lane.exit_count(); ++exit) {
                const MoveRating rating = rate(partials_[i], lane.exits[exit].to);
                if (rating.tail_rank >= 0) try_exit(i, exit, rating);
            }
        }
        apply_extensions();
    }

    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const std::vector<PartialPath>& partials() const { return partials_; }
    [[nodiscard]] CellPath path_of(const PartialPath& partial) const;

private:
    struct TreeNode {
        int cell;
        int previous;
    };
    struct Extension {
        int cell;
        int partial;
        float cost;
        int lateness;
    };

    void try_exit(int partial, int exit_number, const MoveRating& rating);
    [[nodiscard]] bool has_touched(int partial, int site) const;
    [[nodiscard]] float tidiness(int partial, int cell, int tail_rank) const;
    void apply_extensions();

    const Stretch* stretch_ = nullptr;
    Weights weights_;
    int head_rank_ = 0;
    std::vector<float> beside_body_;  ///< By the moves that a body cell has yet to stay.
    std::vector<float> cell_gains_;
    std::size_t width_ = 0;
    int moves_ = 0;
    std::vector<PartialPath> partials_;
    std::vector<PartialPath> next_partials_;
    std::vector<TreeNode> tree_;  ///< The paths, as a tree.
    /// For each partial path, `words_` words with a bit for each site that it has touched.
    std::vector<std::uint64_t> touched_;
    std::vector<std::uint64_t> next_touched_;
    std::size_t words_ = 0;
    std::vector<Extension> extensions_;
    std::vector<int> extension_for_;  ///< Per cell, its place in `extensions_`.
};

}  // namespace gridpilot::snake
