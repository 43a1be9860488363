#include "solver/minesweeper/lookahead.hpp"

#include "solver/minesweeper/dead_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The last numbers of a cell are skipped once their chance is below this.
constexpr double negligible_chance = 0.008;
/// A guess is dropped once it cannot catch up even if its other numbers are this much better than the best's.
constexpr double optimism = 1.08;
/// A finalist is at least this good, as a share of the leader.
constexpr double finalist_window = 0.97;
/// With more safe cells than this, one more click hardly sharpens the estimate.
constexpr int most_safe_cells_searched = 4;

constexpr int work_per_estimate = 400;
constexpr int spots_copied_per_work = 4;

/// The safe cell most likely to lead on, and how many there are that can tell something.
std::pair<Spot, int> best_safe_cell(const Field& field, const Census& census) {
    Candidate best{0, -1};
    int count = 0;
    for (const GroupOdds& odds : census.groups()) {
        if (odds.risk > 0) continue;
        for (const Spot cell : odds.group->cells) {
            const Prospect prospect = prospect_of(field, census, cell);
            if (prospect.is_dead() || !field.is_playable(cell)) continue;
            ++count;
            if (prospect.all_clear > best.score) best = {cell, prospect.all_clear};
        }
    }
    return {best.spot, count};
}

}  // namespace

Lookahead::Ply& Lookahead::ply_at(int depth) {
    while (std::ssize(plies_) <= depth) plies_.emplace_back();
    return plies_[depth];
}

Outlook Lookahead::outlook(const Census& census) {
    work_ += work_per_estimate;
    find_future_tosses(*field_, census, finder_.watched_tosses(), tosses_);
    return outlook_of(*field_, census, tosses_);
}

/// Counts into `after` each position that the click may leave, and calls `visit` with its chance for as long
/// as that returns true.
template <typename Visit>
void Lookahead::for_each_outcome(const Census& before, Spot spot, Census& after, Visit&& visit) {
    int fewest = 0;
    int most = 0;
    for (const int step : field_->around()) {
        if (!field_->is_covered(spot + step)) continue;
        fewest += before.risk(spot + step) == 1 ? 1 : 0;
        most += before.risk(spot + step) > 0 ? 1 : 0;
    }
    field_->suppose_open(spot);
    work_ += field_->spots() / spots_copied_per_work;
    bool going = after.branch(before, *field_, spot);
    for (int missing = fewest; going && missing <= most; ++missing) {
        field_->suppose_missing(spot, missing);
        const bool possible = after.retake(*field_);
        work_ += after.work();
        if (possible) going = visit((after.layouts() / before.layouts()).to_double());
    }
    field_->retract(spot);
}

double Lookahead::value_of_click(const Census& before, Spot spot, int depth, double to_beat) {
    const double safety = 1 - before.risk(spot);
    const double best_case = std::min(1.0, optimism * to_beat / safety);
    double seen = 0;
    double value = 0;
    for_each_outcome(before, spot, ply_at(depth).census, [&](double chance) {
        value += chance * value_of_position(depth);
        seen += chance;
        const bool hopeless = value + (safety - seen) * best_case < to_beat;
        return !hopeless && safety - seen > negligible_chance;
    });
    // The numbers that were skipped are taken to be like the others.
    return seen > 0 ? value * safety / seen : 0;
}

double Lookahead::value_of_position(int depth) {
    Ply& ply = ply_at(depth);
    const auto estimate = [&] { return model_->win_chance(outlook(ply.census)); };
    if (depth == 0 || work_ > limits_.work || ply.census.interior_risk() == 0) return estimate();

    const auto [safe_cell, safe_cells] = best_safe_cell(*field_, ply.census);
    if (safe_cells > most_safe_cells_searched) return estimate();
    if (safe_cells > 0) return value_of_click(ply.census, safe_cell, depth - 1, 0);

    finder_.find(*field_, ply.census, limits_.replies, ply.candidates);
    double best = 0;
    for (const Candidate& reply : ply.candidates)
        best = std::max(best, value_of_click(ply.census, reply.spot, depth - 1, best));
    return best > 0 ? best : estimate();
}

/// Values from different depths do not compare, so a round that runs out of work counts for nothing.
void Lookahead::search_finalists(int depth) {
    std::vector<Candidate> finalists;
    for (const Candidate& candidate : ranking_) {
        if (std::ssize(finalists) < limits_.finalists &&
            candidate.score >= finalist_window * ranking_[0].score)
            finalists.push_back(candidate);
    }
    if (finalists.size() < 2) return;
    double best = 0;
    for (Candidate& finalist : finalists) {
        finalist.score = value_of_click(*root_, finalist.spot, depth, best);
        best = std::max(best, finalist.score);
        if (work_ > limits_.work) return;
    }
    keep_best(finalists, limits_.finalists);
    ranking_ = finalists;
}

const std::vector<Candidate>& Lookahead::rank(Field& field, const Census& census,
                                              const LookaheadLimits& limits) {
    field_ = &field;
    root_ = &census;
    limits_ = limits;
    work_ = 0;
    finder_.survey(field, census);
    finder_.find(field, census, limits.candidates, ranking_);
    double best = 0;
    for (Candidate& candidate : ranking_) {
        candidate.score = work_ > limits.work ? 0 : value_of_click(census, candidate.spot, 0, best);
        best = std::max(best, candidate.score);
    }
    keep_best(ranking_, limits.candidates);
    for (int depth = 1; depth <= limits.depth && work_ <= limits.work; ++depth) search_finalists(depth);
    return ranking_;
}

std::vector<Lookahead::Outcome> Lookahead::outcomes_of(Spot spot) {
    std::vector<Outcome> outcomes;
    Census& after = ply_at(0).census;
    for_each_outcome(*root_, spot, after, [&](double chance) {
        outcomes.push_back({field_->missing(spot), chance, outlook(after)});
        return true;
    });
    return outcomes;
}

}  // namespace gridpilot::minesweeper
