#include "vision/learn/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "vision/classifier.hpp"
#include "vision/figure.hpp"

namespace gridpilot {
namespace {

constexpr float duplicate_within = 0.05F;
constexpr float indistinct_within = 0.2F;

/// The classifier reaches to 1. The rest is left for cells that no example showed.
constexpr float covered_within = 0.6F;

/// Examples that are all but the same picture.
struct UniqueExample {
    const Example* example = nullptr;
    CellFeatures features;
    int copies = 1;

    [[nodiscard]] Cell kind() const { return example->kind; }
};

Look tile_look(const Example& example) {
    return {.cell = example.kind, .tile = example.tile};
}

/// Commonest first.
std::vector<UniqueExample> unique_examples(std::span<const Example> examples, double inset) {
    std::vector<UniqueExample> uniques;
    for (const Example& example : examples) {
        const CellFeatures features = features_of(sample_look(tile_look(example), inset));
        const auto twin = std::ranges::find_if(uniques, [&](const UniqueExample& other) {
            return other.kind() == example.kind && distance(features, other.features) <= duplicate_within;
        });
        if (twin == uniques.end()) {
            uniques.push_back({&example, features});
        } else {
            ++twin->copies;
        }
    }
    std::ranges::stable_sort(uniques, std::greater{}, &UniqueExample::copies);
    return uniques;
}

/// Of the examples still to be read, the one whose tile would serve most cells.
const UniqueExample& most_useful(const std::vector<const UniqueExample*>& unread,
                                 const Tolerance& tolerance) {
    constexpr std::size_t most_tried = 60;
    const UniqueExample* best = unread.front();
    int most_served = 0;
    for (const UniqueExample* candidate : std::span(unread).first(std::min(unread.size(), most_tried))) {
        int served = 0;
        for (const UniqueExample* other : unread) {
            if (other->kind() != candidate->kind()) continue;
            if (distance(other->features, candidate->features, tolerance) <= covered_within) {
                served += other->copies;
            }
        }
        if (served > most_served) {
            best = candidate;
            most_served = served;
        }
    }
    return *best;
}

/// The least distance between two kinds of cell.
float separation_of(const std::vector<UniqueExample>& uniques) {
    float least = std::numeric_limits<float>::max();
    for (const UniqueExample& a : uniques) {
        for (const UniqueExample& b : uniques) {
            if (a.kind() != b.kind()) least = std::min(least, distance(a.features, b.features));
        }
    }
    return least;
}

}  // namespace

std::optional<std::string> find_contradiction(const Profile& profile, std::span<const Example> examples) {
    const std::vector<UniqueExample> uniques = unique_examples(examples, profile.inset);
    const Classifier classifier(profile);
    // The rarer of two labels is the likelier slip, so it is named first.
    for (auto rare = uniques.rbegin(); rare != uniques.rend(); ++rare) {
        const auto claim = fmt::format("{} is labelled `{}` but looks the same as", rare->example->origin,
                                       name_of(rare->kind()));
        for (const UniqueExample& common : uniques) {
            if (common.kind() == rare->kind()) continue;
            if (distance(rare->features, common.features, profile.tolerance) > indistinct_within) continue;
            return fmt::format("{} {}, which is labelled `{}`", claim, common.example->origin,
                               name_of(common.kind()));
        }
        const Match match = classifier.classify(rare->features);
        if (match.nearest != rare->kind() && match.distance <= indistinct_within) {
            const std::string& tile = profile.looks[match.look].tile_name;
            return fmt::format("{} {}, which the profile lists under `{}`", claim,
                               tile.empty() ? "a figure" : tile, name_of(match.nearest));
        }
    }
    return std::nullopt;
}

// A greedy set cover. Each tile is a rival to those of other kinds, so every round asks the classifier anew.
std::vector<Look> tiles_to_add(const Profile& profile, std::span<const Example> examples) {
    std::vector<UniqueExample> candidates = unique_examples(examples, profile.inset);
    Profile growing = profile;
    while (true) {
        const Classifier classifier(growing);
        std::vector<const UniqueExample*> unread;
        for (const UniqueExample& unique : candidates) {
            const Match match = classifier.classify(unique.features);
            if (match.cell != unique.kind() || match.distance > covered_within) unread.push_back(&unique);
        }
        if (unread.empty()) break;
        const Example* chosen = most_useful(unread, profile.tolerance).example;
        growing.looks.push_back(tile_look(*chosen));
        std::erase_if(candidates, [&](const UniqueExample& unique) { return unique.example == chosen; });
    }
    std::vector<Look> added(growing.looks.begin() + std::ssize(profile.looks), growing.looks.end());
    std::ranges::stable_sort(added, {}, &Look::cell);
    return added;
}

double fitting_inset(std::span<const Example> examples) {
    constexpr std::array insets{0.1, 0.15};
    constexpr float ample_separation = 1.5F;
    constexpr double worthwhile_share = 0.8;

    Profile trial;
    const float whole_separation = separation_of(unique_examples(examples, 0));
    auto fewest = static_cast<double>(tiles_to_add(trial, examples).size());
    double best = 0;
    for (const double inset : insets) {
        if (separation_of(unique_examples(examples, inset)) < std::min(whole_separation, ample_separation))
            break;
        trial.inset = inset;
        const auto tiles = static_cast<double>(tiles_to_add(trial, examples).size());
        if (tiles > worthwhile_share * fewest) continue;
        fewest = tiles;
        best = inset;
    }
    return best;
}

bool are_indistinct(const Example& a, const Example& b) {
    return distance(features_of(sample_look(tile_look(a))), features_of(sample_look(tile_look(b)))) <=
           indistinct_within;
}

}  // namespace gridpilot
