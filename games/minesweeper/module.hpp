#pragma once

#include "play/game_module.hpp"

namespace gridpilot::minesweeper {

const GameModule& game_module();

}  // namespace gridpilot::minesweeper
