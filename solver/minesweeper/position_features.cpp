#include "solver/minesweeper/position_features.hpp"

#include <algorithm>
#include <cassert>

#include "solver/minesweeper/frontier_stats.hpp"

namespace gridpilot::minesweeper {
namespace {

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

}  // namespace

PositionFeatures features_of(const KnownBoard& known, const LayoutCount& counts,
                             std::span<const PotentialFiftyFifty> fifty_fifties) {
    const FrontierStats stats = frontier_stats(known, counts);
    PositionFeatures features;
    FeatureWriter writer{features.values.data()};
    add_what_is_left(known, counts, stats.frontier, writer);
    add_frontier(stats.frontier, writer);
    features.fifty_fifty_survival = static_cast<float>(add_fifty_fifties(fifty_fifties, writer));
    add_free_clicks(stats.safe, writer);
    add_next_guess(known, counts, stats, writer);
    assert(writer.next == features.values.data() + PositionFeatures::feature_count);
    return features;
}

}  // namespace gridpilot::minesweeper
