#pragma once

#include <span>
#include <vector>

#include "solver/minesweeper/future_tosses.hpp"

namespace gridpilot::minesweeper {

struct Candidate {
    Spot spot = 0;
    double score = 0;
};

/// Leaves the `count` highest scores, in order.
void keep_best(std::vector<Candidate>& candidates, int count);

/// Picks the few guesses that are worth a search, from what is quick to see: a cell's safety, its chance of
/// proving others safe, and the coin tosses that it would rule out.
class CandidateFinder {
public:
    /// Looks over the interior once for a search and all of its branches.
    void survey(const Field& field, const Census& census);

    [[nodiscard]] std::span<const FutureToss> watched_tosses() const { return watched_; }

    /// At most `count` of them, the most promising first.
    void find(const Field& field, const Census& census, int count, std::vector<Candidate>& candidates);

private:
    void consider(const Field& field, const Census& census, Spot spot, std::vector<Candidate>& candidates);
    void consider_interior(const Field& field, const Census& census, std::vector<Candidate>& candidates);

    std::vector<FutureToss> watched_;
    std::vector<FutureToss> tosses_;
    std::vector<Spot> nooks_;     ///< Interior cells away from the frontier, fewest covered neighbours first.
    std::vector<double> relief_;  ///< By spot: the chance of the tosses that it takes part in.
    std::vector<std::uint64_t> seen_;  ///< By spot: the last round that considered it.
    std::uint64_t round_ = 0;
    double least_safety_ = 0;
};

}  // namespace gridpilot::minesweeper
