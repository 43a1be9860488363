#include "games/snake/learn/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot::snake {
namespace {

/// A share of a cell: a figure may lie this far off its middle, and a frame may hide this much of it.
constexpr double cell_slack = 0.22;
constexpr double even_margins_within = 2.5;  // Pixels.

/// Cells of the step's own size, with whatever margins that leaves.
Lattice with_margins(const AxisSight& sight) {
    const double edge = sight.middle - sight.step / 2;
    const double start = edge - std::floor((edge - sight.start) / sight.step + cell_slack) * sight.step;
    const double end = sight.start + sight.length;
    const int cells = static_cast<int>((end - start) / sight.step + cell_slack);
    const double centred = sight.start + (sight.length - cells * sight.step) / 2;
    const bool has_no_margins = std::abs(centred - sight.start) <= 1.5;
    const bool is_even =
        std::abs(centred - start) <= (has_no_margins ? cell_slack * sight.step : even_margins_within / 2);
    return {is_even ? centred : start, sight.step, cells, is_even};
}

}  // namespace

Lattice lattice_on(const AxisSight& sight) {
    // Most pitches are whole pixels.
    const Lattice whole = with_margins(sight);
    if (whole.fills_field && (sight.doubt == 0 || sight.step == std::round(sight.step))) return whole;

    std::optional<Lattice> best;
    double least = 0;
    const int nearest = static_cast<int>(std::lround(sight.length / sight.step));
    for (int cells = std::max(nearest - 2, 1); cells <= nearest + 2; ++cells) {
        const double pitch = static_cast<double>(sight.length) / cells;
        const double off_middle =
            std::abs(std::remainder(sight.middle - sight.start - pitch / 2, pitch)) / pitch;
        const double off_step = std::abs(pitch - sight.step);
        if (off_step > std::max(sight.doubt, 2.0 / cells) || off_middle > cell_slack) continue;
        if (const double misfit = off_middle + off_step / 2; !best || misfit < least) {
            least = misfit;
            best = {1.0 * sight.start, pitch, cells, true};
        }
    }
    return best.value_or(whole);
}

}  // namespace gridpilot::snake
