// minesweeper_clicks GAMES: the clicks of won expert games, in each style.
// minesweeper_clicks STYLE STEPS: new weights for click_weights.hpp, starting from the present ones.
#include <fmt/format.h>

#include <bit>
#include <random>

#include "board/text.hpp"
#include "solver/minesweeper/clicks/click_count.hpp"
#include "tests/bench/statistics.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr Size expert_board{30, 16};
constexpr int expert_mines = 99;

struct NamedStyle {
    std::string_view name;
    ClickStyle style;
    float batch_cost;  ///< In clicks, for fitting.
};
constexpr std::array<NamedStyle, 3> click_styles{{{"patient", {.chord = true, .patient = true}, 0.06F},
                                                  {"hasty", {.chord = true}, 1.5F},
                                                  {"plain", {}, 1}}};

void measure_clicks(int games) {
    constexpr int seed = 3001;
    ClickCounter counter(expert_board, {.mines = expert_mines});
    for (const auto& [name, style, batch_cost] : click_styles) {
        std::vector<double> clicks;
        double batches = 0;
        double three_bv = 0;
        for (int game = 0; game < games; ++game) {
            const std::optional<ClickCount> won =
                counter.play(Random::for_game(seed, game), style, weights_for(style));
            if (!won) continue;
            clicks.push_back(won->clicks);
            batches += won->batches;
            three_bv += won->three_bv;
        }
        const auto wins = static_cast<double>(clicks.size());
        fmt::print("{}: {} wins, median {} clicks, {:.1f} batches, 3BV {:.1f}, efficiency {:.1f}%\n", name,
                   wins, testing::median_text(clicks), batches / wins, three_bv / wins,
                   100 * three_bv / std::accumulate(clicks.begin(), clicks.end(), 0.0));
    }
}

/// An evolution strategy: plays the same games with a random change and with its opposite, and moves towards
/// the better one.
void fit_click_weights(const NamedStyle& fitted, int steps) {
    using Vector = std::array<float, sizeof(ClickWeights) / sizeof(float)>;
    constexpr int changes = 12;
    constexpr int games = 12;
    constexpr float spread = 0.15F;
    ClickCounter counter(expert_board, {.mines = expert_mines, .strategy = Strategy::safest});
    counter.survives_guesses = true;
    const auto cost = [&](const Vector& weights, std::uint64_t seed) {
        float sum = 0;
        for (int game = 0; game < games; ++game) {
            const ClickCount count =
                counter.play(Random::for_game(seed, game), fitted.style, std::bit_cast<ClickWeights>(weights))
                    .value();
            sum += static_cast<float>(count.clicks) + fitted.batch_cost * static_cast<float>(count.batches);
        }
        return sum / games / (1 + fitted.batch_cost);
    };
    // These multiply counts of up to eight.
    ClickWeights scales = std::bit_cast<ClickWeights>([] {
        Vector ones;
        ones.fill(1);
        return ones;
    }());
    scales.odds.per_undecided = scales.chord.undecided = scales.open.undecided = 0.2F;

    auto weights = std::bit_cast<Vector>(weights_for(fitted.style));
    std::mt19937_64 random(1);
    std::normal_distribution<float> normal(0, spread);
    for (int step = 0; step < steps; ++step) {
        const Vector from = weights;
        const float rate = 0.4F * static_cast<float>(steps - step) / static_cast<float>(steps * changes);
        for (int change = 0; change < changes; ++change) {
            Vector up = from;
            Vector down = from;
            for (std::size_t i = 0; i < from.size(); ++i) {
                const float by = normal(random) * std::bit_cast<Vector>(scales)[i];
                up[i] += by;
                down[i] -= by;
            }
            const std::uint64_t seed = random();
            const float gain = cost(down, seed) - cost(up, seed);
            for (std::size_t i = 0; i < from.size(); ++i) weights[i] += rate * gain * (up[i] - from[i]);
        }
    }
    fmt::print("{:.2f}F\n", fmt::join(weights, "F, "));
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int count, char** arguments) {
    using namespace gridpilot::minesweeper;
    const int number = count > 1 ? gridpilot::parse_int(arguments[count - 1]).value_or(0) : 10'000;
    const auto style = std::ranges::find(click_styles, count == 3 ? arguments[1] : "", &NamedStyle::name);
    if (number > 0 && count < 3) {
        measure_clicks(number);
    } else if (number > 0 && style != click_styles.end()) {
        fit_click_weights(*style, number);
    } else {
        std::fputs("Say how many games to count, or a style and how many steps to fit it in.\n", stderr);
        return 2;
    }
}
