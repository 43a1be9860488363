#pragma once

#include "calibration/learner.hpp"
#include "hints/observation.hpp"

namespace gridpilot::snake {

const GameModule& game_module();

// Its larger parts, each in a file of its own.

std::unique_ptr<Player> make_player(const PlayContext& context);
Advice advise(const Observation& seen, const std::string& strategy, const Json& flags);
EngineSolver make_engine();
/// Learns by playing: colours and board from motion, then keys, tick and growth, and what starts a new game.
extern const Learner learner;

}  // namespace gridpilot::snake
