#include "vision/fit/shortlist.hpp"

#include <algorithm>
#include <cmath>

#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

/// Half way between a sharp picture and a blurred one.
constexpr Lighting first_lighting{.blur = 0.4F, .colour_blur = 0.4F};

constexpr double least_coarse_score = 0.38;
constexpr double sure_coarse_score = 0.92;
constexpr std::size_t longest_shortlist = 3;

}  // namespace

std::vector<ProfileCandidate> candidates_among(std::span<const Profile> profiles, Game game) {
    std::vector<ProfileCandidate> candidates;
    for (const Profile& profile : profiles) {
        if (profile.game == game) candidates.push_back({&profile, Classifier(profile, first_lighting)});
    }
    return candidates;
}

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

}  // namespace gridpilot
