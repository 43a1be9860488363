// Times `hint --explain` on the positions of simulated expert games: the analysis, a proof and a sentence for
// each proved cell, and the comparison of guesses. The argument is the number of games.

#include <cstdio>

#include "games/minesweeper/coach/explanation.hpp"
#include "platform/clock.hpp"
#include "tests/solver/minesweeper/visible_board.hpp"

namespace gridpilot::minesweeper {
namespace {

void print_times(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    const auto at = [&](double share) {
        return 1000 * times[static_cast<std::size_t>(share * (times.size() - 1.0))];
    };
    std::printf("%zu %s: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n", times.size(), name,
                at(0.5), at(0.99), at(1));
}

void time_explanations(int games) {
    const Settings settings{.mines = 99};
    SimulatedGame game({30, 16}, settings);
    std::vector<double> all;
    std::vector<double> guesses;
    std::size_t proofs = 0;
    std::size_t smallest = 0;
    for (int number = 0; number < games; ++number) {
        for_each_position(game, Random::for_game(3, number), [&](const Board& board) {
            const Time start = steady_clock().now();
            const Explanation explanation = explain_advice(board, settings, advise_on_mines(board, settings));
            const std::string output = json_of(explanation).dump() + describe(explanation, board);
            all.push_back(seconds_of(steady_clock().now() - start));
            if (!explanation.guesses.empty()) guesses.push_back(all.back());
            proofs += explanation.arguments.size();
            for (const Argument& argument : explanation.arguments)
                smallest += argument.proof.is_smallest ? 1 : 0;
        });
    }
    print_times("positions", all);
    if (!guesses.empty()) print_times("of them that need a guess", guesses);
    std::printf("%zu proofs, of which %zu are not known to be the smallest\n", proofs, proofs - smallest);
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    const int games = argc > 1 ? gridpilot::parse_int(argv[1]).value_or(0) : 0;
    if (games <= 0) {
        std::fputs("Say how many games to play, as in `explain_bench 300`.\n", stderr);
        return 2;
    }
    gridpilot::minesweeper::time_explanations(games);
}
