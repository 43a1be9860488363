#include "games/minesweeper/new_looks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "board/error.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/learn/label_solver.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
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
    constexpr float shade_within = 2.5F;
    const Classifier classifier(*detection.profile, detection.lighting);
    for (std::size_t look = 0; look < classifier.looks().size(); ++look) {
        const bool alike = difference(cell, classifier.looks()[look]).face < shade_within;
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
        if (board[cell] == Cell::unknown) clusters[cell] = looks.enter(pixels, detection.geometry, cell);
        if (looks.size() > most_new_looks) return std::nullopt;
    }
    // A click proves nothing if the profile would not know the mine that it struck.
    if (std::ranges::count(detection.profile->looks, Cell::mine, &Look::cell) == 0) clicked = {};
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
    for (const Point cell : board.points()) {
        if (board[cell] == Cell::unknown && labels.kind_of(clusters[cell]) == Cell::unknown) {
            found.unsolved.push_back(cell);
        }
    }
    return found;
}

std::string save_unread_cell(const cv::Mat& pixels, const Detection& detection, Point cell) {
    const Profile& profile = *detection.profile;
    const Geometry& geometry = detection.geometry;
    // The rest of a window may be private, and calibration needs only the board.
    const Rect around = geometry.bounds()
                            .grown(static_cast<int>(geometry.pitch().x))
                            .overlap({0, 0, pixels.cols, pixels.rows});
    try {
        const std::filesystem::path folder = config_dir() / "unread";
        const std::filesystem::path tile = folder / path_from(profile.name + "-tile.png");
        const std::filesystem::path picture = folder / path_from(profile.name + "-board.png");
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        save_png(tile, cut_tile(pixels, geometry, cell));
        save_png(picture, pixels(cv::Rect(around.x, around.y, around.width, around.height)));
        return fmt::format(
            "its tile is saved as {}, and `gridpilot calibrate minesweeper \"{}\" --profile \"{}\"` asks for "
            "its "
            "label",
            to_text(tile), to_text(picture),
            profile.folder.empty() ? printable(profile.name) : to_text(profile.folder));
    } catch (const Error&) {
        return "its tile could not be saved, so give a screenshot to `gridpilot calibrate` to label it";
    }
}

}  // namespace gridpilot::minesweeper
