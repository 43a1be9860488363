#pragma once

#include <memory>

#include "play/player.hpp"

namespace gridpilot {

/// As `make_player`, for a detection of a snake's board or of its idle screen.
std::unique_ptr<Player> make_snake_player(const Stage& stage, const Detection& detection,
                                          const PlayOptions& options);

}  // namespace gridpilot
