#include "games/minesweeper/learn/cell_samples.hpp"

#include <algorithm>
#include <string_view>

#include "vision/figure.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

CellFeatures features_of_example(const Example& example) {
    return features_of(sample_look({.cell = example.kind, .tile = example.tile}));
}

}  // namespace

void CellSamples::add(const Snapshot& snapshot) {
    for (const Point cell : snapshot.board.cells.points()) {
        const cv::Mat tile = cut_tile(snapshot.pixels, snapshot.geometry, cell);
        const std::string_view bytes(tile.ptr<char>(), tile.total() * tile.elemSize());
        if (!hashes_.insert(std::hash<std::string_view>{}(bytes)).second) continue;
        samples_.push_back(
            {{snapshot.board.cells[cell], tile, "a cell seen in play"},
             snapshot.board.is_open(cell) ? std::optional(snapshot.board.looks[cell]) : std::nullopt});
    }
}

void CellSamples::add(const std::vector<Example>& examples) {
    end_examples_.insert(end_examples_.end(), examples.begin(), examples.end());
}

std::vector<Example> CellSamples::examples(const LookLabels& labels,
                                           const std::vector<Example>& doubtful) const {
    constexpr float indistinct_within = 0.2F;
    constexpr float doubtful_within = 0.6F;
    std::vector<Example> kept;
    std::vector<CellFeatures> features;
    // What was seen first stands, since a later picture may have caught a cell as it changed.
    const auto keep = [&](const Example& example, float least_distance) {
        const CellFeatures own = features_of_example(example);
        for (std::size_t other = 0; other < kept.size(); ++other) {
            if (kept[other].kind != example.kind && distance(own, features[other]) <= least_distance) return;
        }
        kept.push_back(example);
        features.push_back(own);
    };
    for (const Sample& sample : samples_) {
        Example example = sample.example;
        if (sample.look) example.kind = labels.numbers().kind_of(*sample.look);
        if (example.kind != Cell::unknown) keep(example, indistinct_within);
    }
    // In some games a hovered cell is all but a zero, and it must not make the real ones unsure.
    for (const Example& example : doubtful)
        keep(example, example.kind == Cell::covered ? 1 : indistinct_within);
    for (const Example& example : end_examples_) keep(example, doubtful_within);
    return kept;
}

// Two kinds that lie nearer than the classifier reaches would pass for each other, and for those still
// unseen.
Tolerance fit_tolerance(std::span<const Example> examples) {
    constexpr float ample = 1.3F;
    constexpr double strictest = 0.3;
    std::vector<CellFeatures> features;
    std::ranges::transform(examples, std::back_inserter(features), features_of_example);
    float digits = ample;
    float blanks = ample;
    for (std::size_t a = 0; a < examples.size(); ++a) {
        for (std::size_t b = 0; b < examples.size(); ++b) {
            const Cell lower = examples[a].kind;
            const Cell higher = examples[b].kind;
            if (lower == Cell::zero && higher == Cell::covered)
                blanks = std::min(blanks, distance(features[a], features[b]));
            if (lower > Cell::zero && lower < higher && is_number(higher))
                digits = std::min(digits, distance(features[a], features[b]));
        }
    }
    const auto share = [&](float apart) {
        return std::max(strictest, std::round(20 * apart / ample) / 20.0);
    };
    return {.face = share(blanks), .rim = share(blanks), .shape = share(digits)};
}

Profile fit_profile(Profile settings, std::span<const Example> examples) {
    settings.tolerance = fit_tolerance(examples);
    settings.inset = fitting_inset(examples);
    settings.looks = tiles_to_add(settings, examples);
    return settings;
}

int count_misread(const Profile& profile, const Snapshot& snapshot, const LookLabels& labels) {
    TemplateReader reader({std::make_shared<Profile>(profile), snapshot.geometry});
    const Board& read = reader.read(snapshot.pixels).board;
    const Board truth = labels.read(snapshot.board);
    return static_cast<int>(std::ssize(read.points_where([&](Point cell) {
        return read[cell] != Cell::unknown && profile.has_look(truth[cell]) && read[cell] != truth[cell];
    })));
}

}  // namespace gridpilot::minesweeper
