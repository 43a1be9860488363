#include "solver/minesweeper/guess.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

/// Two sets of cells, of which one may be the mines and the other safe.
using FiftyFifty = std::array<std::vector<CellIndex>, 2>;

bool is_in(const std::vector<CellIndex>& cells, CellIndex cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

/// Whether every number that there is or may yet be is the same for both sides of a 50/50.
bool sides_look_alike(const KnownBoard& known, const FiftyFifty& sides) {
    const auto looks_alike_from = [&](CellIndex cell) {
        if (known.status(cell) == Status::mine || known.status(cell) == Status::outside) return true;
        if (is_in(sides[0], cell) || is_in(sides[1], cell)) return true;
        int difference = 0;
        for (const int step : known.around())
            difference += int{is_in(sides[0], cell + step)} - int{is_in(sides[1], cell + step)};
        return difference == 0;
    };
    return sides[0].size() == sides[1].size() &&
           std::ranges::all_of(sides, [&](const std::vector<CellIndex>& side) {
               return std::ranges::all_of(side, [&](CellIndex cell) {
                   return known.is_playable(cell) && std::ranges::all_of(known.around(), [&](int step) {
                              return looks_alike_from(cell + step);
                          });
               });
           });
}

/// Two cells that are never both mines are either both safe or a 50/50, so opening one loses nothing.
std::optional<CellIndex> forced_pair(const KnownBoard& known, const GroupOdds& odds, FiftyFifty& sides) {
    if (odds.pair_risk > 0) return std::nullopt;
    for (const CellIndex first : odds.group->cells) {
        for (const CellIndex second : odds.group->cells) {
            if (second <= first) continue;
            sides[0].assign(1, first);
            sides[1].assign(1, second);
            if (sides_look_alike(known, sides)) return first;
        }
    }
    return std::nullopt;
}

/// A clue with one mine in two cells puts them on opposite sides. Following such clues finds a line of
/// alternating cells, or a 2x2 box.
void follow_links(const KnownBoard& known, CellIndex cell, int side, FiftyFifty& sides) {
    constexpr std::size_t longest_side = 12;
    if (is_in(sides[0], cell) || is_in(sides[1], cell) || sides[side].size() == longest_side) return;
    sides[side].push_back(cell);
    for (const int step : known.around()) {
        const CellIndex clue = cell + step;
        if (!known.is_open(clue) || known.covered_around(clue) != 2) continue;
        for (const int onward : known.around()) {
            if (known.is_covered(clue + onward)) follow_links(known, clue + onward, 1 - side, sides);
        }
    }
}

/// Leaves the two sides in `sides`.
bool starts_forced_line(const KnownBoard& known, const GroupOdds& odds, CellIndex cell, FiftyFifty& sides) {
    constexpr double rounding = 1e-9;
    if (std::abs(odds.risk - 0.5) > rounding) return false;
    sides[0].clear();
    sides[1].clear();
    follow_links(known, cell, 0, sides);
    return sides_look_alike(known, sides);
}

}  // namespace

std::optional<Guess> safest_guess(const KnownBoard& known, const LayoutCount& counts) {
    constexpr double tie_weight = 1e-9;  // Above rounding errors, and below any difference that matters.
    const std::vector<double> risks = estimate_risks(known, counts);
    std::optional<Guess> best;
    double best_score = 0;
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
        if (!known.is_covered(cell) || !known.is_playable(cell)) continue;
        const double safety = 1 - risks[cell];
        if (best && safety + tie_weight < best_score) continue;
        double all_clear = known.covered_around(cell) > 0 ? 1 : 0;
        for (const int step : known.around()) {
            if (known.is_covered(cell + step)) all_clear *= 1 - risks[cell + step];
        }
        const double score = safety + tie_weight * all_clear;
        if (best && score <= best_score) continue;
        best = Guess{cell, Reason::safest, safety};
        best_score = score;
    }
    return best;
}

std::optional<Guess> forced_guess(const KnownBoard& known, const LayoutCount& counts) {
    FiftyFifty sides;
    for (const GroupOdds& odds : counts.groups()) {
        if (const auto cell = forced_pair(known, odds, sides))
            return Guess{*cell, Reason::forced_guess, 1 - odds.risk};
        if (starts_forced_line(known, odds, odds.group->cells[0], sides))
            return Guess{sides[0].front(), Reason::forced_guess, 1 - odds.risk};
    }
    return std::nullopt;
}

bool is_forced(const KnownBoard& known, const LayoutCount& counts, CellIndex cell) {
    FiftyFifty sides;
    for (const GroupOdds& odds : counts.groups()) {
        if (std::ranges::count(odds.group->cells, cell) == 0) continue;
        const auto is_its_pair = [&](CellIndex other) {
            return other != cell && odds.pair_risk == 0 && sides_look_alike(known, {{{cell}, {other}}});
        };
        return std::ranges::any_of(odds.group->cells, is_its_pair) ||
               starts_forced_line(known, odds, cell, sides);
    }
    return false;
}

bool is_sealed(const KnownBoard& known, const LayoutCount& counts, const Sweep& sweep) {
    const auto touches_only_its_component = [&](CellIndex cell) {
        return std::ranges::all_of(known.around(), [&](int step) {
            return !known.is_covered(cell + step) || counts.sweep_of(cell + step) == &sweep;
        });
    };
    return sweep.layouts().size() == 1 &&
           std::ranges::all_of(sweep.component.groups, [&](const Group& group) {
               return std::ranges::all_of(group.cells, touches_only_its_component);
           });
}

}  // namespace gridpilot::minesweeper
