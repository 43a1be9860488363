#include "solver/minesweeper/simulator.hpp"

#include <memory>

#include "solver/minesweeper/opening_book.hpp"

namespace gridpilot::minesweeper {

int most_mines(Size size, FirstClick first_click) {
    const Size opening{std::min(size.width, 3), std::min(size.height, 3)};
    return size.area() - (first_click == FirstClick::opening ? opening.area() : 1);
}

GamePlayer simulated_player(Size size, const Settings& settings) {
    return [game = std::make_shared<SimulatedGame>(size, settings),
            book = OpeningBook()](Random random) mutable {
        const auto search = [&] { return game->reasoner().guess().value(); };
        game->start(random);
        while (game->open_safe_cells()) game->click(book.guess(*game, search).cell);
        return game->result();
    };
}

}  // namespace gridpilot::minesweeper
