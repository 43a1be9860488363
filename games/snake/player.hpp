#pragma once

#include "games/snake/steering.hpp"
#include "play/player.hpp"

namespace gridpilot::snake {

std::unique_ptr<Player> make_player(const PlayContext& context);

/// As the log holds them.
Json json_of(const AdoptedMoves& adopted);

}  // namespace gridpilot::snake
