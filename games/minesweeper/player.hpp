#pragma once

#include "play/player.hpp"

namespace gridpilot {

std::unique_ptr<Player> make_minesweeper_player(const Stage& stage, const Detection& detection,
                                                const PlayOptions& options);

}  // namespace gridpilot
