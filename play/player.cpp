#include "play/player.hpp"

#include "games/minesweeper/player.hpp"
#include "games/snake/player.hpp"

namespace gridpilot {

std::unique_ptr<Player> make_player(const Stage& stage, const Detection& detection,
                                    const PlayOptions& options) {
    if (detection.profile->game == Game::snake) return make_snake_player(stage, detection, options);
    return make_minesweeper_player(stage, detection, options);
}

}  // namespace gridpilot
