#include "solver/minesweeper/outlook.hpp"

#include <algorithm>

#include "solver/minesweeper/frontier_survey.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The model has seen little of larger interiors, and they differ only in how long the game goes on.
constexpr double most_interior_cells = 480;

/// Maps 0 and up onto 0 to 1, with `middle` at a half. It keeps a huge board within what the model has seen.
double levelled(double value, double middle) {
    return value / (value + middle);
}

double scaled_risk(double risk) {
    return 2 * std::min(risk, 0.5);
}

int interior_corners(const Field& field, const Census& census) {
    const Point last{field.size().width - 1, field.size().height - 1};
    int count = 0;
    for (const Point corner : {Point{0, 0}, {last.x, 0}, {0, last.y}, last})
        count += census.is_interior(field.spot_of(corner)) ? 1 : 0;
    return count;
}

/// Fills an outlook's features in order. The fitted weights depend on that order and on every number below.
class FeatureWriter {
public:
    explicit FeatureWriter(Outlook& outlook) : next_(outlook.features.data()) {}

    void add(std::initializer_list<double> values) {
        for (const double value : values) *next_++ = static_cast<float>(value);
    }

private:
    float* next_;
};

void add_what_is_left(const Field& field, const Census& census, const Frontier& frontier,
                      FeatureWriter& features) {
    constexpr double bits_per_cell = 0.68;  // At the usual density.
    const double interior = census.interior_cells();
    const double capped = std::min(interior, most_interior_cells);
    const double density = interior > 0 ? census.interior_risk() : 0;
    const double bits =
        census.exact() ? std::max(census.layouts().bits(), 0.0) : frontier.bits + bits_per_cell * interior;
    features.add({levelled(interior, 8), levelled(capped, 150), scaled_risk(density),
                  levelled(capped * density * density * density, 2), levelled(bits, 12),
                  interior_corners(field, census) / 4.0, levelled(field.open_cells(), 20)});
}

void add_frontier(const Frontier& frontier, FeatureWriter& features) {
    features.add({levelled(frontier.cells, 20), levelled(frontier.parts, 2), levelled(frontier.bits, 8),
                  levelled(frontier.fixed_bits, 2), levelled(frontier.sealed_bits, 2),
                  levelled(frontier.open_doubt, 2), levelled(frontier.tight_doubt, 2),
                  levelled(frontier.enclosed_doubt, 2), levelled(frontier.dead_doubt, 1),
                  levelled(frontier.even_doubt, 1), levelled(frontier.rim_doubt, 1),
                  levelled(frontier.mines_proved, 2), levelled(frontier.likely_mines, 3),
                  levelled(frontier.interior_neighbours, 40), levelled(frontier.contrast, 4)});
}

/// Returns the chance of losing none of them.
double add_tosses(std::span<const FutureToss> tosses, FeatureWriter& features) {
    double survival = 1;
    double likeliest = 0;
    for (const FutureToss& toss : tosses) {
        survival *= 1 - toss.chance / 2;
        likeliest = std::max(likeliest, toss.chance);
    }
    features.add({1 - survival, likeliest});
    return survival;
}

void add_free_clicks(const SafeCells& safe, FeatureWriter& features) {
    features.add({safe.count == 0 ? 1.0 : 0.0, safe.count == 1 ? 1.0 : 0.0, levelled(safe.count, 3),
                  levelled(safe.narrow, 1), levelled(safe.enclosed, 2), levelled(safe.interior_neighbours, 6),
                  1 - safe.none_clear, safe.most_clear, levelled(safe.frontier_doubt, 1),
                  levelled(safe.insight, 0.7), levelled(safe.on_rim, 1)});
}

void add_next_guess(const Field& field, const Census& census, const FrontierSurvey& survey,
                    FeatureWriter& features) {
    const Guesses& guesses = survey.guesses;
    const double stuck = survey.safe.count == 0 ? 1 : 0;
    const double least_risk =
        scaled_risk(std::min(guesses.least_risk, census.interior_cells() > 0 ? census.interior_risk() : 1));
    const double blended_risk = scaled_risk(1 - guesses.best_blend);
    features.add({least_risk, scaled_risk(guesses.least_risk), scaled_risk(guesses.next_risk),
                  guesses.its_all_clear, guesses.best_progress, blended_risk, stuck * least_risk,
                  stuck * blended_risk, interior_corners(field, census) > 0 ? stuck : 0,
                  survey.safe.none_clear * least_risk, levelled(guesses.its_insight, 0.5),
                  levelled(guesses.best_insight, 0.5), levelled(guesses.cheap_ones, 1)});
}

}  // namespace

Outlook outlook_of(const Field& field, const Census& census, std::span<const FutureToss> tosses) {
    const FrontierSurvey survey = survey_frontier(field, census);
    Outlook outlook;
    FeatureWriter features(outlook);
    add_what_is_left(field, census, survey.frontier, features);
    add_frontier(survey.frontier, features);
    outlook.toss_survival = static_cast<float>(add_tosses(tosses, features));
    add_free_clicks(survey.safe, features);
    add_next_guess(field, census, survey, features);
    return outlook;
}

}  // namespace gridpilot::minesweeper
