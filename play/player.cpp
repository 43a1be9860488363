#include "play/player.hpp"

#include "play/minesweeper/minesweeper_player.hpp"
#include "play/snake/snake_player.hpp"

namespace gridpilot {

std::unique_ptr<Player> make_player(const Stage& stage, const Sighting& sighting,
                                    const PlayOptions& options) {
    if (sighting.profile->game == Game::snake) return make_snake_player(stage, sighting, options);
    return make_minesweeper_player(stage, sighting, options);
}

}  // namespace gridpilot
