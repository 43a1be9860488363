#pragma once

#include "calibration/learner.hpp"
#include "hints/coach.hpp"
#include "hints/reviewer.hpp"

namespace gridpilot::minesweeper {

const GameModule& game_module();

// Its larger parts, each in a file of its own.

std::unique_ptr<Player> make_player(const PlayContext& context);
Advice advise(const Observation& seen, const std::string& strategy, const Json& flags);
std::unique_ptr<Coach> make_coach(const std::string& strategy, const Json& flags);
std::unique_ptr<Reviewer> make_reviewer(const Json& flags);
EngineSolver make_engine();
/// Learns by playing, with no labels and no knowledge of any skin.
extern const Learner learner;

}  // namespace gridpilot::minesweeper
