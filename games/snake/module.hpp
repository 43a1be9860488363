#pragma once

#include "play/game_module.hpp"

namespace gridpilot::snake {

const GameModule& game_module();

}  // namespace gridpilot::snake
