#include "tests/scoring/read_picture.hpp"

#include "board/error.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"

namespace gridpilot::testing {

ReadResult read_picture(const cv::Mat& picture, bool built_in) {
    static const std::vector<Profile> profiles = built_in_profiles();
    try {
        const Detection detection = detect_in_image(
            picture, "the picture", built_in ? profiles : std::span<const Profile>(), {}, true);
        const Board board = read_board(detection, picture);
        const auto count = detection.profile->game == Game::minesweeper
                               ? minesweeper::count_mines(std::nullopt, picture, detection, board)
                               : std::nullopt;
        return {.profile = detection.profile->name,
                .board = board,
                .mines = count ? std::optional(count->mines) : std::nullopt,
                .bounds = detection.geometry.bounds(),
                .cut_off = detection.cut_off};
    } catch (const Error& error) {
        if (error.code() != ExitCode::no_board) throw;
        return {.refusal = std::string_view(error.what()).starts_with("No board") ? "no board" : "hidden"};
    }
}

}  // namespace gridpilot::testing
