#pragma once

#include "games/minesweeper/mine_count.hpp"
#include "hints/observation.hpp"

namespace gridpilot::minesweeper {

/// What a picture and its profile add to a board, for telling how its game has ended.
struct EndClues {
    std::optional<Point> hit;  ///< The one mine that is marked as the one that was hit.
    bool may_want_flags = false;
    bool count_is_assumed = false;
    bool cut_off = false;
};

EndClues end_clues(const Observation& seen, const std::optional<MineCount>& count);

}  // namespace gridpilot::minesweeper
