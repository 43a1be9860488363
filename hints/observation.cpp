#include "hints/observation.hpp"

#include <spdlog/spdlog.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "hints/annotate.hpp"

namespace gridpilot {
namespace {

/// "left edge", or "left, top and right edges".
std::string name_edges(const Sides& sides) {
    const std::vector<std::string> names = side_names(sides);
    if (names.size() == 1) return fmt::format("{} edge", names[0]);
    return fmt::format("{} and {} edges", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

}  // namespace

Observation observe_pixels(const cv::Mat& image, const Detection& detection, const std::string& source) {
    require_cells(detection, source);
    return {.source = source,
            .game = detection.profile->game,
            .reading = reader_for(detection)->read(image),
            .profile = detection.profile,
            .image = image,
            .detection = detection};
}

Observation observe_position(std::string_view text, const std::string& source,
                             std::shared_ptr<const Profile> profile) {
    Position position = parse_position(text, source, profile ? std::optional(profile->game) : std::nullopt);
    Reading reading{std::move(position.board)};
    for (const Point cell : cells_showing(reading.board, Cell::unknown)) reading.misses.push_back({cell});
    return {source, position.game, std::move(reading), std::move(profile), position.mines};
}

cv::Mat annotate(const Observation& seen, const Marks& marks) {
    const Board& board = seen.reading.board;
    return annotate(seen.detection ? BoardPicture{seen.image, seen.detection->geometry} : draw_board(board),
                    board, marks);
}

void require_all_read(const Observation& seen, bool annotated) {
    constexpr std::size_t most_named = 8;
    const std::vector<Miss>& misses = seen.reading.misses;
    if (misses.empty()) return;
    std::vector<std::string> names;
    for (const Miss& miss : std::span(misses).first(std::min(misses.size(), most_named))) {
        names.push_back(to_text(miss.cell));
        if (miss.nearest != Cell::unknown)
            names.back() += fmt::format(" (nearest: {})", name_of(miss.nearest));
    }
    if (misses.size() > most_named) names.push_back(fmt::format("and {} more", misses.size() - most_named));
    std::string advice = "put in what each `~` stands for";
    if (seen.detection) {
        advice = annotated ? "" : "see where with --annotate, then ";
        advice += "uncover the board, take a sharper picture, or teach the look with `gridpilot calibrate`";
    }
    throw Error(ExitCode::no_board,
                fmt::format("{} in {} could not be read: {}; {}.", counted(misses.size(), "cell"),
                            seen.source, fmt::join(names, ", "), advice));
}

bool has_few_unread(const Observation& seen) {
    constexpr int most_in_a_blot = 12;  // A large pointer, or a ring drawn round a cell.
    constexpr int cells_per_unread = 5;
    const Board& board = seen.reading.board;
    const std::vector<Point> unread = cells_showing(board, Cell::unknown);
    // A stroke may be long, but only something solid, such as a dialog, lies all round a cell.
    const bool is_stroke = std::ranges::none_of(unread, [&](Point cell) {
        return board.count_neighbours(cell, [](Cell near) { return near == Cell::unknown; }) == 8;
    });
    return seen.detection && cells_per_unread * std::ssize(unread) <= board.size().area() &&
           (std::ssize(unread) <= most_in_a_blot || is_stroke);
}

void warn_of_unread(const Observation& seen) {
    const std::vector<Point> unread = cells_showing(seen.reading.board, Cell::unknown);
    if (unread.empty()) return;
    spdlog::warn(
        "{} could not be read, as under the pointer or a marker, so the hint does without {} and may miss a "
        "safe move: {}.",
        counted(unread.size(), "cell"), unread.size() == 1 ? "it" : "them", list_cells(unread));
}

void warn_if_cut_off(const Observation& seen, std::string_view advice) {
    if (!seen.detection) return;
    const Detection& board = *seen.detection;
    if (board.stops_short.any()) {
        spdlog::warn(
            "The board does not seem to end at the {} of the {} cells that were read, so the answer may be "
            "wrong; check that all of it shows, and any --board or --region that you gave.",
            name_edges(board.stops_short), to_text(board.geometry.cells()));
    } else if (board.cut_off.any()) {
        spdlog::warn("The board may go on past the picture's {}; {}.", name_edges(board.cut_off), advice);
    }
}

void warn_of_doubtful_choice(const Observation& seen) {
    if (!seen.detection) return;
    const Detection& board = *seen.detection;
    if (board.near_fit) {
        spdlog::warn(
            "The profile `{}` only nearly fits this board; check the grid, or teach its look with `gridpilot "
            "calibrate`.",
            board.profile->name);
    }
    if (board.other_boards.empty()) return;
    std::vector<std::string> choices;
    for (const Rect& region : board.other_boards)
        choices.push_back(
            fmt::format("--region {},{},{},{}", region.x, region.y, region.width, region.height));
    spdlog::warn(
        "There are {} boards in {}, and this is the {} one at {}; choose another that shows whole with {}.",
        choices.size() + 1, seen.source, to_text(board.geometry.cells()),
        to_text(board.geometry.bounds().origin()), fmt::join(choices, " or "));
}

}  // namespace gridpilot
