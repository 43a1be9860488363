#include "games/minesweeper/new_looks.hpp"

#include <algorithm>
#include <set>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/learn/label_solver.hpp"
#include "vision/classifier.hpp"

namespace gridpilot::minesweeper {
namespace {

/// More than this at once is something lying on the board.
constexpr int most_new_looks = 6;

/// All but the digits that the profile knows in a plainly different shape. A known digit on a new background
/// stays among them.
Numbers numbers_by_shape(const CellFeatures& cell, const Detection& detection) {
    constexpr float other_shape_from = 1.3F;
    const Classifier classifier(*detection.profile, detection.lighting);
    Numbers known;
    Numbers alike;
    for (std::size_t look = 0; look < classifier.looks().size(); ++look) {
        const Cell kind = detection.profile->looks[look].cell;
        if (!is_number(kind)) continue;
        const CellFeatures& digit = classifier.looks()[look];
        known.set(number_of(kind));
        if (has_mark(digit) && difference(cell, digit).shape < other_shape_from) {
            alike.set(number_of(kind));
        }
    }
    return ~known | alike;
}

/// As in the far corner of a shaded board. Any other blank is more likely a patch of something else.
bool is_shade_of_zero(const CellFeatures& cell, const Detection& detection) {
    constexpr float zero_shade_within = 2.5F;
    const Classifier classifier(*detection.profile, detection.lighting);
    for (std::size_t look = 0; look < classifier.looks().size(); ++look) {
        const bool alike = difference(cell, classifier.looks()[look]).face < zero_shade_within;
        if (alike && detection.profile->looks[look].cell == Cell::zero) return true;
    }
    return false;
}

bool are_all_opened(const Board& board, const ClusterGrid& clusters, const CellClusters& looks,
                    std::span<const Point> clicked) {
    Solver solver({});
    std::set<LookId> opened;
    Board trial = board;
    for (const Point cell : board.points()) {
        if (board[cell] != Cell::unknown || opened.contains(clusters[cell])) continue;
        trial[cell] = Cell::mine;
        if (!solver.fits(trial) || std::ranges::count(clicked, cell) > 0) opened.insert(clusters[cell]);
        trial[cell] = Cell::unknown;
    }
    return std::ssize(opened) == looks.size();
}

}  // namespace

std::optional<NewLooks> work_out_looks(const cv::Mat& pixels, const Detection& detection, const Board& board,
                                       std::span<const Point> clicked) {
    CellClusters looks;
    ClusterGrid clusters(board.size());
    for (const Point cell : board.points()) {
        if (board[cell] == Cell::unknown) clusters[cell] = looks.assign(pixels, detection.geometry, cell);
        if (looks.size() > most_new_looks) return std::nullopt;
    }
    // A click proves nothing if the profile would not know the mine that it struck.
    if (!detection.profile->has_look(Cell::mine)) clicked = {};
    if (looks.size() == 0 || shows_mines(board) || !are_all_opened(board, clusters, looks, clicked)) {
        return std::nullopt;
    }

    LabelSolver labels;
    for (LookId look = 0; look < looks.size(); ++look) {
        const CellFeatures& features = looks.features(look);
        if (!has_mark(features) && !is_shade_of_zero(features, detection)) return std::nullopt;
        labels.restrict(look, has_mark(features) ? numbers_by_shape(features, detection) : Numbers(1));
    }
    if (!labels.narrow(clusters, board)) return std::nullopt;

    NewLooks found;
    for (LookId look = 0; look < looks.size(); ++look) {
        if (const Cell kind = labels.kind_of(look); kind != Cell::unknown) {
            found.solved.push_back({kind, {}, looks.tile(look), {}});
        }
    }
    found.unsolved = board.points_where([&](Point cell) {
        return board[cell] == Cell::unknown && labels.kind_of(clusters[cell]) == Cell::unknown;
    });
    return found;
}

}  // namespace gridpilot::minesweeper
