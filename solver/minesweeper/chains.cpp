#include "solver/minesweeper/chains.hpp"

#include <algorithm>
#include <cassert>

namespace gridpilot::minesweeper {
namespace {

SmallList cells_without(const SmallList& whole, const SmallList& some) {
    SmallList rest;
    for (const CellIndex cell : whole) {
        if (!std::ranges::binary_search(some, cell)) rest.push_back(cell);
    }
    return rest;
}

}  // namespace

void Chains::add(const Chain& chain) {
    assert(chain.cells.size() > 0 && std::ranges::is_sorted(chain.cells));
    for (const CellIndex cell : chain.cells) {
        for (const int index : chains_at_[cell]) {
            Chain& other = chains_[index];
            if (other.split) continue;
            if (std::ranges::includes(chain.cells, other.cells)) {
                const SmallList rest = cells_without(chain.cells, other.cells);
                if (rest.size() > 0) waiting_.push_back({rest, chain.mines - other.mines});
                return;
            }
        }
    }
    for (const int index : chains_at_[chain.cells[0]]) {
        Chain& other = chains_[index];
        if (other.split || !std::ranges::includes(other.cells, chain.cells)) continue;
        other.split = true;
        waiting_.push_back({cells_without(other.cells, chain.cells), other.mines - chain.mines});
    }
    for (const CellIndex cell : chain.cells) chains_at_[cell].push_back(static_cast<int>(chains_.size()));
    chains_.push_back(chain);
}

bool Chains::prove(KnownBoard& known) {
    for (const Chain& chain : chains_) {
        for (const CellIndex cell : chain.cells) chains_at_[cell].clear();
    }
    chains_.clear();
    chains_at_.resize(known.index_count());
    for (const CellIndex clue : known.clues()) {
        Chain chain{.mines = known.missing(clue)};
        for (const int step : known.around()) {
            if (known.is_covered(clue + step)) chain.cells.push_back(clue + step);
        }
        for (waiting_.assign(1, chain); !waiting_.empty();) {
            const Chain next = waiting_.back();
            waiting_.pop_back();
            add(next);
        }
    }

    const int covered = known.covered_cells();
    const auto settle_cell = [&known](CellIndex cell, int mines) {
        if (known.is_covered(cell)) known.prove(cell, mines == 0 ? Status::safe : Status::mine);
    };
    // All the covered cells together are a chain too, where the total is known.
    if (const auto mines = known.mines_left(); mines == 0 || mines == covered) {
        for (CellIndex cell = 0; cell < known.index_count(); ++cell) settle_cell(cell, *mines);
    }
    for (const Chain& chain : chains_) {
        if (chain.mines != 0 && chain.mines != chain.cells.size()) continue;
        for (const CellIndex cell : chain.cells) settle_cell(cell, chain.mines);
    }
    return known.covered_cells() < covered;
}

std::optional<Guess> Chains::guess(const KnownBoard& known, Random random) const {
    const auto mines = known.mines_left();
    const double density =
        mines ? static_cast<double>(*mines) / std::max(known.covered_cells(), 1) : usual_density;
    std::optional<Guess> best;
    int ties = 0;
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
        if (!known.is_covered(cell) || !known.is_playable(cell)) continue;
        double ratio = chains_at_[cell].empty() ? density : 0;
        for (const int index : chains_at_[cell]) {
            const Chain& chain = chains_[index];
            if (!chain.split) ratio = std::max(ratio, static_cast<double>(chain.mines) / chain.cells.size());
        }
        const double safety = 1 - ratio;
        if (best && safety < best->safety) continue;
        ties = best && safety == best->safety ? ties + 1 : 1;
        if (random.below(ties) == 0) best = Guess{cell, Reason::lowest_ratio, safety};
    }
    return best;
}

}  // namespace gridpilot::minesweeper
