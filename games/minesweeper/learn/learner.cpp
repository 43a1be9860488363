#include <spdlog/spdlog.h>

#include <array>

#include "board/text.hpp"
#include "calibration/button_choice.hpp"
#include "games/minesweeper/learn/calibration_run.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/module.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_grids_tried = 3;

/// Kept back from the time limit for writing the profile.
constexpr Duration closing_time = 2s;

void note_mine_count(const Json& flags, Size board, Profile& profile) {
    const std::optional<int> mines = value_at<int>(flags, "mines");
    check_mine_count(mines, board);
    if (mines) profile.minesweeper.sizes = {{board, *mines}};
}

std::vector<GridProposal> likely_grids(const cv::Mat& image, const SearchHints& hints) {
    std::vector<GridProposal> grids;
    for (GridProposal& grid : propose_grids(image, hints)) {
        if (grids.size() < most_grids_tried && may_be_a_board(image, grid.geometry))
            grids.push_back(std::move(grid));
    }
    return grids;
}

/// Where there is none, a menu or a message may stand before the board.
std::vector<GridProposal> reach_grids(Session& session, const LearnOptions& options) {
    constexpr int most_screens = 3;
    constexpr Duration time_to_show = 800ms;
    std::vector labels{ButtonLabel::start, ButtonLabel::level};
    if (options.is_the_game) labels.insert(labels.end(), {ButtonLabel::restart, ButtonLabel::dismiss});
    std::vector<Point> pressed;
    for (int screen = 0;; ++screen) {
        const cv::Mat window = session.grab().pixels.clone();
        std::vector<GridProposal> grids = likely_grids(window, options.hints);
        if (!grids.empty() || screen == most_screens) return grids;
        const Rect middle{window.cols / 2, window.rows / 2, 1, 1};
        const auto buttons = buttons_labelled(labels, window, middle, options.in_browser);
        const auto is_next = [&](Point place) {
            return std::ranges::count(pressed, place) == 0 && may_press(session, place, options.in_browser);
        };
        const auto button = std::ranges::find_if(buttons, is_next, &LabelledButton::middle);
        if (button == buttons.end() || !session.send(Click{button->middle()})) return grids;
        pressed.push_back(button->middle());
        session.pause(time_to_show);
    }
}

Learnt learn_by_playing(Session& session, const LearnOptions& options) {
    session.set_deadline(session.now() + options.time_limit - std::min(closing_time, options.time_limit / 4));
    Learnt learnt{.failure =
                      LearningFailure{"the search for the board", "the window shows no grid of cells",
                                      "start a game in it, or point to its board with --region and --board"}};
    try {
        for (const GridProposal& grid : reach_grids(session, options)) {
            const Size cells = grid.geometry.cells();
            check_mine_count(value_at<int>(options.flags, "mines"), cells);
            spdlog::info("Trying the {} grid at {}.", to_text(cells),
                         to_text(grid.geometry.bounds().origin()));
            CalibrationRun run(session, grid.geometry, options);
            run.run();
            learnt = run.learnt();
            if (run.has_played() || run.was_interrupted()) break;
        }
    } catch (const TimeUp&) {
        learnt.failure->cause = "the time is up";
    }
    return learnt;
}

}  // namespace

const Learner learner{
    .play = learn_by_playing,
    .may_show = [](const cv::Mat& image,
                   const SearchHints& hints) { return !likely_grids(image, hints).empty(); },
    .apply_flags = note_mine_count};

}  // namespace gridpilot::minesweeper
