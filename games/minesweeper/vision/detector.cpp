#include "games/minesweeper/vision/detector.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "board/text.hpp"
#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/occlusion.hpp"
#include "games/minesweeper/vision/plausibility.hpp"
#include "vision/fit/alignment.hpp"
#include "vision/fit/lighting.hpp"
#include "vision/fit/probes.hpp"
#include "vision/fit/shortlist.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_grids = 12;

constexpr double least_score = 0.55;
constexpr double convincing_score = 0.76;
constexpr double most_gained_by_refining = 0.3;

/// A later profile must fit better than an earlier one by this much.
constexpr double tie = 0.002;

std::optional<Detection> refine(const cv::Mat& image, const Geometry& geometry,
                                const std::vector<Point>& probes, const Candidate& candidate) {
    const Profile& profile = *candidate.profile;
    Detection detection{.profile = &profile,
                        .geometry = align(image, geometry, probes, candidate.classifier, profile.inset)};
    const std::vector<CellFeatures> cells = features_at(image, detection.geometry, probes, profile.inset);
    detection.lighting = fit_lighting(profile, cells, candidate.coarse_score.gain);
    const Classifier classifier(profile, detection.lighting);

    // Each rare look counts for little: a profile that has yet to learn most digits is still the right one.
    constexpr double rare_weight = 0.25;
    const std::vector<CellFeatures> common(cells.begin(),
                                           cells.begin() + std::ssize(evenly_spread_cells(geometry.cells())));
    detection.score = std::lerp(fit_of(classifier, common), fit_of(classifier, cells), rare_weight) *
                      likelihood_of(detection.lighting.gain);
    spdlog::debug("The profile {} fits a grid of {} by {:.3f}.", profile.name, to_text(geometry.cells()),
                  detection.score);
    return detection.score >= least_score && is_plausible(detection, classifier, cells)
               ? std::optional(detection)
               : std::nullopt;
}

std::optional<Detection> best_detection(const cv::Mat& image, const Geometry& geometry,
                                        std::vector<Candidate>& candidates) {
    const std::vector<const Candidate*> promising = shortlist(image, geometry, candidates);
    if (promising.empty()) return std::nullopt;
    const std::vector<Point> probes =
        with_other_looks(image, geometry, evenly_spread_cells(geometry.cells()));
    std::optional<Detection> best;
    for (const Candidate* candidate : promising) {
        if (best && candidate->coarse_score.fit + most_gained_by_refining < best->score) break;
        const std::optional<Detection> detection = refine(image, geometry, probes, *candidate);
        // The profiles lie in one array, in the order that settles ties.
        if (detection &&
            (!best || detection->score > best->score + (detection->profile < best->profile ? -tie : tie)))
            best = detection;
    }
    return best;
}

bool has_square_cells(const Geometry& geometry) {
    return std::abs(std::log(geometry.pitch().x / geometry.pitch().y)) < 0.15;
}

bool mostly_overlap(const Geometry& a, const Geometry& b) {
    const int shared = a.bounds().overlap(b.bounds()).size().area();
    return 2 * shared > std::min(a.bounds().size().area(), b.bounds().size().area());
}

/// Works within the user's region, so that the board cannot grow out of it. A size that the user gave stands.
void settle_extent(const cv::Mat& image, const SearchHints& hints, Detection& detection) {
    const Rect picture{0, 0, image.cols, image.rows};
    if (!hints.board) {
        const Rect region = hints.region.value_or(picture).overlap(picture);
        const RealPoint corner{static_cast<double>(region.x), static_cast<double>(region.y)};
        detection.geometry = detection.geometry.shifted({-corner.x, -corner.y});
        detection.geometry =
            fit_extent(image({region.x, region.y, region.width, region.height}), detection).shifted(corner);
    }
    check_occlusion(image, detection);
    if (hints.board) detection.hidden = {};
}

}  // namespace

std::vector<Detection> find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                   const SearchHints& hints) {
    const auto is_minesweeper = [](const Profile& profile) { return profile.game == Game::minesweeper; };
    if (std::none_of(profiles.begin(), profiles.end(), is_minesweeper)) return {};
    std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return {};
    grids.resize(std::min(grids.size(), most_grids));

    std::vector<Candidate> candidates = candidates_among(profiles);
    std::vector<Detection> found;
    for (const GridProposal& grid : grids) {
        const auto in_the_way = [&](const Detection& known) {
            return mostly_overlap(known.geometry, grid.geometry);
        };
        const auto rival = std::find_if(found.begin(), found.end(), in_the_way);
        if (rival != found.end() && rival->score > convincing_score) continue;
        if (!found.empty() && !has_square_cells(grid.geometry)) continue;  // Text and tables, nearly always.
        std::optional<Detection> detection = best_detection(image, grid.geometry, candidates);
        if (!detection || (rival != found.end() && rival->score >= detection->score)) continue;
        settle_extent(image, hints, *detection);
        std::erase_if(found, in_the_way);
        found.push_back(std::move(*detection));
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Detection& a, const Detection& b) { return a.score > b.score; });
    return found;
}

}  // namespace gridpilot
