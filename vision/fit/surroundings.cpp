#include "vision/fit/surroundings.hpp"

#include <algorithm>

#include "vision/fit/outline.hpp"
#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

bool is_standard_size(const Sighting& sighting) {
    const std::vector<StandardSize>& sizes = sighting.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(),
                       [&](const StandardSize& size) { return size.board == sighting.geometry.cells(); });
}

/// Whether whole cells show past the side: in the next line, where something hides only a part of it, or, for
/// a board of an odd size, further out, beyond something that lies across it.
bool cells_go_on(const cv::Mat& image, const Sighting& sighting, Side side, const Classifier& classifier) {
    constexpr int most_lines = 40;
    constexpr std::size_t cells_per_far_line = 4;
    const Rect picture{0, 0, image.cols, image.rows};
    const bool framed = is_framed(shore_of(image, sighting.geometry, side), sighting);
    Geometry larger = sighting.geometry;
    for (int line = 0; line < (is_standard_size(sighting) ? 1 : most_lines); ++line) {
        larger = resized(std::move(larger), side, 1);
        std::vector<Point> cells = cells_along(larger.cells(), side);
        if (!picture.contains(larger.centre_of(cells.front()))) break;
        if (line > 0) cells.resize(std::min(cells.size(), cells_per_far_line));
        const std::vector<Appearance> beyond = appearances_at(image, larger, cells, sighting.profile->inset);
        const auto is_cell = [&](const Appearance& cell) {
            const Match match = classifier.classify(cell);
            const bool may_be_margin =
                match.nearest == Cell::zero || (match.nearest == Cell::covered && framed && line == 0);
            return match.distance < 0.5F && !may_be_margin;
        };
        if (std::count_if(beyond.begin(), beyond.end(), is_cell) >= (line == 0 ? 2 : 3)) return true;
    }
    return false;
}

/// Whether the board is a standard one but for some lines missing toward this side.
bool is_shortened_toward(const Sighting& sighting, Side side) {
    const Size seen = sighting.geometry.cells();
    const std::vector<StandardSize>& sizes = sighting.profile->minesweeper.sizes;
    return std::any_of(sizes.begin(), sizes.end(), [&](const StandardSize& size) {
        return is_upright(side) ? size.board.height == seen.height && size.board.width > seen.width
                                : size.board.width == seen.width && size.board.height > seen.height;
    });
}

/// Boards of a standard size are taken at their word unless cells show beyond them.
bool is_overlaid(const Shore& shore, Side side, const Sighting& sighting) {
    if (is_standard_size(sighting)) return false;
    // An edge past a whole frame is that of the game's own window.
    const double beyond = is_framed(shore, sighting) ? 0.04 : 0.35;
    return edge_passes_corners(shore, beyond) || (side != Side::top && flanks_run_on(shore));
}

bool& at_side(Sides& sides, Side side) {
    return *std::array{&sides.left, &sides.top, &sides.right, &sides.bottom}[static_cast<std::size_t>(side)];
}

}  // namespace

void inspect_surroundings(const cv::Mat& image, Sighting& sighting) {
    const Classifier classifier(*sighting.profile, sighting.lighting);
    std::vector<Side> unframed;
    int framed = 0;
    for (const Side side : all_sides) {
        const Shore shore = shore_of(image, sighting.geometry, side);
        const bool whole_cell_fits = shore.room() >= 1;
        if (shore.room() < 0.12) {
            at_side(sighting.cut_off, side) = true;
        } else if (lines_run_on(shore)) {
            at_side(whole_cell_fits ? sighting.hidden : sighting.cut_off, side) = true;
        } else if (whole_cell_fits &&
                   (cells_go_on(image, sighting, side, classifier) || is_overlaid(shore, side, sighting))) {
            at_side(sighting.hidden, side) = true;
        } else if (is_framed(shore, sighting)) {
            ++framed;
        } else if (whole_cell_fits) {
            unframed.push_back(side);
        } else if (shore.room() < 0.3) {
            at_side(sighting.cut_off, side) = true;
        }
    }
    if (is_standard_size(sighting)) return;
    const Sides& cut = sighting.cut_off;
    for (const Side side : unframed) {
        // Sites borrow a skin's cells and draw frames of their own, so only a frame that is broken counts.
        const bool frame_is_broken = framed >= 2;
        const bool explained_by_crop = is_upright(side) ? cut.left || cut.right : cut.top || cut.bottom;
        const bool only_size_tells = sighting.profile->frame.empty() && !explained_by_crop;
        at_side(sighting.hidden, side) =
            frame_is_broken || (only_size_tells && is_shortened_toward(sighting, side));
    }
}

}  // namespace gridpilot
