#include "vision/fit/shortlist.hpp"

#include <algorithm>
#include <cmath>

#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

/// Half way between a sharp picture and a blurred one.
constexpr Lighting first_lighting{.blur = 0.4F, .colour_blur = 0.4F};

constexpr double least_glance = 0.38;
constexpr double sure_glance = 0.92;
constexpr std::size_t longest_shortlist = 3;

}  // namespace

std::vector<Contender> contenders_among(std::span<const Profile> profiles) {
    std::vector<Contender> contenders;
    for (const Profile& profile : profiles) {
        if (profile.game == Game::minesweeper)
            contenders.push_back({&profile, Classifier(profile, first_lighting)});
    }
    return contenders;
}

std::vector<const Contender*> shortlist(const cv::Mat& image, const Geometry& geometry,
                                        std::vector<Contender>& contenders) {
    for (Contender& contender : contenders) {
        contender.classifier.set_gain(no_gain);
        contender.glance = {};
    }
    // The locator's lines may be a pixel or so from where a skin's cells start, the same way on both axes.
    const double step = std::max(1.0, std::round(geometry.pitch().x / 20));
    const std::vector<Point> probes = evenly_spread_cells(geometry.cells());
    std::vector<std::vector<Appearance>> best_views(contenders.size());
    bool sure = false;
    for (const double shift : {0.0, step, -step}) {
        if (sure) break;
        const Geometry shifted = geometry.shifted({shift, shift});
        const std::vector<Appearance> whole = appearances_at(image, shifted, probes, 0);
        for (std::size_t at = 0; at < contenders.size(); ++at) {
            const double inset = contenders[at].profile->inset;
            const std::vector<Appearance> view =
                inset > 0 ? appearances_at(image, shifted, probes, inset) : whole;
            const double fit = fit_of(contenders[at].classifier, view);
            if (fit > contenders[at].glance.fit)
                std::tie(contenders[at].glance.fit, best_views[at]) = std::pair(fit, view);
            sure = sure || fit > sure_glance;
        }
    }

    std::vector<const Contender*> list;
    for (std::size_t at = 0; at < contenders.size(); ++at) {
        if (!sure && !best_views[at].empty())
            contenders[at].glance = fit_gain(contenders[at].classifier, best_views[at]);
        if (contenders[at].glance.fit >= least_glance) list.push_back(&contenders[at]);
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const auto* a, const auto* b) { return a->glance.fit > b->glance.fit; });
    list.resize(std::min(list.size(), longest_shortlist));
    return list;
}

}  // namespace gridpilot
