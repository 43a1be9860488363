#include "play/player.hpp"

#include "play/minesweeper/minesweeper_player.hpp"

namespace gridpilot {

std::unique_ptr<Player> make_player(const Stage& stage, const Sighting& sighting,
                                    const PlayOptions& options) {
    return make_minesweeper_player(stage, sighting, options);
}

}  // namespace gridpilot
