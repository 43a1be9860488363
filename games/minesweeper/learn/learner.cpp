#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "games/minesweeper/learn/calibration_run.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/module.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::size_t most_grids_tried = 3;

/// Kept back from the time limit for writing the profile.
constexpr std::chrono::seconds closing_time{2};

void note_mine_count(const Json& flags, Size board, Profile& profile) {
    const std::optional<int> mines = value_at<int>(flags, "mines");
    check_mine_count(mines, board);
    if (mines) profile.minesweeper.sizes = {{board, *mines}};
}

Learnt learn_by_playing(Session& session, const LearnOptions& options) {
    const Time deadline =
        session.now() + options.time_limit - std::min<Duration>(closing_time, options.time_limit / 4);
    std::vector<GridProposal> grids = propose_grids(session.grab().pixels, options.hints);
    session.set_deadline(deadline);
    if (grids.empty()) {
        throw Error(ExitCode::no_board,
                    "The window shows no grid of cells, so no profile was written; start a "
                    "game in it, or point to its board with --region and --board.");
    }
    grids.resize(std::min(grids.size(), most_grids_tried));
    for (const GridProposal& grid : grids) {
        const Size cells = grid.geometry.cells();
        check_mine_count(value_at<int>(options.flags, "mines"), cells);
        spdlog::info("Trying the {} grid at {}.", to_text(cells), to_text(grid.geometry.bounds().origin()));
        CalibrationRun run(session, grid.geometry, options);
        run.run();
        if (run.is_convincing()) return run.learnt();
        if (!run.has_played() && !run.interruption().empty()) {
            throw Error(ExitCode::no_board,
                        fmt::format("No game was played to its end, because {}, so no profile was written; "
                                    "keep the game in view, and allow more time with --timeout.",
                                    run.interruption()));
        }
        if (!run.has_played()) continue;
        throw Error(ExitCode::no_board,
                    "The grid answers clicks, but too few of its numbers could be proved, so no profile was "
                    "written; if it is a Minesweeper, choose an easy level, say how to start a new game with "
                    "--restart, or allow more time with --timeout.");
    }
    throw Error(
        ExitCode::no_board,
        "No grid in the window answers clicks as a Minesweeper does, so no profile was written; start a "
        "new game in it, or point to its board with --region and --board.");
}

}  // namespace

const Learner learner{.play = learn_by_playing, .apply_flags = note_mine_count};

}  // namespace gridpilot::minesweeper
