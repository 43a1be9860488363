#include "vision/board_finder.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "board/text.hpp"
#include "vision/fit/alignment.hpp"
#include "vision/fit/credibility.hpp"
#include "vision/fit/lighting.hpp"
#include "vision/fit/outline.hpp"
#include "vision/fit/probes.hpp"
#include "vision/fit/shortlist.hpp"
#include "vision/fit/surroundings.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_grids = 12;

constexpr double least_score = 0.55;
constexpr double convincing_score = 0.76;
constexpr double most_gained_by_close_look = 0.3;

/// A later profile must fit better than an earlier one by this much.
constexpr double tie = 0.002;

std::optional<Sighting> look_closely(const cv::Mat& image, const Geometry& geometry,
                                     const std::vector<Point>& probes, const Contender& contender) {
    const Profile& profile = *contender.profile;
    Sighting sighting{.profile = &profile,
                      .geometry = align(image, geometry, probes, contender.classifier, profile.inset)};
    const std::vector<Appearance> cells = appearances_at(image, sighting.geometry, probes, profile.inset);
    sighting.lighting = fit_lighting(profile, cells, contender.glance.gain);
    const Classifier classifier(profile, sighting.lighting);

    // Each rare look counts for little: a profile that has yet to learn most digits is still the right one.
    constexpr double rare_weight = 0.25;
    const std::vector<Appearance> common(cells.begin(),
                                         cells.begin() + std::ssize(evenly_spread_cells(geometry.cells())));
    sighting.score = std::lerp(fit_of(classifier, common), fit_of(classifier, cells), rare_weight) *
                     likelihood_of(sighting.lighting.gain);
    spdlog::debug("The profile {} fits a grid of {} by {:.3f}.", profile.name, to_text(geometry.cells()),
                  sighting.score);
    return sighting.score >= least_score && is_credible(sighting, classifier, cells) ? std::optional(sighting)
                                                                                     : std::nullopt;
}

std::optional<Sighting> best_sighting(const cv::Mat& image, const Geometry& geometry,
                                      std::vector<Contender>& contenders) {
    const std::vector<const Contender*> promising = shortlist(image, geometry, contenders);
    if (promising.empty()) return std::nullopt;
    const std::vector<Point> probes =
        with_other_looks(image, geometry, evenly_spread_cells(geometry.cells()));
    std::optional<Sighting> best;
    for (const Contender* contender : promising) {
        if (best && contender->glance.fit + most_gained_by_close_look < best->score) break;
        const std::optional<Sighting> sighting = look_closely(image, geometry, probes, *contender);
        // The profiles lie in one array, in the order that settles ties.
        if (sighting &&
            (!best || sighting->score > best->score + (sighting->profile < best->profile ? -tie : tie)))
            best = sighting;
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
void settle_outline(const cv::Mat& image, const SearchHints& hints, Sighting& sighting) {
    const Rect picture{0, 0, image.cols, image.rows};
    if (!hints.board) {
        const Rect region = hints.region.value_or(picture).overlap(picture);
        const RealPoint corner{static_cast<double>(region.x), static_cast<double>(region.y)};
        sighting.geometry = sighting.geometry.shifted({-corner.x, -corner.y});
        sighting.geometry =
            fit_outline(image({region.x, region.y, region.width, region.height}), sighting).shifted(corner);
    }
    inspect_surroundings(image, sighting);
    if (hints.board) sighting.hidden = {};
}

}  // namespace

std::vector<Sighting> find_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                  const SearchHints& hints) {
    const auto is_minesweeper = [](const Profile& profile) { return profile.game == Game::minesweeper; };
    if (std::none_of(profiles.begin(), profiles.end(), is_minesweeper)) return {};
    std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return {};
    grids.resize(std::min(grids.size(), most_grids));

    std::vector<Contender> contenders = contenders_among(profiles);
    std::vector<Sighting> found;
    for (const GridProposal& grid : grids) {
        const auto in_the_way = [&](const Sighting& known) {
            return mostly_overlap(known.geometry, grid.geometry);
        };
        const auto rival = std::find_if(found.begin(), found.end(), in_the_way);
        if (rival != found.end() && rival->score > convincing_score) continue;
        if (!found.empty() && !has_square_cells(grid.geometry)) continue;  // Text and tables, nearly always.
        std::optional<Sighting> sighting = best_sighting(image, grid.geometry, contenders);
        if (!sighting || (rival != found.end() && rival->score >= sighting->score)) continue;
        settle_outline(image, hints, *sighting);
        std::erase_if(found, in_the_way);
        found.push_back(std::move(*sighting));
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Sighting& a, const Sighting& b) { return a.score > b.score; });
    return found;
}

}  // namespace gridpilot
