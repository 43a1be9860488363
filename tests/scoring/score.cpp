#include "tests/scoring/score.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <opencv2/core/utility.hpp>
#include <set>

#include "board/text.hpp"
#include "platform/image.hpp"
#include "tests/scoring/distortion.hpp"

namespace gridpilot::testing {
namespace {

const std::vector<Distortion> supported_distortions{{},
                                                    {0.8},
                                                    {0.9},
                                                    {1.1},
                                                    {1.25},
                                                    {1.33},
                                                    {1.75},
                                                    {2},
                                                    {2.25},
                                                    {3},
                                                    {4},
                                                    {1, 90},
                                                    {1, 80},
                                                    {1, 70},
                                                    {1, 50},
                                                    {0.8, 85},
                                                    {1.5, 80, 0.25},
                                                    {.warmth = 0.15},
                                                    {.warmth = 0.3},
                                                    {.warmth = 0.4},
                                                    {.kelvin = 4500},
                                                    {.kelvin = 3400}};

const std::vector<Distortion> unsupported_distortions{{0.4},   {0.5},  {0.6},           {0.7, 40},
                                                      {1, 20}, {1, 8}, {.warmth = 0.8}, {.kelvin = 2400}};

/// Its pictures are frames of a GIF, whose colours are damaged already.
constexpr std::string_view undistorted_skin = "win7";

/// A label leaves open a cell that the tip of a gliding tail has nearly left, and play cannot.
bool is_at_gliding_tip(const Board& label, Point cell, Cell read) {
    return label[cell] == Cell::unknown && (read == Cell::body || read == Cell::empty) &&
           label.count_neighbours(cell, [](Cell next) { return next == Cell::body; }) == 1 &&
           label.count_neighbours(cell, [](Cell next) { return next == Cell::unknown; }) == 0;
}

Grade grade_cells(const Board& label, const Board& board) {
    Grade grade;
    std::set<std::string> confusions;
    for (const Point cell : label.points()) {
        if (board[cell] == label[cell] || is_at_gliding_tip(label, cell, board[cell])) {
            ++grade.exact_cells;
        } else if (board[cell] == Cell::unknown) {
            ++grade.unread_cells;
        } else {
            ++grade.wrong_cells;
            confusions.insert(fmt::format("{} as {}", name_of(label[cell]), name_of(board[cell])));
        }
    }
    if (grade.wrong_cells > 0) {
        grade.verdict = Verdict::wrong;
        grade.fault = fmt::format("{} wrong ({})", grade.wrong_cells, fmt::join(confusions, ", "));
    } else if (grade.unread_cells > 0) {
        grade.verdict = Verdict::unread;
        grade.fault = fmt::format("{} unread", grade.unread_cells);
    }
    return grade;
}

}  // namespace

Grade grade_against(const std::optional<Board>& label, const ReadResult& result) {
    const bool refused = !result.refusal.empty();
    if (!label) {
        if (refused || count_cells(result.board, Cell::unknown) > 0) return {};
        return {.verdict = Verdict::wrong, .fault = "not refused"};
    }
    if (refused) return {.verdict = Verdict::no_board, .fault = result.refusal};
    if (result.board.size() != label->size()) {
        return {.verdict = Verdict::wrong_size,
                .fault = fmt::format("{} as {}", to_text(label->size()), to_text(result.board.size()))};
    }
    return grade_cells(*label, result.board);
}

bool ScoredCase::fails() const {
    if (in_range && has_profile) return grade.verdict != Verdict::exact;
    return grade.verdict == Verdict::wrong || grade.verdict == Verdict::wrong_size;
}

std::vector<ScoredCase> score_pictures(std::span<const LabelledPicture> pictures, bool all, bool built_in) {
    // OpenCV picks its vector code by processor, and each rounds in its own way, which tips borderline cells.
    cv::setUseOptimized(false);
    std::vector<ScoredCase> cases;
    for (const LabelledPicture& picture : pictures) {
        if (!built_in && picture.label && count_cells(*picture.label, Cell::empty) > 0) continue;
        const bool known = built_in && has_profile(picture.skin);
        const cv::Mat pixels = load_image(picture.file);
        const bool distort = picture.skin != undistorted_skin && (all || known);
        for (const bool in_range : {true, false}) {
            for (const Distortion& distortion : in_range ? supported_distortions : unsupported_distortions) {
                if (!distort && distortion.name() != "none") continue;
                const ReadResult result = read_picture(distortion.applied_to(pixels), built_in);
                cases.push_back({picture.skin, picture.name, distortion.name(), in_range, result,
                                 grade_against(picture.label, result), known});
            }
        }
    }
    return cases;
}

}  // namespace gridpilot::testing
