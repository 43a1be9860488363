#include "solver/minesweeper/frontier_survey.hpp"

#include <algorithm>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr double cheap_risk = 0.15;
constexpr double likely_mine = 0.7;
constexpr double even_doubt = 0.2499;

class Surveyor {
public:
    Surveyor(const Field& field, const Census& census) : field_(field), census_(census) {}

    FrontierSurvey survey() {
        constexpr double risk_window = 0.1;
        most_risk_ = census_.least_risk() + risk_window;
        std::span<const GroupOdds> groups = census_.groups();
        for (const Sweep* sweep : census_.sweeps()) {
            add_part(*sweep, groups.first(sweep->part.groups.size()));
            groups = groups.subspan(sweep->part.groups.size());
        }
        if (census_.interior_risk() == 0) safe_.count += census_.interior_cells();
        return {safe_, guesses_, frontier_};
    }

private:
    [[nodiscard]] int interior_around(Spot cell) const {
        int count = 0;
        for (const int step : field_.around()) count += census_.is_interior(cell + step) ? 1 : 0;
        return count;
    }

    [[nodiscard]] double frontier_doubt_around(Spot cell) const {
        double doubt = 0;
        for (const int step : field_.around()) {
            const double risk = census_.is_interior(cell + step) ? 0 : census_.risk(cell + step);
            doubt += risk * (1 - risk);
        }
        return doubt;
    }

    /// How much of the frontier's doubt a number would remove, where interior neighbours blur it.
    [[nodiscard]] double insight_of(double doubt, int interior) const {
        const double blur = interior * census_.interior_risk() * (1 - census_.interior_risk());
        return doubt > 0 ? doubt * doubt / (doubt + blur) : 0;
    }

    void add_part(const Sweep& sweep, std::span<const GroupOdds> groups) {
        const double reachable_doubt = frontier_.open_doubt + frontier_.tight_doubt;
        for (const GroupOdds& odds : groups) {
            if (odds.risk == 1) {
                frontier_.mines_proved += odds.group->cells.size();
            } else if (odds.risk == 0) {
                for (const Spot cell : odds.group->cells) add_safe_cell(cell);
            } else {
                add_undecided_group(odds);
            }
        }
        double layouts = 0;
        for (const double ways : sweep.layouts()) layouts += ways;
        if (layouts == 1) return;
        const double bits = portable_log2(layouts);
        ++frontier_.parts;
        frontier_.bits += bits;
        if (sweep.layouts().size() > 1) return;
        const bool sealed = reachable_doubt == frontier_.open_doubt + frontier_.tight_doubt;
        (sealed ? frontier_.sealed_bits : frontier_.fixed_bits) += bits;
    }

    void add_safe_cell(Spot cell) {
        const Prospect prospect = prospect_of(field_, census_, cell);
        if (prospect.is_dead()) return;
        const int interior = interior_around(cell);
        ++safe_.count;
        safe_.narrow += prospect.news <= 2 ? 1 : 0;
        safe_.enclosed += interior == 0 ? 1 : 0;
        safe_.interior_neighbours += interior;
        safe_.none_clear *= 1 - prospect.all_clear;
        safe_.most_clear = std::max(safe_.most_clear, prospect.all_clear);
        const double doubt = frontier_doubt_around(cell);
        safe_.frontier_doubt += doubt;
        safe_.insight += insight_of(doubt, interior);
        safe_.on_rim += field_.is_on_rim(cell) ? 1 : 0;
    }

    void add_undecided_group(const GroupOdds& odds) {
        const double doubt = odds.risk * (1 - odds.risk);
        std::optional<double> most_clear;
        double insight = 0;
        for (const Spot cell : odds.group->cells) {
            const int interior = interior_around(cell);
            ++frontier_.cells;
            frontier_.likely_mines += odds.risk > likely_mine ? 1 : 0;
            frontier_.interior_neighbours += interior;
            frontier_.contrast += (1 - 4 * doubt) * (1 - 4 * doubt);
            (interior == 0   ? frontier_.enclosed_doubt
             : interior <= 2 ? frontier_.tight_doubt
                             : frontier_.open_doubt) += doubt;
            if (interior == 0 && doubt > even_doubt) frontier_.even_doubt += doubt;
            if (field_.is_on_rim(cell)) frontier_.rim_doubt += doubt;
            if (interior > 0 && odds.risk > most_risk_) continue;
            const Prospect prospect = prospect_of(field_, census_, cell);
            if (prospect.is_dead()) {
                frontier_.dead_doubt += doubt;
            } else {
                most_clear = std::max(most_clear.value_or(0), prospect.all_clear);
                if (odds.risk <= most_risk_)
                    insight = std::max(insight, insight_of(frontier_doubt_around(cell), interior));
            }
        }
        if (most_clear) add_guess(odds.risk, *most_clear, insight);
    }

    void add_guess(double risk, double all_clear, double insight) {
        guesses_.best_insight = std::max(guesses_.best_insight, insight);
        guesses_.cheap_ones += std::max(0.0, 1 - risk / cheap_risk);
        constexpr double progress_share = 0.15;
        guesses_.best_progress = std::max(guesses_.best_progress, (1 - risk) * all_clear);
        guesses_.best_blend =
            std::max(guesses_.best_blend, (1 - risk) * (1 - progress_share * (1 - all_clear)));
        guesses_.next_risk = std::min(guesses_.next_risk, std::max(risk, guesses_.least_risk));
        if (risk >= guesses_.least_risk) return;
        guesses_.least_risk = risk;
        guesses_.its_all_clear = all_clear;
        guesses_.its_insight = insight;
    }

    const Field& field_;
    const Census& census_;
    SafeCells safe_;
    Guesses guesses_;
    Frontier frontier_;
    double most_risk_ = 0;  ///< Of a cell that might be the next guess.
};

}  // namespace

FrontierSurvey survey_frontier(const Field& field, const Census& census) {
    return Surveyor(field, census).survey();
}

}  // namespace gridpilot::minesweeper
