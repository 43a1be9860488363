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
struct Specimen {
    const Example* example = nullptr;
    Appearance appearance;
    int copies = 1;

    [[nodiscard]] Cell kind() const { return example->kind; }
};

Look tile_look(const Example& example) {
    Look look;
    look.cell = example.kind;
    look.tile = example.tile;
    return look;
}

/// Commonest first.
std::vector<Specimen> specimens_of(std::span<const Example> examples, double inset) {
    std::vector<Specimen> specimens;
    for (const Example& example : examples) {
        const Appearance appearance = appearance_of(sample_look(tile_look(example), inset));
        const auto twin = std::ranges::find_if(specimens, [&](const Specimen& other) {
            return other.kind() == example.kind && distance(appearance, other.appearance) <= duplicate_within;
        });
        if (twin == specimens.end()) {
            specimens.push_back({&example, appearance});
        } else {
            ++twin->copies;
        }
    }
    std::ranges::stable_sort(specimens, std::greater{}, &Specimen::copies);
    return specimens;
}

/// Of the specimens still to be read, the one whose tile would serve most cells.
const Specimen& most_useful(const std::vector<const Specimen*>& unread, const Tolerance& tolerance) {
    constexpr std::size_t most_tried = 60;
    const Specimen* best = unread.front();
    int most_served = 0;
    for (const Specimen* candidate : std::span(unread).first(std::min(unread.size(), most_tried))) {
        int served = 0;
        for (const Specimen* other : unread) {
            if (other->kind() != candidate->kind()) continue;
            if (distance(other->appearance, candidate->appearance, tolerance) <= covered_within) {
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
float separation_of(const std::vector<Specimen>& specimens) {
    float least = std::numeric_limits<float>::max();
    for (const Specimen& a : specimens) {
        for (const Specimen& b : specimens) {
            if (a.kind() != b.kind()) least = std::min(least, distance(a.appearance, b.appearance));
        }
    }
    return least;
}

}  // namespace

std::optional<std::string> find_contradiction(const Profile& profile, std::span<const Example> examples) {
    const std::vector<Specimen> specimens = specimens_of(examples, profile.inset);
    const Classifier classifier(profile);
    // The rarer of two labels is the likelier slip, so it is named first.
    for (auto rare = specimens.rbegin(); rare != specimens.rend(); ++rare) {
        const auto claim = fmt::format("{} is labelled `{}` but looks the same as", rare->example->origin,
                                       name_of(rare->kind()));
        for (const Specimen& common : specimens) {
            if (common.kind() == rare->kind()) continue;
            if (distance(rare->appearance, common.appearance, profile.tolerance) > indistinct_within)
                continue;
            return fmt::format("{} {}, which is labelled `{}`", claim, common.example->origin,
                               name_of(common.kind()));
        }
        const Match match = classifier.classify(rare->appearance);
        if (match.nearest != rare->kind() && match.distance <= indistinct_within) {
            const std::string& tile = profile.looks[match.look].tile_name;
            return fmt::format("{} {}, which the profile lists under `{}`", claim,
                               tile.empty() ? "a figure" : tile, name_of(match.nearest));
        }
    }
    return std::nullopt;
}

void relabel_plain_heads(std::vector<Example>& examples) {
    const auto appearance = [](const Example& example) {
        return appearance_of(sample_look(tile_look(example)));
    };
    for (Example& head : examples) {
        const auto is_twin = [&](const Example& body) {
            return body.kind == Cell::body &&
                   distance(appearance(head), appearance(body)) <= indistinct_within;
        };
        if (head.kind == Cell::head && std::ranges::any_of(examples, is_twin)) head.kind = Cell::body;
    }
}

// A greedy set cover. Each tile is a rival to those of other kinds, so every round asks the classifier anew.
std::vector<Look> tiles_to_add(const Profile& profile, std::span<const Example> examples) {
    std::vector<Specimen> candidates = specimens_of(examples, profile.inset);
    Profile growing = profile;
    while (true) {
        const Classifier classifier(growing);
        std::vector<const Specimen*> unread;
        for (const Specimen& specimen : candidates) {
            const Match match = classifier.classify(specimen.appearance);
            if (match.cell != specimen.kind() || match.distance > covered_within) unread.push_back(&specimen);
        }
        if (unread.empty()) break;
        const Example* chosen = most_useful(unread, profile.tolerance).example;
        growing.looks.push_back(tile_look(*chosen));
        std::erase_if(candidates, [&](const Specimen& specimen) { return specimen.example == chosen; });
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
    const float whole_separation = separation_of(specimens_of(examples, 0));
    auto fewest = static_cast<double>(tiles_to_add(trial, examples).size());
    double best = 0;
    for (const double inset : insets) {
        if (separation_of(specimens_of(examples, inset)) < std::min(whole_separation, ample_separation))
            break;
        trial.inset = inset;
        const auto tiles = static_cast<double>(tiles_to_add(trial, examples).size());
        if (tiles > worthwhile_share * fewest) continue;
        fewest = tiles;
        best = inset;
    }
    return best;
}

}  // namespace gridpilot
