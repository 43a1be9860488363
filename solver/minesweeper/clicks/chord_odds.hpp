#pragma once

#include "solver/minesweeper/clicks/click_board.hpp"
#include "solver/minesweeper/clicks/click_weights.hpp"

namespace gridpilot::minesweeper {

/// Estimates which cells near the safe ones will be chorded before the game ends.
///
/// Choosing chords is a set cover: each costs a click, gains the safe cells round it and must pay for its
/// mines' flags, unless another chord does either. This is its mean-field solution. Each cell has a chance of
/// being chorded, which rises with what its chord saves given the chances of the others, and a few rounds of
/// that settle them all. So chords that compete for cells weaken each other, and those that share a flag
/// help.
class ChordOdds {
public:
    struct Odds {
        float risk = 0;
        float zero = 0;     ///< That it is safe, and all round it too.
        float border = 0;   ///< That a neighbour is a zero.
        float worth = 0;    ///< The clicks that a chord beside it saves on it; a flag makes that negative.
        float chorded = 0;  ///< That it will be chorded.
        float alone = 1;    ///< That no neighbour will be.
        float saving = 0;   ///< What its chord saves.
    };

    /// The board and the weights must outlive this. Without `chords`, no cell has any chance of one.
    ChordOdds(const ClickBoard& board, const std::vector<int>& safe, const ChordOddsWeights& weights,
              bool chords);

    const Odds& operator[](int cell) const { return odds_[cell]; }

    /// For a cell that the batch flags or opens.
    void note_done(int cell) { odds_[cell].worth = 0; }
    /// One more round, among the cells whose chords a move at this one affects.
    void settle_near(int cell);

private:
    void rate_cells(const std::vector<int>& cells);
    void settle(int centre);

    const ClickBoard& board_;
    const ChordOddsWeights& weights_;
    std::vector<Odds> odds_;
    std::vector<std::uint8_t> is_centre_;
};

}  // namespace gridpilot::minesweeper
