#include "solver/minesweeper/position_features.hpp"

#include <algorithm>
#include <cassert>

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

// What is measured

constexpr double cheap_risk = 0.15;
constexpr double likely_mine = 0.7;
constexpr double even_variance = 0.2499;
constexpr double risk_window = 0.1;

/// The safe cells that are not dead.
struct SafeCells {
    int count = 0;
    int narrow = 0;    ///< With so few undecided neighbours that any number decides much.
    int enclosed = 0;  ///< With no neighbour in the interior.
    int interior_neighbours = 0;
    double none_clear = 1;  ///< See `InformationGain::all_clear`.
    double most_clear = 0;
    double frontier_variance = 0;  ///< Of their neighbours.
    double explained = 0;          ///< How much of that variance their numbers would remove.
    int on_rim = 0;
    std::array<int, 5> by_unknowns{};  ///< From one undecided neighbour to five or more.
};

/// The guesses on the frontier that are not dead.
struct Guesses {
    double least_risk = 1;
    double its_all_clear = 0;
    double next_risk = 1;      ///< In another group.
    double best_progress = 0;  ///< Safety times the chance of proving others safe.
    double best_blend = 0;     ///< Safety, with a little credit for that chance.
    double its_explained = 0;
    double best_explained = 0;
    double cheap_ones = 0;  ///< Groups of low risk; the lower, the more each counts.
};

/// A cell's variance is risk * (1 - risk). It is summed by how hard the cell will be to settle.
struct Frontier {
    int cells = 0;
    int mines_proved = 0;
    int likely_mines = 0;
    int interior_neighbours = 0;
    double contrast = 0;           ///< How far the risks lie from a half.
    double open_variance = 0;      ///< Of cells with three neighbours or more in the interior.
    double tight_variance = 0;     ///< With one or two.
    double enclosed_variance = 0;  ///< With none.
    double dead_variance = 0;
    double even_variance = 0;  ///< Of enclosed cells that are as likely mines as not.
    double rim_variance = 0;
    double bits = 0;        ///< log2 of the layouts.
    double fixed_bits = 0;  ///< Of components that the total of mines cannot help with.
    double sealed_bits = 0;
    int components = 0;
};

/// The undecided groups. Their cells' variance is summed by the kind of group.
struct Groups {
    int count = 0;
    int with_one_mine_at_most = 0;  ///< Of those with several cells.
    double pair_variance = 0;
    double large_variance = 0;
    double shared_variance = 0;  ///< Of those that touch three clues or more.
};

/// What one pass over a counted frontier finds.
class FrontierStats {
public:
    SafeCells safe;
    Guesses guesses;
    Frontier frontier;
    Groups undecided;

    FrontierStats(const KnownBoard& known, const LayoutCount& counts)
        : known_(known), counts_(counts), most_risk_(counts.least_risk() + risk_window) {
        std::span<const GroupOdds> groups = counts.groups();
        for (const Sweep* sweep : counts.sweeps()) {
            add_component(*sweep, groups.first(sweep->component.groups.size()));
            groups = groups.subspan(sweep->component.groups.size());
        }
        if (counts.interior_risk() == 0) safe.count += counts.interior_cells();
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
        const double reachable_variance = frontier.open_variance + frontier.tight_variance;
        for (const GroupOdds& odds : groups) {
            if (odds.risk == 1) {
                frontier.mines_proved += odds.group->cells.size();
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
        ++frontier.components;
        frontier.bits += bits;
        if (sweep.layouts().size() > 1) return;
        const bool sealed = reachable_variance == frontier.open_variance + frontier.tight_variance;
        (sealed ? frontier.sealed_bits : frontier.fixed_bits) += bits;
    }

    void add_safe_cell(CellIndex cell) {
        const InformationGain gain = information_gain(known_, counts_, cell);
        if (gain.is_dead()) return;
        const int interior = interior_around(cell);
        ++safe.count;
        ++safe.by_unknowns[std::min<std::size_t>(gain.unknowns, safe.by_unknowns.size()) - 1];
        safe.narrow += gain.unknowns <= 2 ? 1 : 0;
        safe.enclosed += interior == 0 ? 1 : 0;
        safe.interior_neighbours += interior;
        safe.none_clear *= 1 - gain.all_clear;
        safe.most_clear = std::max(safe.most_clear, gain.all_clear);
        const double variance = frontier_variance_around(cell);
        safe.frontier_variance += variance;
        safe.explained += explained_variance(variance, interior);
        safe.on_rim += known_.is_on_rim(cell) ? 1 : 0;
    }

    void add_group_shape(const GroupOdds& odds, double variance) {
        const int cells = odds.group->cells.size();
        ++undecided.count;
        undecided.with_one_mine_at_most += cells > 1 && odds.pair_risk == 0 ? 1 : 0;
        undecided.pair_variance += cells == 2 ? variance : 0;
        undecided.large_variance += cells > 2 ? variance : 0;
        undecided.shared_variance += odds.group->clues.size() > 2 ? variance : 0;
    }

    void add_undecided_group(const GroupOdds& odds) {
        const double variance = odds.risk * (1 - odds.risk);
        add_group_shape(odds, variance);
        std::optional<double> most_clear;
        double explained = 0;
        for (const CellIndex cell : odds.group->cells) {
            const int interior = interior_around(cell);
            ++frontier.cells;
            frontier.likely_mines += odds.risk > likely_mine ? 1 : 0;
            frontier.interior_neighbours += interior;
            frontier.contrast += (1 - 4 * variance) * (1 - 4 * variance);
            (interior == 0   ? frontier.enclosed_variance
             : interior <= 2 ? frontier.tight_variance
                             : frontier.open_variance) += variance;
            if (interior == 0 && variance > even_variance) frontier.even_variance += variance;
            if (known_.is_on_rim(cell)) frontier.rim_variance += variance;
            if (interior > 0 && odds.risk > most_risk_) continue;
            const InformationGain gain = information_gain(known_, counts_, cell);
            if (gain.is_dead()) {
                frontier.dead_variance += variance;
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
        guesses.best_explained = std::max(guesses.best_explained, explained);
        guesses.cheap_ones += std::max(0.0, 1 - risk / cheap_risk);
        constexpr double progress_share = 0.15;
        guesses.best_progress = std::max(guesses.best_progress, (1 - risk) * all_clear);
        guesses.best_blend =
            std::max(guesses.best_blend, (1 - risk) * (1 - progress_share * (1 - all_clear)));
        guesses.next_risk = std::min(guesses.next_risk, std::max(risk, guesses.least_risk));
        if (risk >= guesses.least_risk) return;
        guesses.least_risk = risk;
        guesses.its_all_clear = all_clear;
        guesses.its_explained = explained;
    }

    const KnownBoard& known_;
    const LayoutCount& counts_;
    double most_risk_;  ///< Of a cell that might be the next guess.
};

// How it becomes the model's inputs

/// The model has seen little of larger interiors, and they differ only in how long the game goes on.
constexpr double most_interior_cells = 480;

/// Maps 0 and up onto 0 to 1, with `middle` at a half. It keeps a huge board within what the model has seen.
double saturated(double value, double middle) {
    return value / (value + middle);
}

double scaled_risk(double risk) {
    return 2 * std::min(risk, 0.5);
}

int interior_corners(const KnownBoard& known, const LayoutCount& counts) {
    const Point last{known.size().width - 1, known.size().height - 1};
    int count = 0;
    for (const Point corner : {Point{0, 0}, {last.x, 0}, {0, last.y}, last})
        count += counts.is_interior(known.index_of(corner)) ? 1 : 0;
    return count;
}

/// Fills the features in order. The fitted weights depend on that order and on every number below.
struct FeatureWriter {
    float* next;

    void add(std::initializer_list<double> more) {
        for (const double value : more) *next++ = static_cast<float>(value);
    }
};

void add_what_is_left(const KnownBoard& known, const LayoutCount& counts, const Frontier& frontier,
                      FeatureWriter& writer) {
    constexpr double bits_per_cell = 0.68;  // At the usual density.
    const double interior = counts.interior_cells();
    const double capped = std::min(interior, most_interior_cells);
    const double density = interior > 0 ? counts.interior_risk() : 0;
    const double bits =
        counts.exact() ? std::max(counts.layouts().bits(), 0.0) : frontier.bits + bits_per_cell * interior;
    writer.add({saturated(interior, 8), saturated(capped, 150), scaled_risk(density),
                saturated(capped * density * density * density, 2), saturated(bits, 12),
                interior_corners(known, counts) / 4.0, saturated(known.open_cells(), 20)});
}

void add_frontier(const Frontier& frontier, FeatureWriter& writer) {
    writer.add({saturated(frontier.cells, 20), saturated(frontier.components, 2), saturated(frontier.bits, 8),
                saturated(frontier.fixed_bits, 2), saturated(frontier.sealed_bits, 2),
                saturated(frontier.open_variance, 2), saturated(frontier.tight_variance, 2),
                saturated(frontier.enclosed_variance, 2), saturated(frontier.dead_variance, 1),
                saturated(frontier.even_variance, 1), saturated(frontier.rim_variance, 1),
                saturated(frontier.mines_proved, 2), saturated(frontier.likely_mines, 3),
                saturated(frontier.interior_neighbours, 40), saturated(frontier.contrast, 4)});
}

/// Returns the chance of losing none of them.
double add_fifty_fifties(std::span<const PotentialFiftyFifty> fifty_fifties, FeatureWriter& writer) {
    double survival = 1;
    double likeliest = 0;
    for (const PotentialFiftyFifty& pair : fifty_fifties) {
        survival *= 1 - pair.chance / 2;
        likeliest = std::max(likeliest, pair.chance);
    }
    writer.add({1 - survival, likeliest});
    return survival;
}

void add_free_clicks(const SafeCells& safe, FeatureWriter& writer) {
    writer.add({safe.count == 0 ? 1.0 : 0.0, safe.count == 1 ? 1.0 : 0.0, saturated(safe.count, 3),
                saturated(safe.narrow, 1), saturated(safe.enclosed, 2),
                saturated(safe.interior_neighbours, 6), 1 - safe.none_clear, safe.most_clear,
                saturated(safe.frontier_variance, 1), saturated(safe.explained, 0.7),
                saturated(safe.on_rim, 1)});
}

void add_next_guess(const KnownBoard& known, const LayoutCount& counts, const FrontierStats& stats,
                    FeatureWriter& writer) {
    const Guesses& guesses = stats.guesses;
    const double stuck = stats.safe.count == 0 ? 1 : 0;
    const double least_risk =
        scaled_risk(std::min(guesses.least_risk, counts.interior_cells() > 0 ? counts.interior_risk() : 1));
    const double blended_risk = scaled_risk(1 - guesses.best_blend);
    writer.add({least_risk, scaled_risk(guesses.least_risk), scaled_risk(guesses.next_risk),
                guesses.its_all_clear, guesses.best_progress, blended_risk, stuck * least_risk,
                stuck * blended_risk, interior_corners(known, counts) > 0 ? stuck : 0,
                stats.safe.none_clear * least_risk, saturated(guesses.its_explained, 0.5),
                saturated(guesses.best_explained, 0.5), saturated(guesses.cheap_ones, 1)});
}

void add_shapes(const SafeCells& safe, const Groups& groups, FeatureWriter& writer) {
    for (const int count : safe.by_unknowns) writer.add({saturated(count, 1.5)});
    writer.add({saturated(groups.count, 6), saturated(groups.pair_variance, 0.375),
                saturated(groups.large_variance, 0.75), saturated(groups.shared_variance, 0.75),
                saturated(groups.with_one_mine_at_most, 3)});
}

}  // namespace

PositionFeatures features_of(const KnownBoard& known, const LayoutCount& counts,
                             std::span<const PotentialFiftyFifty> fifty_fifties) {
    const FrontierStats stats(known, counts);
    PositionFeatures features;
    FeatureWriter writer{features.values.data()};
    add_what_is_left(known, counts, stats.frontier, writer);
    add_frontier(stats.frontier, writer);
    features.fifty_fifty_survival = static_cast<float>(add_fifty_fifties(fifty_fifties, writer));
    add_free_clicks(stats.safe, writer);
    add_next_guess(known, counts, stats, writer);
    add_shapes(stats.safe, stats.undecided, writer);
    assert(writer.next == features.values.data() + PositionFeatures::feature_count);
    return features;
}

}  // namespace gridpilot::minesweeper
