// Shows what an opening book could gain on expert. After a first click that opens nothing, the solver's
// second click and its best rivals are each played to the end on the same fresh deals, as many as the
// argument says.

#include <fmt/format.h>

#include <set>

#include "board/text.hpp"
#include "tests/bench/dealer.hpp"
#include "tests/bench/luck_adjusted_game.hpp"
#include "tests/bench/statistics.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr Size expert{30, 16};
const Settings expert_rules{.mines = 99};
constexpr std::uint64_t openings_seed = 4001;
constexpr std::size_t rivals = 5;

/// The solver's guess, and then its best rivals.
std::vector<CellIndex> second_clicks(Reasoner& reasoner) {
    std::vector<CellIndex> cells{reasoner.guess().value().cell};
    Lookahead lookahead(fitted_win_model());
    for (const ScoredCell& rival :
         lookahead.rank(reasoner.known(), reasoner.counts(), {.candidates = 24, .work = 10'000'000})) {
        if (rival.cell != cells[0] && cells.size() <= rivals) cells.push_back(rival.cell);
    }
    return cells;
}

void compare_second_clicks(SimulatedGame& game, int shown, int deals) {
    const std::vector<CellIndex> cells = second_clicks(game.reasoner());
    LuckAdjustedGame player(expert, expert_rules, SearchLimits::for_effort(least_effort));
    Dealer dealer;
    Random random(openings_seed);
    std::vector<std::vector<double>> gains(cells.size());
    for (int deal = 0; deal < deals; ++deal) {
        dealer.deal(game, random);
        const double own = player.play_on(game, cells[0]);
        for (std::size_t index = 1; index < cells.size(); ++index)
            gains[index].push_back(player.play_on(game, cells[index]) - own);
    }
    const KnownBoard& known = game.reasoner().known();
    for (std::size_t index = 1; index < cells.size(); ++index) {
        fmt::print("After a {}, {} gains {} over {}\n", shown, to_text(known.point_of(cells[index])),
                   testing::percent_text(gains[index], 2), to_text(known.point_of(cells[0])));
    }
}

void compare_openings(int deals) {
    SimulatedGame game(expert, expert_rules);
    std::set<int> numbers_left{1, 2};  // Nine in ten of the corners that open nothing.
    for (int number = 0; !numbers_left.empty(); ++number) {
        game.start(Random::for_game(openings_seed, number));
        if (!game.open_safe_cells()) continue;
        const KnownBoard& known = game.reasoner().known();
        const int shown = game.number_at(known.index_of({0, 0}));
        if (known.open_cells() == 1 && numbers_left.erase(shown) > 0)
            compare_second_clicks(game, shown, deals);
    }
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    const int deals = argc == 2 ? gridpilot::parse_int(argv[1]).value_or(0) : 0;
    if (deals <= 0) {
        std::fputs("Say how many deals to play, as in `minesweeper_openings 40000`.\n", stderr);
        return 2;
    }
    gridpilot::minesweeper::compare_openings(deals);
}
