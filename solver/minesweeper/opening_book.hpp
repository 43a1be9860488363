#pragma once

#include <map>
#include <vector>

#include "solver/minesweeper/simulated_game.hpp"

namespace gridpilot::minesweeper {

/// Most simulated games begin in one of a few ways. This keeps the guess for each such position once it has
/// been searched, which saves time and changes no move. It serves one board with one set of settings.
class OpeningBook {
public:
    template <typename Search>
    Guess guess(const SimulatedGame& game, Search&& search) {
        const KnownBoard& known = game.reasoner().known();
        if (known.open_cells() > most_open_cells) return search();
        std::vector<int> position;
        for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
            if (known.is_open(cell)) position.insert(position.end(), {cell, game.number_at(cell)});
        }
        if (const auto entry = book_.find(position); entry != book_.end()) return entry->second;
        const Guess found = search();
        if (book_.size() < most_positions) book_.emplace(position, found);
        return found;
    }

private:
    static constexpr int most_open_cells = 12;
    static constexpr std::size_t most_positions = 50'000;

    std::map<std::vector<int>, Guess> book_;
};

}  // namespace gridpilot::minesweeper
