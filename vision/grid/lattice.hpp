#pragma once

#include <optional>
#include <vector>

#include "vision/grid/edges.hpp"

namespace gridpilot {

/// Lines along one axis, without end. Toolkits give their spare pixels to the first cells, one each, so the
/// pitch may change once: at the line `bend`.
struct Lattice {
    double origin = 0;
    double pitch = 1;
    int bend = 0;
    double extra = 0;  ///< Added to the pitch after the bend.

    [[nodiscard]] double line(int index) const {
        return origin + index * pitch + std::max(0, index - bend) * extra;
    }

    /// The indices of the lines between two positions.
    [[nodiscard]] cv::Range lines_within(double from, double to) const;

    [[nodiscard]] std::vector<double> positions(cv::Range lines) const;
};

/// Fits lines to the unbroken edges in a stretch of the picture, from pitches known to about a pixel.
std::optional<Lattice> fit_lattice(const EdgeMap& edges, cv::Range across, cv::Range along, double pitch,
                                   double pitch_along);

/// The lines in a picture `scale` times as large, moved onto whole pixels if they all but lie on them.
std::vector<double> to_picture_lines(const Lattice& lattice, cv::Range lines, int scale);

}  // namespace gridpilot
