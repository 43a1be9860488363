#include "solver/minesweeper/outlook.hpp"

#include <algorithm>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Maps 0 and up onto 0 to 1, with `middle` at a half. It keeps a huge board within what the model has seen.
double levelled(double value, double middle) {
    return value / (value + middle);
}

/// The safe cells that can tell something.
struct SafeCells {
    int count = 0;
    int narrow = 0;  ///< With so few undecided neighbours that any number decides much.
    int enclosed = 0;
    int interior_neighbours = 0;
    double none_clear = 1;
    double most_clear = 0;
    double frontier_doubt = 0;  ///< Of their neighbours.
};

/// The guesses on the frontier that can tell something.
struct Guesses {
    double least_risk = 1;
    double its_all_clear = 0;
    double next_risk = 1;  ///< In another group.
    double best_progress = 0;
    double best_blend = 0;
};

/// A cell's *doubt* is risk * (1 - risk). It is summed by how hard the cell will be to settle.
struct Frontier {
    int cells = 0;
    int mines_proved = 0;
    double open_doubt = 0;
    double tight_doubt = 0;
    double enclosed_doubt = 0;
    double dead_doubt = 0;
    double even_doubt = 0;  ///< Of enclosed cells that are as likely mines as not.
    double rim_doubt = 0;
    double bits = 0;
    double fixed_bits = 0;  ///< Of parts that the total of mines cannot help with.
    double sealed_bits = 0;
    int parts = 0;
};

class Surveyor {
public:
    Surveyor(const Field& field, const Census& census) : field_(field), census_(census) {}

    SafeCells safe;
    Guesses guesses;
    Frontier frontier;

    void survey() {
        constexpr double risk_window = 0.1;
        most_risk_ = census_.least_risk() + risk_window;
        std::span<const GroupOdds> groups = census_.groups();
        for (const Sweep* sweep : census_.sweeps()) {
            add_part(*sweep, groups.first(sweep->part.groups.size()));
            groups = groups.subspan(sweep->part.groups.size());
        }
        if (census_.interior_risk() == 0) safe.count += census_.interior_cells();
    }

private:
    [[nodiscard]] int interior_around(Spot cell) const {
        int count = 0;
        for (const int step : field_.around()) count += census_.is_interior(cell + step) ? 1 : 0;
        return count;
    }

    void add_part(const Sweep& sweep, std::span<const GroupOdds> groups) {
        const double reachable_doubt = frontier.open_doubt + frontier.tight_doubt;
        for (const GroupOdds& odds : groups) {
            if (odds.risk == 1) {
                frontier.mines_proved += odds.group->cells.size();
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
        ++frontier.parts;
        frontier.bits += bits;
        if (sweep.layouts().size() > 1) return;
        const bool sealed = reachable_doubt == frontier.open_doubt + frontier.tight_doubt;
        (sealed ? frontier.sealed_bits : frontier.fixed_bits) += bits;
    }

    void add_safe_cell(Spot cell) {
        const Prospect prospect = prospect_of(field_, census_, cell);
        if (prospect.is_dead()) return;
        const int interior = interior_around(cell);
        ++safe.count;
        safe.narrow += prospect.news <= 2 ? 1 : 0;
        safe.enclosed += interior == 0 ? 1 : 0;
        safe.interior_neighbours += interior;
        safe.none_clear *= 1 - prospect.all_clear;
        safe.most_clear = std::max(safe.most_clear, prospect.all_clear);
        for (const int step : field_.around()) {
            const double risk = census_.is_interior(cell + step) ? 0 : census_.risk(cell + step);
            safe.frontier_doubt += risk * (1 - risk);
        }
    }

    void add_undecided_group(const GroupOdds& odds) {
        const double doubt = odds.risk * (1 - odds.risk);
        std::optional<double> most_clear;
        for (const Spot cell : odds.group->cells) {
            const int interior = interior_around(cell);
            ++frontier.cells;
            (interior == 0   ? frontier.enclosed_doubt
             : interior <= 2 ? frontier.tight_doubt
                             : frontier.open_doubt) += doubt;
            constexpr double even = 0.2499;
            if (interior == 0 && doubt > even) frontier.even_doubt += doubt;
            if (field_.is_on_rim(cell)) frontier.rim_doubt += doubt;
            if (interior > 0 && odds.risk > most_risk_) continue;
            const Prospect prospect = prospect_of(field_, census_, cell);
            if (prospect.is_dead()) {
                frontier.dead_doubt += doubt;
            } else {
                most_clear = std::max(most_clear.value_or(0), prospect.all_clear);
            }
        }
        if (most_clear) add_guess(odds.risk, *most_clear);
    }

    void add_guess(double risk, double all_clear) {
        constexpr double progress_share = 0.15;
        guesses.best_progress = std::max(guesses.best_progress, (1 - risk) * all_clear);
        guesses.best_blend =
            std::max(guesses.best_blend, (1 - risk) * (1 - progress_share * (1 - all_clear)));
        guesses.next_risk = std::min(guesses.next_risk, std::max(risk, guesses.least_risk));
        if (risk >= guesses.least_risk) return;
        guesses.least_risk = risk;
        guesses.its_all_clear = all_clear;
    }

    const Field& field_;
    const Census& census_;
    double most_risk_ = 0;  ///< Of a cell that might be the next guess.
};

int interior_corners(const Field& field, const Census& census) {
    const Point last{field.size().width - 1, field.size().height - 1};
    int count = 0;
    for (const Point corner : {Point{0, 0}, {last.x, 0}, {0, last.y}, last})
        count += census.is_interior(field.spot_of(corner)) ? 1 : 0;
    return count;
}

}  // namespace

Outlook outlook_of(const Field& field, const Census& census, std::span<const FutureToss> tosses) {
    Surveyor surveyor(field, census);
    surveyor.survey();
    const SafeCells& safe = surveyor.safe;
    const Guesses& guesses = surveyor.guesses;
    const Frontier& frontier = surveyor.frontier;

    double toss_survival = 1;
    double likeliest_toss = 0;
    for (const FutureToss& toss : tosses) {
        toss_survival *= 1 - toss.chance / 2;
        likeliest_toss = std::max(likeliest_toss, toss.chance);
    }
    const double interior = census.interior_cells();
    const double density = interior > 0 ? census.interior_risk() : 0;
    const double stuck = safe.count == 0 ? 1 : 0;
    const auto scaled_risk = [](double risk) { return 2 * std::min(risk, 0.5); };
    const double least_risk =
        scaled_risk(interior > 0 ? std::min(guesses.least_risk, density) : guesses.least_risk);
    const int corners = interior_corners(field, census);
    constexpr double bits_per_cell = 0.68;  // At the usual density.
    const double bits =
        census.exact() ? std::max(census.layouts().bits(), 0.0) : frontier.bits + bits_per_cell * interior;

    const std::array<double, Outlook::feature_count> features{
        // What is left of the board.
        levelled(interior, 8),
        levelled(std::min(interior, 480.0), 150),
        scaled_risk(density),
        levelled(std::min(interior, 480.0) * density * density * density, 2),
        levelled(bits, 12),
        corners / 4.0,
        // How hard its frontier is.
        levelled(frontier.cells, 20),
        levelled(frontier.parts, 2),
        levelled(frontier.bits, 8),
        levelled(frontier.fixed_bits, 2),
        levelled(frontier.sealed_bits, 2),
        levelled(frontier.open_doubt, 2),
        levelled(frontier.tight_doubt, 2),
        levelled(frontier.enclosed_doubt, 2),
        levelled(frontier.dead_doubt, 1),
        levelled(frontier.even_doubt, 1),
        levelled(frontier.rim_doubt, 1),
        levelled(frontier.mines_proved, 2),
        1 - toss_survival,
        likeliest_toss,
        // What can be opened for free.
        stuck,
        safe.count == 1 ? 1.0 : 0.0,
        levelled(safe.count, 3),
        levelled(safe.narrow, 1),
        levelled(safe.enclosed, 2),
        levelled(safe.interior_neighbours, 6),
        1 - safe.none_clear,
        safe.most_clear,
        levelled(safe.frontier_doubt, 1),
        // What the next guess would cost and bring.
        least_risk,
        scaled_risk(guesses.least_risk),
        scaled_risk(guesses.next_risk),
        guesses.its_all_clear,
        guesses.best_progress,
        scaled_risk(1 - guesses.best_blend),
        stuck * least_risk,
        stuck * scaled_risk(1 - guesses.best_blend),
        stuck * (corners > 0 ? 1 : 0),
        safe.none_clear * least_risk,
        levelled(field.open_cells(), 20),
    };
    Outlook outlook{.toss_survival = static_cast<float>(toss_survival)};
    std::ranges::transform(features, outlook.features.begin(),
                           [](double value) { return static_cast<float>(value); });
    return outlook;
}

}  // namespace gridpilot::minesweeper
