#pragma once

#include <stdexcept>

#include "solver/minesweeper/simulator.hpp"

namespace gridpilot::minesweeper {

/// Deals a game's hidden mines anew. Every layout that fits what is known is equally likely.
class Dealer {
public:
    /// The game must be at a guess.
    void deal(SimulatedGame& game, Random& random) {
        board_ = game.reasoner().known();
        while (true) {
            if (!board_.settle() || !counts_.count(board_))
                throw std::runtime_error("No layout fits the deal.");
            if (counts_.groups().empty()) break;
            const GroupOdds& odds = counts_.groups().front();
            const bool is_mine = static_cast<double>(random.next() >> 11) * 0x1p-53 < odds.risk;
            board_.prove(odds.group->cells[0], is_mine ? Status::mine : Status::safe);
        }
        mines_.clear();
        int mines_left = board_.mines_left().value();
        int cells_left = board_.covered_cells();
        for (CellIndex cell = 0; cell < board_.index_count(); ++cell) {
            const bool is_drawn = board_.is_covered(cell) && random.below(cells_left--) < mines_left;
            mines_left -= is_drawn ? 1 : 0;
            if (is_drawn || board_.status(cell) == Status::mine) mines_.push_back(cell);
        }
        game.move_mines(mines_);
    }

private:
    KnownBoard board_;
    LayoutCount counts_;
    std::vector<CellIndex> mines_;
};

}  // namespace gridpilot::minesweeper
