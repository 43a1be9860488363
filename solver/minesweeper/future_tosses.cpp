#include "solver/minesweeper/future_tosses.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double least_watched_chance = 0.004;
constexpr std::size_t most_watched = 256;

/// Takes the witnesses as independent of each other, which is near enough to rank moves.
void add_toss(const Census& census, FutureToss toss, double just_one_mine, std::vector<FutureToss>& tosses) {
    toss.chance = just_one_mine;
    for (const Spot witness : toss.witnesses()) toss.chance *= census.risk(witness);
    if (toss.chance > 0) tosses.push_back(toss);
}

void add_interior_toss(const Census& census, const FutureToss& toss, std::vector<FutureToss>& tosses) {
    if (!census.is_interior(toss.first) || !census.is_interior(toss.first + toss.along)) return;
    add_toss(census, toss, 2 * census.interior_risk() * (1 - census.interior_risk()), tosses);
}

}  // namespace

std::vector<FutureToss> interior_tosses(const Field& field, const Census& census) {
    std::vector<FutureToss> tosses;
    for (Spot spot = 0; spot < field.spots(); ++spot) {
        if (!census.is_interior(spot)) continue;
        for (const FutureToss toss : {FutureToss{spot, 1, field.stride()}, {spot, field.stride(), 1}}) {
            add_interior_toss(census, toss, tosses);
            if (!tosses.empty() && tosses.back().chance < least_watched_chance) tosses.pop_back();
        }
    }
    for (double least = 2 * least_watched_chance; tosses.size() > most_watched; least *= 2)
        std::erase_if(tosses, [least](const FutureToss& toss) { return toss.chance < least; });
    return tosses;
}

void find_future_tosses(const Field& field, const Census& census, std::span<const FutureToss> watched,
                        std::vector<FutureToss>& tosses) {
    tosses.clear();
    for (const FutureToss& toss : watched) add_interior_toss(census, toss, tosses);
    // Cells of different groups already have a number that tells them apart.
    for (const GroupOdds& odds : census.groups()) {
        if (odds.risk == 0 || odds.risk == 1) continue;
        const double just_one_mine = 2 * (odds.risk - odds.pair_risk);
        for (const Spot first : odds.group->cells) {
            for (const Spot second : odds.group->cells) {
                if (second == first + 1) add_toss(census, {first, 1, field.stride()}, just_one_mine, tosses);
                if (second == first + field.stride())
                    add_toss(census, {first, field.stride(), 1}, just_one_mine, tosses);
            }
        }
    }
}

}  // namespace gridpilot::minesweeper
