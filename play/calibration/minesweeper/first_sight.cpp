#include "play/calibration/minesweeper/first_sight.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

bool may_be_a_board(const Scene& scene) {
    constexpr int shortest_side = 4;
    constexpr std::ptrdiff_t most_looks = 80;
    const auto looks = std::ssize(count_looks(scene));
    return std::min(scene.width(), scene.height()) >= shortest_side && looks <= most_looks &&
           2 * looks <= scene.size().area();
}

bool is_uniform(const Scene& scene, const LookBook& looks) {
    constexpr float same_pattern_within = 1.5F;
    const std::vector<LookCount> counts = count_looks(scene);
    const Appearance& commonest = looks.appearance(counts.front().look);
    return std::ranges::all_of(counts, [&](const LookCount& count) {
        const Appearance& other = looks.appearance(count.look);
        const Difference parts = difference(other, commonest);
        return std::max(parts.ink, parts.shape) <= same_pattern_within;
    });
}

bool may_be_finished(const Table& table) {
    constexpr double most_stretch = 1.3;
    constexpr int least_repeats = 3;
    const RealPoint pitch = table.geometry().pitch();
    return std::max(pitch.x / pitch.y, pitch.y / pitch.x) <= most_stretch &&
           std::ranges::any_of(count_looks(table.scene()), [&](const LookCount& count) {
               return count.cells >= least_repeats && has_mark(table.looks().appearance(count.look));
           });
}

std::optional<LookId> prevailing_look(const Scene& scene) {
    const LookCount commonest = count_looks(scene).front();
    return commonest.cells >= scene.size().area() - 2 ? std::optional(commonest.look) : std::nullopt;
}

}  // namespace gridpilot::minesweeper
