#pragma once

#include "play/player.hpp"

namespace gridpilot::minesweeper {

std::unique_ptr<Player> make_player(const PlayContext& context);

}  // namespace gridpilot::minesweeper
