// Shows what each technique of `best` adds on expert: plays the same games with one more technique at a time.
// The argument is the number of games. Efforts that follow it are compared in the same way instead.

#include <cstdio>
#include <ctime>

#include "board/text.hpp"
#include "tests/bench/luck_adjusted_game.hpp"
#include "tests/bench/statistics.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::uint64_t comparison_seed = 2;

struct Variant {
    std::string name;
    SearchLimits limits;
};

std::vector<Variant> techniques() {
    const SearchLimits full = SearchLimits::for_effort(default_effort);
    SearchLimits limits{.forced_guesses = false};
    std::vector<Variant> all{{"safest cell", limits}};
    limits.lookahead = {.candidates = full.lookahead.candidates, .work = full.lookahead.work};
    all.push_back({"lookahead", limits});
    limits.endgame = full.endgame;
    limits.endgame.narrow_layouts = full.endgame.exact_layouts;
    all.push_back({"exact endgame", limits});
    limits.forced_guesses = true;
    all.push_back({"forced guesses", limits});
    limits.endgame = full.endgame;
    all.push_back({"narrow endgame", limits});
    all.push_back({"deeper finalists", full});
    return all;
}

void compare_variants(const std::vector<Variant>& variants, int games) {
    std::printf("%-20s  %14s  %14s  %s\n", "with", "win rate", "gain", "ms a game");
    std::vector<double> results(games);
    std::vector<double> gains(games);
    for (const Variant& variant : variants) {
        const std::clock_t start = std::clock();
        LuckAdjustedGame game({30, 16}, {.mines = 99}, variant.limits);
        for (int number = 0; number < games; ++number) {
            const double result = game.play(Random::for_game(comparison_seed, number));
            gains[number] = result - results[number];
            results[number] = result;
        }
        std::printf("%-20s  %14s  %14s", variant.name.c_str(), testing::percent_text(results, 2).c_str(),
                    testing::percent_text(gains, 2).c_str());
        std::printf("  %.2f\n", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / games);
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    const int games = argc >= 2 ? gridpilot::parse_int(argv[1]).value_or(0) : 0;
    if (games <= 0) {
        std::fputs("Say how many games to play, as in `minesweeper_techniques 30000`.\n", stderr);
        return 2;
    }
    using namespace gridpilot::minesweeper;
    std::vector<Variant> efforts;
    for (int i = 2; i < argc; ++i) {
        const int effort = gridpilot::parse_int(argv[i]).value_or(0);
        if (effort < least_effort || effort > most_effort) {
            std::fprintf(stderr, "An effort is a number from %d to %d.\n", least_effort, most_effort);
            return 2;
        }
        efforts.push_back({"effort " + std::to_string(effort), SearchLimits::for_effort(effort)});
    }
    compare_variants(efforts.empty() ? techniques() : efforts, games);
}
