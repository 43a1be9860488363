#pragma once

#include <span>

#include "vision/classifier.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

/// What a game knows of its boards beyond the looks of their cells. Either may be left out.
struct BoardChecks {
    /// Whether some cells of a grid that fits the profile make up a game.
    bool (*is_plausible)(const Detection&, const Classifier&, const std::vector<CellFeatures>&) = nullptr;
    /// The grid with outer lines added or taken off.
    Geometry (*fit_extent)(const cv::Mat&, const Detection&) = nullptr;
};

/// Nearly enough for a scaled picture.
bool has_square_cells(const Geometry& geometry);

/// Each periodic grid that one of a game's profiles fits, with the profile that fits it best. Earlier
/// profiles win ties.
Candidates match_grids(const cv::Mat& image, std::span<const Profile> profiles, Game game,
                       const SearchHints& hints, const BoardChecks& checks = {});

}  // namespace gridpilot
