// Times the Minesweeper solver as `engine` and `play` use it: each board is solved from nothing, with no
// opening book. The arguments are the number of games and, if not expert's at the default effort, the
// board, its mines and the effort.

#include <cstdio>

#include "board/text.hpp"
#include "platform/clock.hpp"
#include "solver/minesweeper/solver.hpp"
#include "tests/solver/minesweeper/visible_board.hpp"

namespace gridpilot::minesweeper {
namespace {

void time_decisions(int games, Size size, const Settings& settings) {
    SimulatedGame game(size, settings);
    Solver solver(settings);
    int decisions = 0;
    int inexact = 0;
    double seconds = 0;
    double slowest = 0;
    for (int number = 0; number < games; ++number) {
        game.start(Random::for_game(3, number));
        for (bool lost = false; !lost && !game.result().won; ++decisions) {
            const Board board = visible_board(game);
            const double start = cpu_seconds_used();
            const Decision decision = solver.decide(board).value();
            const double taken = cpu_seconds_used() - start;
            seconds += taken;
            slowest = std::max(slowest, taken);
            inexact += decision.exact ? 0 : 1;
            for (const Point cell : decision.open) {
                const KnownBoard& known = game.reasoner().known();
                if (!known.is_open(known.index_of(cell))) game.click(known.index_of(cell));
                lost = game.is_mine(known.index_of(cell));
            }
        }
    }
    std::printf("%.2f ms of CPU a game; %d decisions, %d of them inexact; the slowest took %.1f ms\n",
                1000 * seconds / games, decisions, inexact, 1000 * slowest);
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    using namespace gridpilot;
    const int games = argc > 1 ? parse_int(argv[1]).value_or(0) : 0;
    const Size size = argc > 2 ? parse_size(argv[2]).value_or(Size{}) : Size{30, 16};
    const int mines = argc > 3 ? parse_int(argv[3]).value_or(0) : 99;
    const int effort = argc > 4 ? parse_int(argv[4]).value_or(0) : minesweeper::default_effort;
    if (games <= 0 || mines <= 0 || mines >= size.area() || effort < minesweeper::least_effort ||
        effort > minesweeper::most_effort) {
        std::fputs("Say what to play, as in `minesweeper_decisions 200 100x100 2000`.\n", stderr);
        return 2;
    }
    minesweeper::time_decisions(games, size, {.mines = mines, .effort = effort});
}
