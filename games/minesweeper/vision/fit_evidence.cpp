#include "games/minesweeper/vision/fit_evidence.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/vision/board_extent.hpp"
#include "games/minesweeper/vision/tutorial_reader.hpp"
#include "vision/fit/probes.hpp"
#include "vision/template_detector.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

/// A skin's own marks come within 0.55 of their looks at any scale, and a lookalike's no nearer than 0.85.
constexpr float close_mark = 0.72F;
constexpr float similar_mark = 1.3F;
/// A pointer or a stray shape could account for fewer.
constexpr int telling_marks = 3;

/// What the cells of a board say of its profile.
struct CellEvidence {
    int similar_marks = 0;  ///< Read, or nearly.
    int close_marks = 0;
    int strange_marks = 0;  ///< On one of the skin's faces, and so no part of a dialog or a picture.
    bool has_loose_cross = false;
    std::vector<float> blank_distances;
};

CellEvidence evidence_of(const cv::Mat& image, const Detection& detection, const TemplateReader& reader,
                         const Board& board) {
    const Profile& profile = *detection.profile;
    const std::vector<Point> hidden = cells_under_tutorial(profile, board);
    CellEvidence evidence;
    for (const Point cell : board.points()) {
        if (std::ranges::count(hidden, cell) > 0) continue;
        const Match& match = reader.matches()[cell];
        if (match.cell == Cell::covered || match.cell == Cell::zero) {
            evidence.blank_distances.push_back(match.distance);
        } else if (match.cell != Cell::unknown) {
            // Crossing a mine out changes less than redrawing it.
            evidence.has_loose_cross |= match.cell == Cell::wrong_flag && match.distance > close_mark;
            ++evidence.similar_marks;
            ++(match.distance <= close_mark ? evidence.close_marks : evidence.strange_marks);
        } else {
            const CellFeatures seen = with_gain(features_at(image, detection.geometry, cell, profile.inset),
                                                detection.lighting.gain);
            if (!has_mark(seen)) continue;
            const auto shares_face = [&](const CellFeatures& look) {
                return face_distance(seen, look, profile.tolerance) < 1;
            };
            if (std::ranges::any_of(reader.classifier().looks(), shares_face)) ++evidence.strange_marks;
            if (match.distance < similar_mark) ++evidence.similar_marks;
        }
    }
    return evidence;
}

/// 0 for no values.
float quantile_of(std::vector<float> values, double share) {
    if (values.empty()) return 0;
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, at);
    return *at;
}

/// Tiles are the game's own pixels, so in a sharp picture they match all but exactly.
bool blanks_are_close(const Detection& detection, const CellEvidence& evidence) {
    const float blurred = evidence.close_marks >= telling_marks ? 0.8F : 0.6F;
    const bool exact = !detection.profile->looks.front().figure && detection.lighting == Lighting{};
    return quantile_of(evidence.blank_distances, 0.5) <= (exact ? 0.3F : blurred);
}

/// Within four levels and with no tint, on some of the board at least: a skin may shade across it.
bool has_exact_faces(const cv::Mat& image, const Detection& detection, const TemplateReader& reader) {
    std::vector<float> distances;
    for (const Point cell : evenly_spread_cells(detection.geometry.cells())) {
        const CellFeatures seen = features_at(image, detection.geometry, cell, detection.profile->inset);
        distances.push_back(
            face_distance(seen, reader.classifier().looks()[reader.matches()[cell].look], {}));
    }
    return quantile_of(distances, 0.2) <= 0.2F;
}

/// Its frame on every side that shows, or, for a skin with no frame, one of its sizes.
bool has_own_outline(const cv::Mat& image, const Detection& detection) {
    if (detection.profile->frame.empty()) return is_standard_size(detection);
    int framed = 0;
    for (const Side side : all_sides) {
        const BorderStrip strip = border_strip(image, detection.geometry, side);
        if (is_framed(strip, detection)) {
            ++framed;
        } else if (strip.room() >= 0.25) {
            return false;
        }
    }
    return framed >= 2;
}

/// Whether a zero has not opened its neighbours, or a number has
/// too few that could be mines. Numbers at the edge are passed over, since the board may go on.
bool breaks_rules(const Board& board) {
    if (!unfinished_zeros(board).empty()) return true;
    for (const Point inner : points_in({std::max(0, board.width() - 2), std::max(0, board.height() - 2)})) {
        const Point cell = inner + Point{1, 1};
        if (!is_number(board[cell])) continue;
        int room = 0;
        for (const Cell kind : {Cell::covered, Cell::flag, Cell::question, Cell::mine, Cell::unknown})
            room += count_neighbours(board, cell, kind);
        if (number_of(board[cell]) > room) return true;
    }
    return false;
}

}  // namespace

Fit judge_fit(const cv::Mat& image, const Detection& detection) {
    TemplateReader reader(detection);
    const Board& board = reader.read(image).board;
    const CellEvidence cells = evidence_of(image, detection, reader, board);
    const bool square = has_square_cells(detection.geometry);
    const bool contradicted = cells.strange_marks >= telling_marks && cells.strange_marks > cells.close_marks;
    if (square && !contradicted && blanks_are_close(detection, cells)) {
        if (cells.close_marks >= telling_marks) return Fit::proved;
        // The cell under the pointer may look like a zero.
        if (std::ssize(unfinished_zeros(board)) < telling_marks &&
            has_exact_faces(image, detection, reader) && has_own_outline(image, detection))
            return Fit::proved;
    }
    // Plain cells alone, with all else unread, may be any grid's.
    if (count_cells(board, Cell::unknown) > 0 && (!square || cells.similar_marks == 0)) return Fit::none;
    // With marks but no open cell, the zeros may have passed for covered ones.
    if (contradicted && count_open(board) == 0) return Fit::none;
    // Plain cells that match only loosely may be any grid's too, as the moire of a dithered face is.
    if (cells.similar_marks == 0 && quantile_of(cells.blank_distances, 0.5) > close_mark) return Fit::none;
    return cells.has_loose_cross || breaks_rules(board) ? Fit::none : Fit::similar;
}

}  // namespace gridpilot::minesweeper
