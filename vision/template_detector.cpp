#include "vision/template_detector.hpp"

#include <algorithm>
#include <cmath>

#include "vision/fit/alignment.hpp"
#include "vision/fit/lighting.hpp"
#include "vision/fit/probes.hpp"
#include "vision/near_fit.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_grids = 12;

constexpr double least_score = 0.55;
constexpr double convincing_score = 0.76;
constexpr double most_gained_by_refining = 0.3;

/// A later profile must fit better than an earlier one by this much.
constexpr double tie = 0.002;

/// Half way between a sharp picture and a blurred one.
constexpr Lighting first_lighting{.blur = 0.4F, .colour_blur = 0.4F};

constexpr double least_coarse_score = 0.38;
constexpr double sure_coarse_score = 0.92;
constexpr std::size_t longest_shortlist = 3;

/// A profile, ready to be tried on grid after grid.
struct ProfileCandidate {
    const Profile* profile = nullptr;
    Classifier classifier;
    FittedGain coarse_score;  ///< How it did on the last grid, before any alignment.
};

/// The few that are worth refining on this grid, the most promising first, each with its gain set.
std::vector<const ProfileCandidate*> shortlist(const cv::Mat& image, const Geometry& geometry,
                                               std::vector<ProfileCandidate>& candidates) {
    for (ProfileCandidate& candidate : candidates) {
        candidate.classifier.set_gain(no_gain);
        candidate.coarse_score = {};
    }
    // The locator's lines may be a pixel or so from where a skin's cells start, the same way on both axes.
    const double step = std::max(1.0, std::round(geometry.pitch().x / 20));
    const std::vector<Point> probes = evenly_spread_cells(geometry.cells());
    std::vector<std::vector<CellFeatures>> best_views(candidates.size());
    bool sure = false;
    for (const double shift : {0.0, step, -step}) {
        if (sure) break;
        const Geometry shifted = geometry.shifted({shift, shift});
        const std::vector<CellFeatures> whole = features_at(image, shifted, probes, 0);
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            const double inset = candidates[at].profile->inset;
            const std::vector<CellFeatures> view =
                inset > 0 ? features_at(image, shifted, probes, inset) : whole;
            const double fit = fit_of(candidates[at].classifier, view);
            if (fit > candidates[at].coarse_score.fit)
                std::tie(candidates[at].coarse_score.fit, best_views[at]) = std::pair(fit, view);
            sure = sure || fit > sure_coarse_score;
        }
    }

    std::vector<const ProfileCandidate*> list;
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        if (!sure && !best_views[at].empty())
            candidates[at].coarse_score = fit_gain(candidates[at].classifier, best_views[at]);
        if (candidates[at].coarse_score.fit >= least_coarse_score) list.push_back(&candidates[at]);
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const auto* a, const auto* b) { return a->coarse_score.fit > b->coarse_score.fit; });
    list.resize(std::min(list.size(), longest_shortlist));
    return list;
}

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

/// Of two boards that fit about equally well, the larger is more likely the one that is meant, and whole.
double merit_of(const Detection& board) {
    return board.score + 0.02 * std::log2(board.geometry.cells().area());
}

bool mostly_overlap(const Geometry& a, const Geometry& b) {
    const int shared = a.bounds().overlap(b.bounds()).size().area();
    return 2 * shared > std::min(a.bounds().size().area(), b.bounds().size().area());
}

Candidates match_proposals(const cv::Mat& image, std::vector<GridProposal> grids,
                           std::span<const Profile> profiles, Game game, const SearchHints& hints,
                           const BoardChecks& checks) {
    if (grids.empty()) return {};
    grids.resize(std::min(grids.size(), most_grids));
    GridMatcher matcher{image, checks};
    for (const Profile& profile : profiles) {
        if (profile.game == game)
            matcher.candidates.push_back({&profile, Classifier(profile, first_lighting)});
    }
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
    std::ranges::stable_sort(boards, std::greater{}, merit_of);
    return {std::move(boards), std::move(matcher.rejected)};
}

}  // namespace

bool has_square_cells(const Geometry& geometry) {
    return std::abs(std::log(geometry.pitch().x / geometry.pitch().y)) < 0.15;
}

Candidates match_grids(const cv::Mat& image, std::span<const Profile> profiles, Game game,
                       const SearchHints& hints, const BoardChecks& checks) {
    const std::vector<GridProposal> ruled = propose_ruled_grids(image, hints);
    Candidates found = match_proposals(image, ruled, profiles, game, hints, checks);
    // The built-in skins have lines. One that was learnt may have none, and was learnt on the full search's
    // grid.
    const auto is_own = [&](const Profile& profile) {
        return profile.game == game && !is_presumed(profile, profiles);
    };
    const bool settled = !found.boards.empty() && found.boards.front().score > convincing_score &&
                         !is_own(*found.boards.front().profile);
    if (settled || std::ranges::none_of(profiles, is_own)) return found;
    const std::vector<GridProposal> all = propose_grids(image, hints);
    if (std::ranges::equal(all, ruled, {}, &GridProposal::geometry, &GridProposal::geometry)) return found;
    return match_proposals(image, all, profiles, game, hints, checks);
}

}  // namespace gridpilot
