#include "solver/minesweeper/frontier_stats.hpp"

#include <algorithm>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double cheap_risk = 0.15;
constexpr double likely_mine = 0.7;
constexpr double even_variance = 0.2499;

class FrontierScanner {
public:
    FrontierScanner(const KnownBoard& known, const LayoutCount& counts) : known_(known), counts_(counts) {}

    FrontierStats scan() {
        constexpr double risk_window = 0.1;
        most_risk_ = counts_.least_risk() + risk_window;
        std::span<const GroupOdds> groups = counts_.groups();
        for (const Sweep* sweep : counts_.sweeps()) {
            add_component(*sweep, groups.first(sweep->component.groups.size()));
            groups = groups.subspan(sweep->component.groups.size());
        }
        if (counts_.interior_risk() == 0) safe_.count += counts_.interior_cells();
        return {safe_, guesses_, frontier_};
    }

private:
    [[nodiscard]] int interior_around(CellIndex cell) const {
        int count = 0;
        for (const int step : known_.around()) count += counts_.is_interior(cell + step) ? 1 : 0;
        return count;
    }

    [[nodiscard]] double frontier_variance_around(CellIndex cell) const {
        double variance = 0;
        for (const int step : known_.around()) {
            const double risk = counts_.is_interior(cell + step) ? 0 : counts_.risk(cell + step);
            variance += risk * (1 - risk);
        }
        return variance;
    }

    /// How much of the frontier's variance a number would remove, where interior neighbours add noise.
    [[nodiscard]] double explained_variance(double variance, int interior) const {
        const double noise = interior * counts_.interior_risk() * (1 - counts_.interior_risk());
        return variance > 0 ? variance * variance / (variance + noise) : 0;
    }

    void add_component(const Sweep& sweep, std::span<const GroupOdds> groups) {
        const double reachable_variance = frontier_.open_variance + frontier_.tight_variance;
        for (const GroupOdds& odds : groups) {
            if (odds.risk == 1) {
                frontier_.mines_proved += odds.group->cells.size();
            } else if (odds.risk == 0) {
                for (const CellIndex cell : odds.group->cells) add_safe_cell(cell);
            } else {
                add_undecided_group(odds);
            }
        }
        double layouts = 0;
        for (const double ways : sweep.layouts()) layouts += ways;
        if (layouts == 1) return;
        const double bits = portable_log2(layouts);
        ++frontier_.components;
        frontier_.bits += bits;
        if (sweep.layouts().size() > 1) return;
        const bool sealed = reachable_variance == frontier_.open_variance + frontier_.tight_variance;
        (sealed ? frontier_.sealed_bits : frontier_.fixed_bits) += bits;
    }

    void add_safe_cell(CellIndex cell) {
        const InformationGain gain = information_gain(known_, counts_, cell);
        if (gain.is_dead()) return;
        const int interior = interior_around(cell);
        ++safe_.count;
        safe_.narrow += gain.unknowns <= 2 ? 1 : 0;
        safe_.enclosed += interior == 0 ? 1 : 0;
        safe_.interior_neighbours += interior;
        safe_.none_clear *= 1 - gain.all_clear;
        safe_.most_clear = std::max(safe_.most_clear, gain.all_clear);
        const double variance = frontier_variance_around(cell);
        safe_.frontier_variance += variance;
        safe_.explained += explained_variance(variance, interior);
        safe_.on_rim += known_.is_on_rim(cell) ? 1 : 0;
    }

    void add_undecided_group(const GroupOdds& odds) {
        const double variance = odds.risk * (1 - odds.risk);
        std::optional<double> most_clear;
        double explained = 0;
        for (const CellIndex cell : odds.group->cells) {
            const int interior = interior_around(cell);
            ++frontier_.cells;
            frontier_.likely_mines += odds.risk > likely_mine ? 1 : 0;
            frontier_.interior_neighbours += interior;
            frontier_.contrast += (1 - 4 * variance) * (1 - 4 * variance);
            (interior == 0   ? frontier_.enclosed_variance
             : interior <= 2 ? frontier_.tight_variance
                             : frontier_.open_variance) += variance;
            if (interior == 0 && variance > even_variance) frontier_.even_variance += variance;
            if (known_.is_on_rim(cell)) frontier_.rim_variance += variance;
            if (interior > 0 && odds.risk > most_risk_) continue;
            const InformationGain gain = information_gain(known_, counts_, cell);
            if (gain.is_dead()) {
                frontier_.dead_variance += variance;
            } else {
                most_clear = std::max(most_clear.value_or(0), gain.all_clear);
                if (odds.risk <= most_risk_)
                    explained =
                        std::max(explained, explained_variance(frontier_variance_around(cell), interior));
            }
        }
        if (most_clear) add_guess(odds.risk, *most_clear, explained);
    }

    void add_guess(double risk, double all_clear, double explained) {
        guesses_.best_explained = std::max(guesses_.best_explained, explained);
        guesses_.cheap_ones += std::max(0.0, 1 - risk / cheap_risk);
        constexpr double progress_share = 0.15;
        guesses_.best_progress = std::max(guesses_.best_progress, (1 - risk) * all_clear);
        guesses_.best_blend =
            std::max(guesses_.best_blend, (1 - risk) * (1 - progress_share * (1 - all_clear)));
        guesses_.next_risk = std::min(guesses_.next_risk, std::max(risk, guesses_.least_risk));
        if (risk >= guesses_.least_risk) return;
        guesses_.least_risk = risk;
        guesses_.its_all_clear = all_clear;
        guesses_.its_explained = explained;
    }

    const KnownBoard& known_;
    const LayoutCount& counts_;
    SafeCells safe_;
    Guesses guesses_;
    Frontier frontier_;
    double most_risk_ = 0;  ///< Of a cell that might be the next guess.
};

}  // namespace

FrontierStats frontier_stats(const KnownBoard& known, const LayoutCount& counts) {
    return FrontierScanner(known, counts).scan();
}

}  // namespace gridpilot::minesweeper
