#pragma once

#include <optional>

#include "games/snake/learn/motion_watch.hpp"
#include "vision/detection.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::snake {

/// A snake seen in motion, and just enough of a profile to follow it: the ground, its own colours, and its
/// pace.
struct MovingSnake {
    Profile profile;
    Geometry geometry;
    cv::Rect field;
    /// Square cells do not fit the field, so the steps after this turn should be measured too.
    std::optional<Direction> turn_to_measure;
    bool needs_more_steps = false;  ///< To be sure of the count of cells, and there is room for them.
};

/// What changes along the motion is snake or ground, and the ground is the one that lies all around. The
/// field is as far as that ground goes, and a cell is as long as a step. Nothing if no such field is there.
std::optional<MovingSnake> board_from_motion(const Motion& motion, const SearchHints& hints);

/// Corrects the board's other side, if this is the motion that followed `turn_to_measure`.
bool measure_turn(MovingSnake& snake, const Motion& motion);

/// A look of one flat colour.
Look plain_look(Cell cell, Colour colour);

/// A tail's lane lacks the colours of a head that has turned, or has gone through an edge.
std::vector<Motion> with_lone_tails_last(std::vector<Motion> motions);

}  // namespace gridpilot::snake
