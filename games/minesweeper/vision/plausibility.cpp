#include "games/minesweeper/vision/plausibility.hpp"

namespace gridpilot::minesweeper {
namespace {

/// With no marks to vouch for it, a plain cell must come this near to its look.
constexpr float close_match = 0.45F;

}  // namespace

bool is_plausible(const Detection& detection, const Classifier& classifier,
                  const std::vector<CellFeatures>& probes) {
    int known_marks = 0;
    int foreign = 0;
    int unopened = 0;
    int close_covered = 0;
    int close_zeros = 0;
    for (const CellFeatures& probe : probes) {
        const Match match = classifier.classify(probe);
        if (!is_number(match.cell) && match.cell != Cell::unknown) ++unopened;
        if (match.cell == Cell::unknown) {
            ++foreign;
        } else if (match.cell != Cell::covered && match.cell != Cell::zero) {
            ++known_marks;
        } else if (match.distance < close_match &&
                   difference(with_gain(probe, detection.lighting.gain), classifier.looks()[match.look]).rim <
                       1) {
            ++(match.cell == Cell::covered ? close_covered : close_zeros);
        }
    }
    // Every board has mines, and they never show as numbers; but a young profile may not know their look.
    if (unopened == 0 && (foreign == 0 || close_zeros == 0 || detection.score < 0.9)) return false;
    if (known_marks > foreign) return true;
    return close_covered > 0 || (known_marks > 0 && close_zeros > 0 && detection.score > 0.7);
}

}  // namespace gridpilot::minesweeper
