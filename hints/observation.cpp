#include "hints/observation.hpp"

#include <spdlog/spdlog.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "hints/annotate.hpp"

namespace gridpilot {
namespace {

std::string name_edges(const Sides& sides) {
    const std::vector<std::string> names = side_names(sides);
    if (names.size() == 1) return fmt::format("the picture's {} edge", names[0]);
    return fmt::format("the picture's {} and {} edges", fmt::join(names.begin(), names.end() - 1, ", "),
                       names.back());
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

void warn_if_cut_off(const Observation& seen, std::string_view advice) {
    if (seen.detection && seen.detection->cut_off.any())
        spdlog::warn("The board may go on past {}; {}.", name_edges(seen.detection->cut_off), advice);
}

}  // namespace gridpilot
