#include "solver/minesweeper/forced_guess.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

/// Two sets of cells, of which one may be the mines and the other safe.
using Toss = std::array<std::vector<Spot>, 2>;

bool is_in(const std::vector<Spot>& cells, Spot spot) {
    return std::ranges::find(cells, spot) != cells.end();
}

/// Whether every number that there is or may yet be is the same for both sides of a toss.
bool sides_look_alike(const Field& field, const Toss& toss) {
    const auto looks_alike_from = [&](Spot spot) {
        if (field.status(spot) == Status::mine || field.status(spot) == Status::outside) return true;
        if (is_in(toss[0], spot) || is_in(toss[1], spot)) return true;
        int difference = 0;
        for (const int step : field.around())
            difference += int{is_in(toss[0], spot + step)} - int{is_in(toss[1], spot + step)};
        return difference == 0;
    };
    return toss[0].size() == toss[1].size() && std::ranges::all_of(toss, [&](const std::vector<Spot>& side) {
               return std::ranges::all_of(side, [&](Spot cell) {
                   return field.is_playable(cell) && std::ranges::all_of(field.around(), [&](int step) {
                              return looks_alike_from(cell + step);
                          });
               });
           });
}

/// Two cells that are never both mines are either both safe or a toss, so opening one loses nothing.
std::optional<Spot> forced_pair(const Field& field, const GroupOdds& odds, Toss& toss) {
    if (odds.pair_risk > 0) return std::nullopt;
    for (const Spot first : odds.group->cells) {
        for (const Spot second : odds.group->cells) {
            if (second <= first) continue;
            toss[0].assign(1, first);
            toss[1].assign(1, second);
            if (sides_look_alike(field, toss)) return first;
        }
    }
    return std::nullopt;
}

/// A clue with one mine in two cells puts them on opposite sides. Following such clues finds a line of
/// alternating cells, or a 2x2 box.
void follow_links(const Field& field, Spot cell, int side, Toss& toss) {
    constexpr std::size_t longest_side = 12;
    if (is_in(toss[0], cell) || is_in(toss[1], cell) || toss[side].size() == longest_side) return;
    toss[side].push_back(cell);
    for (const int step : field.around()) {
        const Spot clue = cell + step;
        if (!field.is_open(clue) || field.covered_around(clue) != 2) continue;
        for (const int onward : field.around()) {
            if (field.is_covered(clue + onward)) follow_links(field, clue + onward, 1 - side, toss);
        }
    }
}

}  // namespace

std::optional<Guess> forced_guess(const Field& field, const Census& census) {
    Toss toss;
    for (const GroupOdds& odds : census.groups()) {
        if (const auto cell = forced_pair(field, odds, toss))
            return Guess{*cell, Reason::forced_guess, 1 - odds.risk};
        constexpr double rounding = 1e-9;
        if (std::abs(odds.risk - 0.5) > rounding) continue;
        toss[0].clear();
        toss[1].clear();
        follow_links(field, odds.group->cells[0], 0, toss);
        if (sides_look_alike(field, toss)) return Guess{toss[0].front(), Reason::forced_guess, 1 - odds.risk};
    }
    return std::nullopt;
}

bool is_sealed(const Field& field, const Census& census, const Sweep& sweep) {
    const auto touches_only_its_part = [&](Spot cell) {
        return std::ranges::all_of(field.around(), [&](int step) {
            return !field.is_covered(cell + step) || census.sweep_of(cell + step) == &sweep;
        });
    };
    return sweep.layouts().size() == 1 && std::ranges::all_of(sweep.part.groups, [&](const Group& group) {
               return std::ranges::all_of(group.cells, touches_only_its_part);
           });
}

}  // namespace gridpilot::minesweeper
