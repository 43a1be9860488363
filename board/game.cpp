#include "board/game.hpp"

#include "board/text.hpp"

namespace gridpilot {

std::vector<Game>& known_games() {
    static std::vector<Game> games{Game::minesweeper, Game::snake};
    return games;
}

std::optional<Game> game_named(std::string_view name) {
    for (const Game& game : known_games()) {
        if (same_letters(name, game.name)) return game;
    }
    return std::nullopt;
}

std::optional<Cell> cell_named(Game game, std::string_view name) {
    for (const Cell cell : game.cells) {
        const char symbol = symbol_of(cell);
        if (same_letters(name, name_of(cell)) || same_letters(name, {&symbol, 1})) return cell;
    }
    return std::nullopt;
}

}  // namespace gridpilot
