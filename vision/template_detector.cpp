#include "vision/template_detector.hpp"

#include <algorithm>
#include <cmath>

#include "vision/fit/alignment.hpp"
#include "vision/fit/probes.hpp"
#include "vision/fit/shortlist.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_grids = 12;

constexpr double least_score = 0.55;
constexpr double convincing_score = 0.76;
constexpr double most_gained_by_refining = 0.3;

/// A later profile must fit better than an earlier one by this much.
constexpr double tie = 0.002;

struct GridMatcher {
    const cv::Mat& image;
    const BoardChecks& checks;
    std::vector<ProfileCandidate> candidates;
    std::vector<Rejection> rejected;

    /// Aligns the grid for one profile, fits the lighting, and scores the result.
    std::optional<Detection> refine(const Geometry& geometry, const std::vector<Point>& probes,
                                    const ProfileCandidate& candidate) {
        const Profile& profile = *candidate.profile;
        Detection found{.profile = std::make_shared<Profile>(profile),
                        .geometry = align(image, geometry, probes, candidate.classifier, profile.inset)};
        const std::vector<CellFeatures> cells = features_at(image, found.geometry, probes, profile.inset);
        found.lighting = fit_lighting(profile, cells, candidate.coarse_score.gain);
        const Classifier classifier(profile, found.lighting);
        // Each rare look counts for little: a profile that has yet to learn most digits is still the right
        // one.
        constexpr double rare_weight = 0.25;
        const std::vector<CellFeatures> common(
            cells.begin(), cells.begin() + std::ssize(evenly_spread_cells(geometry.cells())));
        found.score = std::lerp(fit_of(classifier, common), fit_of(classifier, cells), rare_weight) *
                      likelihood_of(found.lighting.gain);
        const bool fits = found.score >= least_score;
        if (fits && (!checks.is_plausible || checks.is_plausible(found, classifier, cells))) return found;
        rejected.push_back({profile.name, found.geometry.bounds(),
                            fits ? "its cells do not make up a game" : "its cells are too unlike the looks"});
        return std::nullopt;
    }

    std::optional<Detection> best_fit(const Geometry& geometry) {
        const std::vector<const ProfileCandidate*> promising = shortlist(image, geometry, candidates);
        if (promising.empty()) return std::nullopt;
        const std::vector<Point> probes =
            with_other_looks(image, geometry, evenly_spread_cells(geometry.cells()));
        std::optional<Detection> best;
        std::ptrdiff_t best_order = 0;
        for (const ProfileCandidate* candidate : promising) {
            if (best && candidate->coarse_score.fit + most_gained_by_refining < best->score) break;
            const std::optional<Detection> found = refine(geometry, probes, *candidate);
            const std::ptrdiff_t order = candidate - candidates.data();
            if (found && (!best || found->score > best->score + (order < best_order ? -tie : tie)))
                std::tie(best, best_order) = std::pair(found, order);
        }
        return best;
    }

    /// Works within the user's region, so that the board cannot grow out of it.
    void fit_extent(Detection& found, const Rect& region) const {
        const RealPoint corner{1.0 * region.x, 1.0 * region.y};
        found.geometry = found.geometry.shifted({-corner.x, -corner.y});
        found.geometry = checks.fit_extent(crop(image, region), found).shifted(corner);
    }
};

bool has_square_cells(const Geometry& geometry) {
    return std::abs(std::log(geometry.pitch().x / geometry.pitch().y)) < 0.15;
}

bool mostly_overlap(const Geometry& a, const Geometry& b) {
    const int shared = a.bounds().overlap(b.bounds()).size().area();
    return 2 * shared > std::min(a.bounds().size().area(), b.bounds().size().area());
}

}  // namespace

Candidates match_grids(const cv::Mat& image, std::span<const Profile> profiles, Game game,
                       const SearchHints& hints, const BoardChecks& checks) {
    std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return {};
    grids.resize(std::min(grids.size(), most_grids));
    GridMatcher matcher{image, checks, candidates_among(profiles, game)};
    std::vector<Detection> boards;
    for (const GridProposal& grid : grids) {
        const auto in_the_way = [&](const Detection& known) {
            return mostly_overlap(known.geometry, grid.geometry);
        };
        const auto rival = std::ranges::find_if(boards, in_the_way);
        if (rival != boards.end() && rival->score > convincing_score) continue;
        if (!boards.empty() && !has_square_cells(grid.geometry)) continue;  // Text and tables, nearly always.
        std::optional<Detection> found = matcher.best_fit(grid.geometry);
        if (!found || (rival != boards.end() && rival->score >= found->score)) continue;
        // A size that the user gave stands.
        if (checks.fit_extent && !hints.board) matcher.fit_extent(*found, part_within(image, hints.region));
        std::erase_if(boards, in_the_way);
        boards.push_back(std::move(*found));
    }
    std::ranges::stable_sort(boards, std::greater{}, &Detection::score);
    return {std::move(boards), std::move(matcher.rejected)};
}

}  // namespace gridpilot
