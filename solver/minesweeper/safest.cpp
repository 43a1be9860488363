#include "solver/minesweeper/safest.hpp"

namespace gridpilot::minesweeper {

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

}  // namespace gridpilot::minesweeper
