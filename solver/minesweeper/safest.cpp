#include "solver/minesweeper/safest.hpp"

namespace gridpilot::minesweeper {

std::optional<Guess> safest_guess(const Field& field, const Census& census) {
    constexpr double tie_weight = 1e-9;  // Above rounding errors, and below any difference that matters.
    const std::vector<double> risks = estimate_risks(field, census);
    std::optional<Guess> best;
    double best_score = 0;
    for (Spot spot = 0; spot < field.spots(); ++spot) {
        if (!field.is_covered(spot) || !field.is_playable(spot)) continue;
        const double safety = 1 - risks[spot];
        if (best && safety + tie_weight < best_score) continue;
        double all_clear = field.covered_around(spot) > 0 ? 1 : 0;
        for (const int step : field.around()) {
            if (field.is_covered(spot + step)) all_clear *= 1 - risks[spot + step];
        }
        const double score = safety + tie_weight * all_clear;
        if (best && score <= best_score) continue;
        best = Guess{spot, Reason::safest, safety};
        best_score = score;
    }
    return best;
}

}  // namespace gridpilot::minesweeper
