#include "games/minesweeper/learn/grid_checks.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

bool may_be_a_board(const ClusterGrid& clusters) {
    constexpr int shortest_side = 4;
    constexpr std::ptrdiff_t most_looks = 80;
    const auto looks = std::ssize(count_looks(clusters));
    return std::min(clusters.width(), clusters.height()) >= shortest_side && looks <= most_looks &&
           2 * looks <= clusters.size().area();
}

bool is_uniform(const ClusterGrid& clusters, const CellClusters& looks) {
    constexpr float same_pattern_within = 1.5F;
    const std::vector<LookCount> counts = count_looks(clusters);
    const CellFeatures& commonest = looks.features(counts.front().look);
    return std::ranges::all_of(counts, [&](const LookCount& count) {
        const CellFeatures& other = looks.features(count.look);
        const Difference parts = difference(other, commonest);
        return std::max(parts.ink, parts.shape) <= same_pattern_within;
    });
}

bool may_be_finished(const UnlabelledBoard& board) {
    constexpr double most_stretch = 1.3;
    constexpr int least_repeats = 3;
    const RealPoint pitch = board.geometry().pitch();
    return std::max(pitch.x / pitch.y, pitch.y / pitch.x) <= most_stretch &&
           std::ranges::any_of(count_looks(board.clusters()), [&](const LookCount& count) {
               return count.cells >= least_repeats && has_mark(board.looks().features(count.look));
           });
}

std::optional<LookId> prevailing_look(const ClusterGrid& clusters) {
    const LookCount commonest = count_looks(clusters).front();
    return commonest.cells >= clusters.size().area() - 2 ? std::optional(commonest.look) : std::nullopt;
}

}  // namespace gridpilot::minesweeper
