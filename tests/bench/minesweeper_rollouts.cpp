// Compares guesses on expert by playing each of them to the end on the same fresh deals. That spends no time
// on the positions where two ways of playing agree, so it shows far smaller gains than whole games do.
//
//   efforts GAMES            what each effort's guesses gain over the default's
//   openings DEALS           the rivals of the second click, which an opening book would choose from
//   headroom GAMES DEALS     what choosing each guess among its three best cells by such deals would gain

#include <fmt/format.h>

#include <ctime>
#include <set>

#include "board/text.hpp"
#include "tests/bench/dealer.hpp"
#include "tests/bench/luck_adjusted_game.hpp"
#include "tests/bench/statistics.hpp"

namespace gridpilot::minesweeper {
namespace {

using testing::percent_text;

constexpr Size expert{30, 16};
const Settings expert_rules{.mines = 99};
constexpr std::uint64_t rollout_seed = 4001;

class Rollouts {
public:
    /// The deals are played on at this effort. If it also chose the rival, the gains add up to its own.
    explicit Rollouts(int effort) : player_(expert, expert_rules, SearchLimits::for_effort(effort)) {}

    /// Shows `visit` each guess of a game at the default effort.
    template <typename Visit>
    void play(int number, Visit&& visit) {
        for (game_.start(Random::for_game(rollout_seed, number)); game_.open_safe_cells();) {
            const Guess guess = book_.guess(game_, [&] { return game_.reasoner().guess().value(); });
            visit(game_, guess);
            game_.click(guess.cell);
        }
    }

    /// The present guess, and then its best rivals.
    std::vector<CellIndex> with_rivals(CellIndex guess, std::size_t rivals) {
        std::vector<CellIndex> cells{guess};
        Reasoner& reasoner = game_.reasoner();
        for (const ScoredCell& rival :
             lookahead_.rank(reasoner.known(), reasoner.counts(), {24, 0, 0, 0, 10'000'000})) {
            if (rival.cell != guess && cells.size() <= rivals) cells.push_back(rival.cell);
        }
        return cells;
    }

    /// For each cell and each deal, how much better it does than the first cell.
    std::vector<std::vector<double>> gains(const std::vector<CellIndex>& cells, int deals) {
        std::vector<std::vector<double>> all(cells.size());
        dealt_.take_over(game_);
        for (int deal = 0; deal < deals; ++deal) {
            dealer_.deal(dealt_, random_);
            const double first = player_.play_on(dealt_, cells[0]);
            for (std::size_t index = 0; index < cells.size(); ++index)
                all[index].push_back(index == 0 ? 0 : player_.play_on(dealt_, cells[index]) - first);
        }
        return all;
    }

private:
    SimulatedGame game_{expert, expert_rules};
    SimulatedGame dealt_{expert, expert_rules};
    OpeningBook book_;
    Lookahead lookahead_{fitted_win_model()};
    Dealer dealer_;
    Random random_{rollout_seed};
    LuckAdjustedGame player_;
};

void compare_effort(int effort, int games) {
    constexpr int deals = 24;
    Rollouts rollouts(effort);
    BestGuesser guesser(SearchLimits::for_effort(effort));
    OpeningBook book;
    std::vector<double> gains(games);
    std::clock_t slowest = 0;
    for (int number = 0; number < games; ++number) {
        rollouts.play(number, [&](SimulatedGame& game, const Guess& usual) {
            const std::clock_t start = std::clock();
            const Guess own = book.guess(game, [&] {
                return guesser.guess(game.reasoner().known(), game.reasoner().counts()).value();
            });
            slowest = std::max(slowest, std::clock() - start);
            if (own.cell != usual.cell)
                gains[number] += testing::mean_of(rollouts.gains({usual.cell, own.cell}, deals)[1]);
        });
    }
    fmt::print("Effort {} gains {}; its slowest decision took {} ms\n", effort, percent_text(gains, 3),
               slowest * 1000 / CLOCKS_PER_SEC);
}

void compare_openings(int deals) {
    constexpr std::size_t rivals = 5;
    Rollouts rollouts(least_effort);
    std::set<int> numbers_left{1, 2};  // Nine in ten of the corners that open nothing.
    for (int number = 0; !numbers_left.empty(); ++number) {
        rollouts.play(number, [&](SimulatedGame& game, const Guess& guess) {
            const KnownBoard& known = game.reasoner().known();
            const int shown = game.number_at(known.index_of({0, 0}));
            if (known.open_cells() > 1 || numbers_left.erase(shown) == 0) return;
            const std::vector<CellIndex> cells = rollouts.with_rivals(guess.cell, rivals);
            const auto gains = rollouts.gains(cells, deals);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                fmt::print("After a {}, {} gains {} over {}\n", shown, to_text(known.point_of(cells[index])),
                           percent_text(gains[index], 2), to_text(known.point_of(guess.cell)));
            }
        });
    }
}

/// A choice that is judged by the deals that made it looks too good, and one that is judged by other deals
/// is made with noise. So the two bound the gain of a perfect choice among these cells.
void bound_headroom(int games, int deals) {
    constexpr std::size_t rivals = 2;
    Rollouts rollouts(least_effort);
    std::vector<double> low(games);
    std::vector<double> high(games);
    for (int number = 0; number < games; ++number) {
        rollouts.play(number, [&](SimulatedGame& /*game*/, const Guess& guess) {
            if (guess.reason != Reason::lookahead) return;
            std::array<std::vector<double>, 2> halves;
            double best = 0;
            for (const std::vector<double>& gains :
                 rollouts.gains(rollouts.with_rivals(guess.cell, rivals), deals)) {
                halves[0].push_back(testing::mean_of(std::span(gains).first(deals / 2)));
                halves[1].push_back(testing::mean_of(std::span(gains).last(deals / 2)));
                best = std::max(best, testing::mean_of(gains));
            }
            high[number] += best;
            for (const int half : {0, 1})
                low[number] +=
                    halves[1 - half][std::ranges::max_element(halves[half]) - halves[half].begin()] / 2;
        });
    }
    fmt::print("At least {}, and at most {}\n", percent_text(low, 2), percent_text(high, 2));
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    using namespace gridpilot::minesweeper;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const auto count = [&](int index) {
        return index < argc ? gridpilot::parse_int(argv[index]).value_or(0) : 0;
    };
    if (mode == "efforts" && count(2) > 0) {
        for (int effort = least_effort; effort <= most_effort; ++effort) {
            if (effort != default_effort) compare_effort(effort, count(2));
        }
    } else if (mode == "openings" && count(2) > 0) {
        compare_openings(count(2));
    } else if (mode == "headroom" && count(2) > 0 && count(3) > 1) {
        bound_headroom(count(2), count(3));
    } else {
        std::fputs("Say `efforts GAMES`, `openings DEALS` or `headroom GAMES DEALS`.\n", stderr);
        return 2;
    }
}
