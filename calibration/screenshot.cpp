#include "calibration/screenshot.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "board/error.hpp"
#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "calibration/board_search.hpp"
#include "calibration/learner.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot {
namespace {

std::optional<Board> labels_beside(std::filesystem::path file, Game game) {
    for (const char* last : {".txt", ".TXT"}) {
        std::error_code ignored;
        if (!std::filesystem::exists(file.replace_extension(last), ignored)) continue;
        return parse_position(read_file(file, limits::text_file_bytes), to_text(file), game).board;
    }
    return std::nullopt;
}

std::size_t kinds_labelled_in(const Screenshot& shot) {
    return shot.labels ? std::set<Cell>(shot.labels->begin(), shot.labels->end()).size() : 0;
}

void check_hints(const Screenshot& shot, const SearchHints& hints) {
    require_region_within(shot.image, shot.name, hints);
    if (shot.labels && hints.board && *hints.board != shot.labels->size()) {
        throw Error(ExitCode::bad_input,
                    fmt::format("The labels of {} are {} cells, but --board says {}; correct one of them.",
                                shot.name, to_text(shot.labels->size()), to_text(*hints.board)));
    }
}

Geometry locate_board_of(const Screenshot& shot, const Profile& known, const SearchHints& hints) {
    const std::optional<Geometry> board = locate_new_board(shot.image, known, shot.labels, hints);
    if (board && shot.labels && !learner_of(known.game).propose_boards && !hints.board) {
        if (const std::optional<Size> seen = likelier_size(shot.image, *board, hints)) {
            throw Error(ExitCode::bad_input,
                        fmt::format("{0} shows a board of {1} cells, but its labels are {2}; correct the "
                                    "labels, or insist with --board {2}.",
                                    shot.name, to_text(*seen), to_text(shot.labels->size())));
        }
    }
    if (board) return *board;
    throw Error(
        ExitCode::no_board,
        fmt::format("No grid{} was found in {}; give its place with --region and its size with --board.",
                    shot.labels ? " of " + to_text(shot.labels->size()) + " cells" : "", shot.name));
}

/// The locator's lines may differ by a pixel between a covered board and an open one, and the two may share
/// no look to line them up by. Where an earlier picture has its grid in almost the same place, that is the
/// place, unless it takes several more tiles.
void line_up(Screenshot& shot, const Screenshot& earlier, const Profile& known) {
    constexpr double slack = 2;
    const RealPoint by{earlier.geometry.origin().x - shot.geometry.origin().x,
                       earlier.geometry.origin().y - shot.geometry.origin().y};
    const bool same_pitch = std::abs(earlier.geometry.pitch().x - shot.geometry.pitch().x) < 0.1;
    if (!shot.labels || !same_pitch || std::max(std::abs(by.x), std::abs(by.y)) > slack) return;
    Screenshot moved = shot;
    moved.geometry = shot.geometry.shifted(by);
    const auto tiles_for = [&](const Screenshot& one) {
        return tiles_to_add(known, examples_in({&one, 1})).size();
    };
    if (tiles_for(moved) <= tiles_for(shot) + 1) shot = moved;
}

/// First sight knows the rules, so its idea of the board's size is better than a profile's with no looks.
void propose_labels(Screenshot& shot, const Profile& known, const SearchHints& hints) {
    const auto detect_unknown = module_of(known.game).detect_unknown;
    if (shot.labels || !detect_unknown) return;
    const std::vector<Detection> boards = detect_unknown(shot.image, hints);
    if (boards.empty() || boards[0].occluded_sides.any()) return;
    const Geometry& seen = boards[0].geometry;
    if (seen.cells() != shot.geometry.cells() || !shot.geometry.bounds_of({}).contains(seen.centre_of({}))) {
        if (!known.looks.empty()) return;
        shot.geometry = seen;
    }
    shot.proposed = reader_for(boards[0])->read(shot.image).board;
}

}  // namespace

std::vector<Screenshot> load_screenshots(std::span<const std::filesystem::path> files, const Profile& known,
                                         const SearchHints& hints) {
    std::vector<Screenshot> shots;
    for (const std::filesystem::path& file : files) {
        shots.push_back({name_of_input(file), load_image(file), labels_beside(file, known.game), {}});
        check_hints(shots.back(), hints);
    }
    // Each grid is lined up with the tiles so far, so the picture with most kinds of cell goes first.
    std::ranges::stable_sort(shots, std::greater{}, kinds_labelled_in);
    Profile growing = known;
    for (Screenshot& shot : shots) {
        shot.geometry = locate_board_of(shot, growing, hints);
        propose_labels(shot, growing, hints);
        for (const Screenshot* earlier = shots.data(); earlier != &shot; ++earlier)
            line_up(shot, *earlier, growing);
        spdlog::info("{}: {} cells at {}, {}.", shot.name, to_text(shot.geometry.cells()),
                     to_text(shot.geometry.bounds().origin()), shot.labels ? "labelled" : "not labelled");
        if (shot.proposed) {
            spdlog::info("It seems to show this; if not, put the right grid in a .txt file beside it:");
            for (const std::string& row : to_rows(*shot.proposed)) spdlog::info("{}", row);
        }
        for (const Look& look : tiles_to_add(growing, examples_in({&shot, 1}))) growing.looks.push_back(look);
    }
    return shots;
}

std::string name_cell(const Screenshot& screenshot, Point cell) {
    return fmt::format("cell {} of {}", to_text(cell), screenshot.name);
}

std::vector<Example> examples_in(std::span<const Screenshot> screenshots) {
    std::vector<Example> examples;
    for (const Screenshot& shot : screenshots) {
        if (!shot.labels) continue;
        for (const Point cell : shot.labels->points()) {
            const Cell kind = (*shot.labels)[cell];
            if (kind == Cell::unknown) continue;
            examples.push_back({kind, cut_tile(shot.image, shot.geometry, cell), name_cell(shot, cell)});
        }
    }
    return examples;
}

std::optional<std::string> find_misreading(const Profile& profile, const Screenshot& screenshot,
                                           const SearchHints& hints) {
    const std::optional<Detection> detection = detect_with(profile, screenshot.image, hints);
    if (!detection || detection->geometry.cells() != screenshot.geometry.cells()) {
        return fmt::format(
            "The profile does not find the board of {} by itself; it may need --region and --board.",
            screenshot.name);
    }
    if (!screenshot.labels) return std::nullopt;
    const Board board = reader_for(*detection)->read(screenshot.image).board;
    for (const Point cell : board.points()) {
        const Cell label = (*screenshot.labels)[cell];
        if (label == Cell::unknown || label == board[cell]) continue;
        return fmt::format("The profile reads {} as `{}`, though it is labelled `{}`.",
                           name_cell(screenshot, cell), symbol_of(board[cell]), symbol_of(label));
    }
    return std::nullopt;
}

}  // namespace gridpilot
