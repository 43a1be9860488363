#include "games/minesweeper/coach/end_clues.hpp"

#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The mine that stands out in colour from all the others, as on a red ground.
std::optional<Point> marked_mine(const Observation& seen, const Geometry& geometry) {
    // In levels of a cell's mean colour; a checkerboard differs by 20.
    constexpr double clearly_different = 50;
    const std::vector<Point> mines = cells_showing(seen.reading.board, Cell::mine);
    std::vector<cv::Scalar> colours;
    colours.reserve(mines.size());
    for (const Point cell : mines)
        colours.push_back(cv::mean(crop(seen.image, geometry.bounds_of(cell))).mul({1, 1, 1, 0}));
    const auto others_unlike = [&](const cv::Scalar& colour) {
        return std::ranges::count_if(
            colours, [&](const cv::Scalar& other) { return cv::norm(colour - other) > clearly_different; });
    };
    const auto others = std::ssize(mines) - 1;
    if (others < 2 || std::ranges::count(colours, 1, others_unlike) != others) return std::nullopt;
    return mines[std::ranges::find(colours, others, others_unlike) - colours.begin()];
}

}  // namespace

EndClues end_clues(const Observation& seen, const std::optional<MineCount>& count) {
    return {.hit = seen.detection ? marked_mine(seen, seen.detection->geometry) : std::nullopt,
            .may_want_flags =
                seen.profile && seen.profile->minesweeper.flags_to_win.value_or(seen.detection.has_value()),
            .count_is_assumed = count && count->source == MineCount::Source::standard_size,
            .cut_off = seen.detection && seen.detection->cut_off.any()};
}

}  // namespace gridpilot::minesweeper
