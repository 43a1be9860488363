#include "games/minesweeper/unread_cells.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "games/minesweeper/new_looks.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "vision/learn/cell_clusters.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {

void find_again(BoardTracker& tracker, bool any_size) {
    tracker.watch_window();
    tracker.update();
    const auto take_first = [&](const SearchHints& hints, bool may_resize) {
        for (const Detection& found : tracker.search({hints})) {
            if (!may_resize && found.geometry.cells() != tracker.board().size()) continue;
            tracker.move_to(found);
            return true;
        }
        return false;
    };
    // The user's region comes first, but the board may have moved out of it.
    if (!take_first(tracker.hints(), any_size) && tracker.hints().region) take_first({}, false);
    tracker.watch_board(static_cast<int>(tracker.geometry().pitch().x));
}

void work_out_unread(BoardTracker& tracker, std::span<const Point> clicked) {
    const Seen& seen = tracker.seen();
    if (tracker.resized() || count_cells(seen.board, Cell::unknown) == 0) return;
    std::vector<Point> opened = tracker.allowed_unread();
    opened.insert(opened.end(), clicked.begin(), clicked.end());
    const std::optional<NewLooks> found =
        work_out_looks(seen.frame.pixels, seen.detection, seen.board, opened);
    if (!found) return;
    tracker.allow_unread(found->unsolved);
    for (const Look& look : found->solved)
        spdlog::info("By the rules, a new look is the number {}.", name_of(look.cell));
    if (!found->solved.empty()) tracker.add_looks(found->solved);
}

std::string save_unread_cell(const Seen& seen, Point cell) {
    const Profile& profile = *seen.detection.profile;
    const Geometry& geometry = seen.detection.geometry;
    const cv::Mat& pixels = seen.frame.pixels;
    try {
        const std::filesystem::path folder = config_dir() / "unread";
        const std::filesystem::path tile = folder / path_from(profile.name + "-tile.png");
        const std::filesystem::path picture = folder / path_from(profile.name + "-board.png");
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        save_png(tile, cut_tile(pixels, geometry, cell));
        // The rest of a window may be private, and calibration needs only the board.
        save_png(picture, crop(pixels, geometry.bounds().grown(static_cast<int>(geometry.pitch().x))));
        return fmt::format(
            "its tile is saved as {}, and `gridpilot calibrate minesweeper {} --profile {}` asks for "
            "its label",
            to_text(tile), shell_word(to_text(picture)),
            shell_word(profile.folder.empty() ? profile.name : to_text(profile.folder)));
    } catch (const Error&) {
        return "its tile could not be saved, so give a screenshot to `gridpilot calibrate` to label it";
    }
}

Error unread_cells_error(const BoardTracker& tracker) {
    const std::vector<Miss>& misses = tracker.misses();
    if (misses.empty()) return vanished_board_error();
    const std::string others = misses.size() > 1 ? fmt::format(" and {} more", misses.size() - 1) : "";
    return {
        ExitCode::no_board,
        fmt::format("The cell at {} (nearest to `{}`){} could not be read; uncover the board if something "
                    "hides it, or else run `gridpilot play --learn`, or teach the look: {}.",
                    to_text(misses[0].cell), name_of(misses[0].nearest), others,
                    save_unread_cell(tracker.seen(), misses[0].cell))};
}

}  // namespace gridpilot::minesweeper
