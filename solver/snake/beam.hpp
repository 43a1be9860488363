#pragma once

#include <cstdint>
#include <vector>

#include "solver/snake/stretch.hpp"
#include "solver/snake/weights.hpp"

namespace gridpilot::snake {

/// A search over (cell, time). After each move it keeps, for each cell, the tidiest path that is there then.
/// Every path extends the stretch by the rule of the road, and meets no body that has yet to move on.
class Beam {
public:
    struct Walker {
        int cell = no_cell;
        int growth = 0;  ///< From the foods that it has passed.
        float cost = 0;  ///< Its untidiness; the moves themselves are not counted.
        int footprint = 0;
    };

    /// What a search's goal says about a move.
    struct Verdict {
        /// The rank at which the body will start when the plan ends. The rule of the road ignores older
        /// cells, which is what lets a path do now what will only be safe later. Never lower than for the
        /// move before.
        int tail_rank;
        /// Where there are too many paths to keep, the lowest go on.
        int lateness;
    };
    static constexpr Verdict refused{.tail_rank = -1, .lateness = 0};

    /// `most_moves` sets how wide the search may be within its budget. The stretch must outlive the search.
    void start(const Stretch& stretch, const Weights& weights, int most_moves);

    /// Makes one more move. `judge(walker, cell)` gives the verdict on a walker's entering a cell.
    template <typename Judge>
    void advance(Judge&& judge) {
        ++moves_;
        for (int i = 0; i < std::ssize(walkers_); ++i) {
            const Lanes::Lane& lane = (*stretch_->lanes)[walkers_[i].cell];
            for (int exit = 0; exit < lane.exit_count(); ++exit) {
                const Verdict verdict = judge(walkers_[i], lane.exits[exit].to);
                if (verdict.tail_rank >= 0) try_exit(i, exit, verdict);
            }
        }
        take_offers();
    }

    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const std::vector<Walker>& walkers() const { return walkers_; }
    [[nodiscard]] Path path_of(const Walker& walker) const;

private:
    struct Footprint {
        int cell;
        int previous;
    };
    struct Offer {
        int cell;
        int walker;
        float cost;
        int lateness;
    };

    void try_exit(int walker, int exit_number, const Verdict& verdict);
    [[nodiscard]] bool has_touched(int walker, int site) const;
    [[nodiscard]] float tidiness(int walker, int cell, int tail_rank) const;
    void take_offers();

    const Stretch* stretch_ = nullptr;
    Weights weights_;
    int head_rank_ = 0;
    std::vector<float> beside_body_;  ///< By the moves that a body cell has yet to stay.
    std::size_t width_ = 0;
    int moves_ = 0;
    std::vector<Walker> walkers_;
    std::vector<Walker> next_walkers_;
    std::vector<Footprint> footprints_;  ///< The paths, as a tree.
    /// For each walker, `words_` words with a bit for each site that its path has touched.
    std::vector<std::uint64_t> touched_;
    std::vector<std::uint64_t> next_touched_;
    std::size_t words_ = 0;
    std::vector<Offer> offers_;
    std::vector<int> offer_for_;  ///< Per cell, its place in `offers_`.
};

}  // namespace gridpilot::snake
