#include "games/minesweeper/vision/detector.hpp"

#include <algorithm>

#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/margin.hpp"
#include "vision/fit/probes.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {
namespace {

bool is_even(const std::vector<Match>& line) {
    constexpr float most_spread = 0.75F;
    const auto [nearest, furthest] = std::ranges::minmax(line, {}, &Match::distance);
    return furthest.distance - nearest.distance < most_spread;
}

/// Whether whole cells show past the side: in the next line, where something hides only a part of it, or, for
/// a board of an odd size, further out, beyond something that lies across it.
bool cells_go_on(const cv::Mat& image, const Detection& detection, Side side, bool framed,
                 const Classifier& classifier) {
    constexpr int most_lines = 40;
    constexpr std::size_t cells_per_far_line = 4;
    const Rect picture = bounds_of(image);

    Geometry larger = detection.geometry;
    for (int line = 0; line < (is_standard_size(detection) ? 1 : most_lines); ++line) {
        larger = resized(std::move(larger), side, 1);
        std::vector<Point> cells = cells_along(larger.cells(), side);
        if (!picture.contains(larger.centre_of(cells.front()))) break;
        if (line > 0) cells.resize(std::min(cells.size(), cells_per_far_line));
        std::vector<Match> beyond;
        for (const CellFeatures& cell : features_at(image, larger, cells, detection.profile->inset))
            beyond.push_back(classifier.classify(cell));
        // A wide frame may pass for covered cells, but then it is much the same all along the side.
        const bool may_be_frame = framed && line == 0 && (is_standard_size(detection) || is_even(beyond));
        const auto is_cell = [&](const Match& match) {
            return match.distance < 0.5F && match.nearest != Cell::zero &&
                   !(match.nearest == Cell::covered && may_be_frame);
        };
        if (std::ranges::count_if(beyond, is_cell) >= (line == 0 ? 2 : 3)) return true;
    }
    return false;
}

/// Whether most of the next line has the colours of the skin's cells, whatever else it shows.
bool has_faces_beyond(const cv::Mat& image, const Detection& detection, Side side,
                      const Classifier& classifier) {
    const Geometry larger = resized(detection.geometry, side, 1);
    const std::vector<CellFeatures> beyond =
        features_at(image, larger, cells_along(larger.cells(), side), detection.profile->inset);
    const auto has_face = [&](const CellFeatures& cell) {
        return std::ranges::any_of(classifier.looks(), [&](const CellFeatures& look) {
            return face_distance(with_gain(cell, detection.lighting.gain), look, {}) < 1;
        });
    };
    return 2 * std::ranges::count_if(beyond, has_face) > std::ssize(beyond);
}

/// Boards of a standard size are assumed whole unless cells show beyond them.
bool has_occluding_edge(const BorderStrip& strip, Side side, bool framed, const Detection& detection) {
    if (is_standard_size(detection)) return false;
    // An edge past a whole frame is that of the game's own window.
    const double beyond = framed ? 0.04 : 0.35;
    return edge_passes_corners(strip, beyond) || (side != Side::top && adjacent_sides_continue(strip));
}

void check_sides(const cv::Mat& image, Detection& detection) {
    const Classifier classifier(*detection.profile, detection.lighting);
    std::vector<Side> unframed;
    int framed_sides = 0;
    for (const Side side : all_sides) {
        const BorderStrip strip = border_strip(image, detection.geometry, side);
        const bool whole_cell_fits = strip.room() >= 1;
        const bool framed = is_framed(strip, detection);
        const bool plain = is_plain_beyond(strip, framed);
        if (!whole_cell_fits && (!plain || lines_run_on(strip))) {
            at_side(detection.cut_off, side) = true;
        } else if (whole_cell_fits &&
                   (lines_run_on(strip) || cells_go_on(image, detection, side, framed, classifier) ||
                    has_occluding_edge(strip, side, framed, detection))) {
            at_side(detection.occluded_sides, side) = true;
        } else if (framed) {
            ++framed_sides;
        } else if (whole_cell_fits) {
            unframed.push_back(side);
            if (!plain && has_faces_beyond(image, detection, side, classifier))
                at_side(detection.cut_off, side) = at_side(detection.stops_short, side) = true;
        }
    }
    if (is_standard_size(detection)) return;
    const Sides& cut = detection.cut_off;
    for (const Side side : unframed) {
        // Sites borrow a skin's cells and draw frames of their own, so only a frame that is broken counts.
        const bool frame_is_broken = framed_sides >= 2;
        const bool explained_by_crop = is_upright(side) ? cut.left || cut.right : cut.top || cut.bottom;
        const bool only_size_tells = detection.profile->frame.empty() && !explained_by_crop;
        at_side(detection.occluded_sides, side) =
            frame_is_broken || (only_size_tells && is_shortened_toward(detection, side));
    }
}

}  // namespace

void check_occlusion(const cv::Mat& image, Detection& detection) {
    check_sides(image, detection);
    for (const Side side : all_sides) {
        if (!at_side(detection.occluded_sides, side) && is_cut_by_margin(image, detection, side))
            at_side(detection.cut_off, side) = true;
    }
}

}  // namespace gridpilot::minesweeper
