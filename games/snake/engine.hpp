#pragma once

#include "play/game_module.hpp"

namespace gridpilot::snake {

EngineSolver make_engine();

}  // namespace gridpilot::snake
