#pragma once

#include <string>

#include "solver/minesweeper/proofs.hpp"

namespace gridpilot::minesweeper {

/// A proof in a player's words.
struct Argument {
    Proof proof;
    std::string pattern;  ///< Its usual name, if it has one.
    std::string grounds;  ///< All that comes before "so".

    /// The whole of it, for these cells, which have the same grounds.
    [[nodiscard]] std::string sentence(const std::vector<Point>& cells) const;
    [[nodiscard]] std::string sentence() const { return sentence({proof.cell}); }
};

/// One for each of some cells that the analysis has decided, the simplest first.
std::vector<Argument> arguments_for(const Board& board, const Settings& settings, const Analysis& analysis,
                                    std::vector<Point> cells);

}  // namespace gridpilot::minesweeper
