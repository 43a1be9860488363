#include "games/minesweeper/vision/detector.hpp"

#include <algorithm>

#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/plausibility.hpp"
#include "vision/fit/alignment.hpp"
#include "vision/fit/probes.hpp"
#include "vision/template_detector.hpp"

namespace gridpilot::minesweeper {

Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles, const SearchHints& hints) {
    return match_grids(image, profiles, Game::minesweeper, hints, {is_plausible, fit_extent});
}

std::optional<WeakDetection> find_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                                const Search& search, const Detection* best) {
    const bool occluded = best != nullptr && best->hidden.any();
    if (best != nullptr && !occluded && !best->profile->lacks_common_looks()) return std::nullopt;
    const auto is_own = [](const Profile& profile) {
        return profile.game == Game::minesweeper && !profile.folder.empty();
    };
    if (std::ranges::none_of(profiles, is_own)) return std::nullopt;
    const std::vector<GridProposal> grids = propose_grids(image, search.hints);
    if (grids.empty()) return std::nullopt;
    const Geometry& grid = grids.front().geometry;
    if (occluded && grid.cells().area() <= best->geometry.cells().area()) return std::nullopt;

    std::optional<Detection> found;
    for (const Profile& profile : profiles) {
        if (!is_own(profile)) continue;
        const Detection placed = align_known_looks(image, grid, profile);
        // A profile from a new board shares no look with a won one, and may still be the one asked for.
        const bool stands_alone = profiles.size() == 1 && profile.lacks_common_looks();
        if (stands_alone || placed.score > (found ? found->score : 0)) found = placed;
    }
    if (!found) return std::nullopt;
    const std::vector<Point> probes = with_other_looks(image, grid, evenly_spread_cells(grid.cells()));
    const std::vector<CellFeatures> cells =
        features_at(image, found->geometry, probes, found->profile->inset);
    return WeakDetection{*found, is_plausible(*found, Classifier(*found->profile), cells)};
}

}  // namespace gridpilot::minesweeper
