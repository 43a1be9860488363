#include "games/minesweeper/vision/detector.hpp"

#include <algorithm>
#include <utility>

#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/fit_evidence.hpp"
#include "vision/fit/alignment.hpp"
#include "vision/fit/probes.hpp"
#include "vision/near_fit.hpp"
#include "vision/template_detector.hpp"

namespace gridpilot::minesweeper {
namespace {

/// With no digits or flags as evidence, a plain cell must come this near to its look.
constexpr float close_match = 0.45F;

/// Whether the probes show a game in the detection's skin. A fair score is not enough: tables, calendars and
/// other skins are mostly plain cells too, and plain cells are much alike.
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

}  // namespace

Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles, const SearchHints& hints) {
    Candidates found = match_grids(image, profiles, Game::minesweeper, hints, {is_plausible, fit_extent});
    for (Detection& board : std::exchange(found.boards, {})) {
        const Fit fit = is_presumed(*board.profile, profiles) ? judge_fit(image, board) : Fit::proved;
        board.near_fit = fit == Fit::similar;
        if (fit == Fit::none) {
            found.rejected.push_back({board.profile->name, board.geometry.bounds(), "it reads as no game"});
        } else {
            found.boards.push_back(std::move(board));
        }
    }
    return found;
}

std::optional<WeakDetection> find_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                                const Search& search, const Detection* best) {
    const bool occluded = best != nullptr && best->occluded_sides.any();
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
