#include "vision/board_finder.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "vision/fit/alignment.hpp"
#include "vision/fit/lighting.hpp"
#include "vision/fit/outline.hpp"
#include "vision/fit/probes.hpp"
#include "vision/fit/surroundings.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_grids = 12;

/// A first glance, before alignment, only has to tell which profiles deserve a close look.
constexpr double least_first_fit = 0.35;
constexpr std::size_t most_close_looks = 3;
constexpr double most_gained_by_close_look = 0.3;
constexpr double sure_fit = 0.92;
constexpr Lighting first_lighting{.blur = 0.4F, .colour_blur = 0.4F};

constexpr double least_score = 0.55;
constexpr double least_matched_share = 0.45;

/// A later profile must fit better than an earlier one by this much.
constexpr double tie = 0.002;

struct Contender {
    const Profile* profile = nullptr;
    Classifier classifier;
    FittedGain first;
};

/// The locator's lines may be a pixel or so from where a skin's cells start, the same way on both axes, so
/// each profile gets a glance at the probes as they are and at a step to either side.
std::vector<Contender*> shortlist(const cv::Mat& image, const Geometry& geometry, const Probes& probes,
                                  std::vector<Contender>& contenders) {
    const double step = std::max(1.0, std::round(geometry.pitch().x / 20));
    std::vector<Contender*> list;
    for (Contender& contender : contenders) {
        contender.classifier.set_gain(no_gain);
        contender.first = {};
        list.push_back(&contender);
    }
    std::vector<std::vector<Appearance>> best_views(contenders.size());
    double best_fit = 0;
    for (const double shift : {0.0, step, -step}) {
        const Geometry shifted = geometry.shifted({shift, shift});
        const std::vector<Appearance> whole_cells = appearances_at(image, shifted, probes.cells, 0);
        for (std::size_t at = 0; at < contenders.size(); ++at) {
            const double inset = contenders[at].profile->inset;
            std::vector<Appearance> cells =
                inset > 0 ? appearances_at(image, shifted, probes.cells, inset) : whole_cells;
            const double fit = fit_of(contenders[at].classifier, cells);
            if (fit > contenders[at].first.fit)
                std::tie(contenders[at].first.fit, best_views[at]) = std::pair(fit, std::move(cells));
            best_fit = std::max(best_fit, fit);
        }
        if (best_fit > sure_fit) break;
    }
    for (std::size_t at = 0; at < contenders.size() && best_fit < sure_fit; ++at) {
        contenders[at].first = fit_gain(contenders[at].classifier, best_views[at]);
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const auto* a, const auto* b) { return a->first.fit > b->first.fit; });
    list.resize(std::min(list.size(), most_close_looks));
    return list;
}

/// A table or a sheet of squared paper is a grid of blank cells too; a game shows something covered.
bool looks_like_a_game(const Classifier& classifier, const std::vector<Appearance>& cells,
                       const Probes& probes) {
    std::size_t matched = 0;
    bool covered = false;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Cell cell = classifier.classify(cells[at]).cell;
        if (cell == Cell::unknown) continue;
        if (at < probes.evenly_spread) ++matched;
        covered = covered || cell != Cell::zero;
    }
    return covered &&
           static_cast<double>(matched) >= least_matched_share * static_cast<double>(probes.evenly_spread);
}

std::optional<Sighting> look_closely(const cv::Mat& image, const Geometry& geometry, const Probes& probes,
                                     const Contender& contender) {
    const Profile& profile = *contender.profile;
    Sighting sighting{.profile = &profile,
                      .geometry = align(image, geometry, probes.cells, contender.classifier, profile.inset)};
    const std::vector<Appearance> cells =
        appearances_at(image, sighting.geometry, probes.cells, profile.inset);
    sighting.lighting = fit_lighting(profile, cells, contender.first.gain);
    const Classifier classifier(profile, sighting.lighting);
    sighting.score = fit_of(classifier, cells) * likelihood_of(sighting.lighting.gain);
    spdlog::trace("{} fits the grid of {}x{} cells by {:.3f} ({:.3f} at first glance).", profile.name,
                  geometry.cells().width, geometry.cells().height, sighting.score, contender.first.fit);
    return sighting.score >= least_score && looks_like_a_game(classifier, cells, probes)
               ? std::optional(sighting)
               : std::nullopt;
}

std::optional<Sighting> best_sighting(const cv::Mat& image, const Geometry& geometry,
                                      std::vector<Contender>& contenders) {
    const Probes probes = choose_probes(image, geometry);
    std::optional<Sighting> best;
    for (const Contender* contender : shortlist(image, geometry, probes, contenders)) {
        if (contender->first.fit <
            std::max(least_first_fit, best ? best->score - most_gained_by_close_look : 0))
            break;
        const std::optional<Sighting> sighting = look_closely(image, geometry, probes, *contender);
        if (!sighting) continue;
        // The profiles lie in one array, in the order that settles ties.
        if (!best || sighting->score > best->score + (sighting->profile < best->profile ? -tie : tie))
            best = sighting;
    }
    return best;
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
        sighting.geometry =
            fit_outline(image({region.x, region.y, region.width, region.height}),
                        sighting.geometry.shifted({-corner.x, -corner.y}),
                        Classifier(*sighting.profile, sighting.lighting), sighting.profile->inset)
                .shifted(corner);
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

    std::vector<Contender> contenders;
    for (const Profile& profile : profiles) {
        if (is_minesweeper(profile)) contenders.push_back({&profile, Classifier(profile, first_lighting)});
    }
    std::vector<Sighting> found;
    for (const GridProposal& grid : grids) {
        const auto in_the_way = [&](const Sighting& known) {
            return mostly_overlap(known.geometry, grid.geometry);
        };
        const auto rival = std::find_if(found.begin(), found.end(), in_the_way);
        if (rival != found.end() && rival->score > 0.75) continue;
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
