#include "vision/fit/lighting.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

/// A channel darker than this says nothing about its gain.
constexpr float too_dark = 40;

/// Sharp; scaled; JPEG; scaled and JPEG; small and heavily compressed.
constexpr std::array<std::array<float, 2>, 5> blurs{
    {{0, 0}, {0.5F, 0.5F}, {0.4F, 1.1F}, {0.65F, 0.9F}, {0.7F, 1.6F}}};

/// The gain that turns one colour into another, if a screen could have done the reverse: a night light takes
/// away some green and about twice as much blue.
std::optional<Gain> gain_between(const Bgr& seen, const Bgr& wanted) {
    const auto ratio = [&](int channel, float otherwise) {
        return std::min(seen[channel], wanted[channel]) < too_dark ? otherwise
                                                                   : wanted[channel] / seen[channel];
    };
    const float red = ratio(2, 1);
    const float green = ratio(1, red);
    const float blue = ratio(0, green * std::pow(green / red, 1.2F));
    const bool plausible = red > 0.94F && red < 1.15F && green / red > 0.92F && green / red < 1.5F &&
                           blue / red < 2.3F && blue / green > 0.9F &&
                           blue / green < 1.25F * std::pow(std::max(1.0F, green / red), 1.6F);
    return plausible ? std::optional(Gain{blue, green, red}) : std::nullopt;
}

Bgr commonest_face(const std::vector<CellFeatures>& cells) {
    const auto company = [&](const CellFeatures& cell) {
        return std::count_if(cells.begin(), cells.end(), [&](const CellFeatures& other) {
            return contrast_of(other.face - cell.face) < 8;
        });
    };
    return std::max_element(cells.begin(), cells.end(),
                            [&](const auto& a, const auto& b) { return company(a) < company(b); })
        ->face;
}

/// Compares the faces of all the cells that match with their looks', which evens out noise and shading.
std::optional<Gain> gain_of_matches(const Classifier& classifier, const std::vector<CellFeatures>& cells) {
    Bgr seen;
    Bgr wanted;
    float count = 0;
    for (const CellFeatures& cell : cells) {
        const Match match = classifier.classify(cell);
        if (match.distance > 1 || luma_of(cell.face) < too_dark) continue;
        seen += cell.face;
        wanted += classifier.looks()[match.look].face;
        ++count;
    }
    return count > 0 ? gain_between(seen * (1 / count), wanted * (1 / count)) : std::nullopt;
}

struct GainSearch {
    Classifier& classifier;
    const std::vector<CellFeatures>& cells;
    Gain best = no_gain;
    double best_fit = 0;

    void consider(const std::optional<Gain>& gain) {
        if (!gain) return;
        classifier.set_gain(*gain);
        const double fit = fit_of(classifier, cells) * likelihood_of(*gain);
        if (fit > best_fit) std::tie(best, best_fit) = std::pair(*gain, fit);
        classifier.set_gain(best);
    }
};

}  // namespace

double likelihood_of(const Gain& gain) {
    if (gain == no_gain) return 1;
    // A night light leaves red alone.
    return 0.96 - 0.03 * (std::abs(std::log(gain[0])) + std::abs(std::log(gain[1]))) -
           0.5 * std::abs(std::log(gain[2]));
}

FittedGain fit_gain(Classifier& classifier, const std::vector<CellFeatures>& cells) {
    GainSearch search{classifier, cells};
    search.consider(no_gain);
    const Bgr seen = commonest_face(cells);
    std::vector<Bgr> tried;
    for (const CellFeatures& look : classifier.looks()) {
        if (std::any_of(tried.begin(), tried.end(),
                        [&](const Bgr& face) { return contrast_of(face - look.face) < 5; }))
            continue;
        tried.push_back(look.face);
        search.consider(gain_between(seen, look.face));
    }
    search.consider(gain_of_matches(classifier, cells));
    const auto [blue, green, red] = search.best;
    if (red != 1) search.consider(Gain{blue / red, green / red, 1});
    return {search.best, search.best_fit};
}

Lighting fit_lighting(const Profile& profile, const std::vector<CellFeatures>& cells, Gain first_guess) {
    Lighting best{first_guess};
    double best_fit = 0;
    for (const auto [blur, colour_blur] : blurs) {
        const Lighting lighting{first_guess, blur, colour_blur};
        const double fit = fit_of(Classifier(profile, lighting), cells);
        if (fit > best_fit) std::tie(best, best_fit) = std::pair(lighting, fit);
        if (fit > 0.98) break;
    }
    Classifier classifier(profile, best);
    best.gain = fit_gain(classifier, cells).gain;
    return best;
}

}  // namespace gridpilot
