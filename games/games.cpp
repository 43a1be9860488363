#include "games/games.hpp"

#include "games/minesweeper/module.hpp"
#include "games/snake/module.hpp"

namespace gridpilot {

void register_games() {
    // A grid of tiles is stronger evidence than plain colour, so it comes first.
    for (const GameModule* game : {&minesweeper::game_module(), &snake::game_module()}) register_game(*game);
}

}  // namespace gridpilot
