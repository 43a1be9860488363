#pragma once

#include "play/game_module.hpp"

namespace gridpilot::minesweeper {

EngineSolver make_engine();

}  // namespace gridpilot::minesweeper
