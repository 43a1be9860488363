#include "solver/minesweeper/fifty_fifties.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double least_watched_chance = 0.004;
constexpr std::size_t most_watched = 256;

/// Takes the witnesses as independent of each other, which is near enough to rank moves.
void add_pair(const LayoutCount& counts, PotentialFiftyFifty pair, double just_one_mine,
              std::vector<PotentialFiftyFifty>& fifty_fifties) {
    pair.chance = just_one_mine;
    for (const CellIndex witness : pair.witnesses()) pair.chance *= counts.risk(witness);
    if (pair.chance > 0) fifty_fifties.push_back(pair);
}

void add_interior_pair(const LayoutCount& counts, const PotentialFiftyFifty& pair,
                       std::vector<PotentialFiftyFifty>& fifty_fifties) {
    if (!counts.is_interior(pair.first) || !counts.is_interior(pair.first + pair.along)) return;
    add_pair(counts, pair, 2 * counts.interior_risk() * (1 - counts.interior_risk()), fifty_fifties);
}

}  // namespace

std::vector<PotentialFiftyFifty> interior_fifty_fifties(const KnownBoard& known, const LayoutCount& counts) {
    std::vector<PotentialFiftyFifty> fifty_fifties;
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
        if (!counts.is_interior(cell)) continue;
        for (const PotentialFiftyFifty pair :
             {PotentialFiftyFifty{cell, 1, known.stride()}, {cell, known.stride(), 1}}) {
            add_interior_pair(counts, pair, fifty_fifties);
            if (!fifty_fifties.empty() && fifty_fifties.back().chance < least_watched_chance)
                fifty_fifties.pop_back();
        }
    }
    for (double least = 2 * least_watched_chance; fifty_fifties.size() > most_watched; least *= 2)
        std::erase_if(fifty_fifties,
                      [least](const PotentialFiftyFifty& pair) { return pair.chance < least; });
    return fifty_fifties;
}

void find_fifty_fifties(const KnownBoard& known, const LayoutCount& counts,
                        std::span<const PotentialFiftyFifty> watched,
                        std::vector<PotentialFiftyFifty>& fifty_fifties) {
    fifty_fifties.clear();
    for (const PotentialFiftyFifty& pair : watched) add_interior_pair(counts, pair, fifty_fifties);
    // Cells of different groups already have a number that tells them apart.
    for (const GroupOdds& odds : counts.groups()) {
        if (odds.risk == 0 || odds.risk == 1) continue;
        const double just_one_mine = 2 * (odds.risk - odds.pair_risk);
        for (const CellIndex first : odds.group->cells) {
            for (const CellIndex second : odds.group->cells) {
                if (second == first + 1)
                    add_pair(counts, {first, 1, known.stride()}, just_one_mine, fifty_fifties);
                if (second == first + known.stride())
                    add_pair(counts, {first, known.stride(), 1}, just_one_mine, fifty_fifties);
            }
        }
    }
}

}  // namespace gridpilot::minesweeper
