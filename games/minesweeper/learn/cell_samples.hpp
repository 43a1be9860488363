#pragma once

#include <unordered_set>

#include "games/minesweeper/learn/trial_game.hpp"

namespace gridpilot::minesweeper {

/// The pictures of cells that games have shown. An open cell's is kept with its look, whose label may change.
class CellSamples {
public:
    void add(const Snapshot& snapshot);
    void add(const std::vector<Example>& examples);

    /// `doubtful` ones are kept only where they are plainly unlike every other kind of cell.
    [[nodiscard]] std::vector<Example> examples(const LookLabels& labels,
                                                const std::vector<Example>& doubtful) const;

private:
    struct Sample {
        Example example;
        std::optional<LookId> look;
    };

    std::vector<Sample> samples_;
    std::vector<Example> end_examples_;
    std::unordered_set<std::size_t> hashes_;
};

Tolerance fit_tolerance(std::span<const Example> examples);

/// Settings with the looks, inset and tolerance that read these examples.
Profile fit_profile(Profile settings, std::span<const Example> examples);

/// How many cells of a game, of the kinds that it has seen, the profile takes for something else.
int count_misread(const Profile& profile, const Snapshot& snapshot, const LookLabels& labels);

}  // namespace gridpilot::minesweeper
