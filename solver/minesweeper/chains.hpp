#pragma once

#include <optional>
#include <vector>

#include "solver/minesweeper/component.hpp"
#include "solver/minesweeper/guess.hpp"
#include "solver/random.hpp"

namespace gridpilot::minesweeper {

/// The chain method. A *chain* is a set of covered cells with the number of mines among them; each clue gives
/// one, and a chain inside another leaves a third: the rest.
class Chains {
public:
    /// Records in a board, after its `settle`, what its chains prove, and says whether there was anything.
    bool prove(KnownBoard& known);

    /// After a `prove` that found nothing: the cell whose worst chain has the fewest mines per cell. The
    /// cells of no chain have the density of the board.
    [[nodiscard]] std::optional<Guess> guess(const KnownBoard& known, Random random) const;

private:
    struct Chain {
        SmallList cells;  ///< Ascending.
        int mines = 0;
        bool split = false;  ///< It was replaced by a chain inside it and the rest.
    };

    void add(const Chain& chain);

    std::vector<Chain> chains_;
    std::vector<Chain> waiting_;
    std::vector<std::vector<int>> chains_at_;  ///< By cell: only chains that share a cell are compared.
};

}  // namespace gridpilot::minesweeper
