// Fits the Minesweeper solver's win model further, to as many guesses as the argument says, and prints
// solver/minesweeper/win_model.inc.
//
// A candidate's target blends two opinions. A search two clicks deeper has no noise, but shares the model's
// faults. Playing on to the next guess, on a few fresh deals, has only noise. Only differences between
// candidates decide a move, and on the same deals most of their luck is shared, so the differences count for
// more than the level.

#include <cmath>
#include <cstdio>
#include <deque>
#include <utility>

#include "board/text.hpp"
#include "tests/bench/dealer.hpp"
#include "tests/bench/luck_adjusted_game.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::uint64_t fitting_seed = 1'000'002;
constexpr LookaheadLimits ranked{.candidates = 12, .work = 1'000'000};
constexpr LookaheadLimits deeper{.depth = 2, .replies = 3, .work = 8'000'000};
constexpr std::size_t compared = 4;
constexpr int deals = 4;
constexpr double share_of_play = 0.4;
constexpr SearchLimits follow_up{.lookahead = {.candidates = 4, .work = 1'000'000},
                                 .endgame = {.exact_layouts = 200, .narrow_layouts = 200, .work = 1'000'000}};
constexpr double level_weight = 0.1;
constexpr std::size_t remembered_guesses = 60'000;
constexpr int batch_size = 32;
constexpr int guesses_per_step = 8;
constexpr float first_rate = 0.0002F;

struct ClickSample {
    Outcomes outcomes;
    double target = 0;
};
using Choice = std::vector<ClickSample>;

struct TrainingBoard {
    Size size;
    int mines = 0;
    FirstClick first_click = FirstClick::safe;
    int percent = 0;  ///< Of the games.
};

constexpr std::array<TrainingBoard, 8> training_boards{{{{30, 16}, 99, FirstClick::safe, 32},
                                                        {{30, 16}, 99, FirstClick::opening, 26},
                                                        {{16, 16}, 40, FirstClick::safe, 14},
                                                        {{16, 16}, 40, FirstClick::opening, 8},
                                                        {{9, 9}, 10, FirstClick::safe, 12},
                                                        {{10, 10}, 24, FirstClick::safe, 5},
                                                        {{20, 20}, 100, FirstClick::opening, 2},
                                                        {{40, 40}, 300, FirstClick::opening, 1}}};

class SampleCollector {
public:
    SampleCollector(const TrainingBoard& board, const WinModel& model)
        : model_(&model),
          game_(board.size, {.mines = board.mines, .first_click = board.first_click}),
          branch_(board.size, game_.reasoner().settings()),
          guesser_(follow_up, model),
          lookahead_(model) {}

    /// Plays a game and appends its guesses.
    void play(Random random, std::deque<Choice>& choices) {
        for (game_.start(Random(random.next())); game_.open_safe_cells();) {
            KnownBoard& known = game_.reasoner().known();
            const Guess guess = guesser_.guess(known, game_.reasoner().counts()).value();
            if (guess.win_chance) return;
            if (guess.reason != Reason::lookahead) {
                game_.click(guess.cell);
                continue;
            }
            std::vector<CellIndex> cells;
            for (const ScoredCell& candidate : lookahead_.rank(known, game_.reasoner().counts(), ranked)) {
                if (cells.size() < compared) cells.push_back(candidate.cell);
            }
            choices.push_back(try_clicks(cells, random));
            game_.click(cells.front());
        }
    }

private:
    Choice try_clicks(const std::vector<CellIndex>& cells, Random& random) {
        const std::vector<double> searched =
            lookahead_.compare(game_.reasoner().known(), game_.reasoner().counts(), cells, deeper);
        Choice choice;
        for (std::size_t index = 0; index < cells.size(); ++index)
            choice.push_back({outcomes_of(game_, cells[index]), (1 - share_of_play) * searched[index]});
        for (int deal = 0; deal < deals; ++deal) {
            dealer_.deal(game_, random);
            for (std::size_t index = 0; index < cells.size(); ++index)
                choice[index].target += share_of_play / deals * played(choice[index].outcomes, cells[index]);
        }
        return choice;
    }

    double played(const Outcomes& outcomes, CellIndex cell) {
        const double luck = found_in(outcomes, *model_, game_, cell) - expected_of(outcomes, *model_);
        branch_.take_over(game_);
        branch_.click(cell);
        return chance_at_next_guess() - luck;
    }

    double chance_at_next_guess() {
        if (!branch_.open_safe_cells()) return branch_.result().won ? 1 : 0;
        KnownBoard& known = branch_.reasoner().known();
        const Guess guess = guesser_.guess(known, branch_.reasoner().counts()).value();
        if (guess.win_chance) return *guess.win_chance;
        return expected_of(outcomes_of(branch_, guess.cell), *model_);
    }

    const WinModel* model_;
    SimulatedGame game_;
    SimulatedGame branch_;
    BestGuesser guesser_;
    Lookahead lookahead_;
    Dealer dealer_;
};

/// Calls `visit` with each weight of a model, together with the same weight of the others.
template <typename Visit, typename... Models>
void for_each_weight(Visit&& visit, Models&... models) {
    const auto visit_layer = [&](auto& layer, auto&... others) {
        for (std::size_t row = 0; row < layer.weights.size(); ++row) {
            for (std::size_t column = 0; column < layer.weights[row].size(); ++column)
                visit(layer.weights[row][column], others.weights[row][column]...);
        }
    };
    visit_layer(models.first...);
    visit_layer(models.second...);
    visit_layer(models.last...);
}

/// Adds a layer's share of the slope, and returns the errors of its inputs, which were rectified.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Inputs> pass_back(const Layer<Inputs, Outputs>& layer,
                                    const std::array<float, Inputs>& inputs,
                                    const std::array<float, Outputs> errors, Layer<Inputs, Outputs>& slope) {
    std::array<float, Inputs> input_errors{};
    for (std::size_t input = 0; input <= Inputs; ++input) {
        const float value = input < Inputs ? inputs[input] : 1;
        if (value == 0) continue;
        for (std::size_t output = 0; output < Outputs; ++output)
            slope.weights[input][output] += value * errors[output];
        for (std::size_t output = 0; input < Inputs && output < Outputs; ++output)
            input_errors[input] += layer.weights[input][output] * errors[output];
    }
    return input_errors;
}

void add_slope(const WinModel& model, const PositionFeatures& features, double error, WinModel& slope) {
    const WinModel::Stages stages = model.run(features);
    const float widened = 1 + stages.sum * stages.sum;
    const float steepness = features.fifty_fifty_survival / (2 * widened * std::sqrt(widened));
    const auto second_errors =
        pass_back(model.last, stages.second, {static_cast<float>(error) * steepness}, slope.last);
    const auto first_errors = pass_back(model.second, stages.first, second_errors, slope.second);
    pass_back(model.first, features.values, first_errors, slope.first);
}

void add_slope(const WinModel& model, const Choice& choice, WinModel& slope) {
    std::vector<double> errors;
    double level = 0;
    for (const ClickSample& click : choice) {
        errors.push_back(expected_of(click.outcomes, model) - click.target);
        level += errors.back() / static_cast<double>(choice.size());
    }
    for (std::size_t index = 0; index < choice.size(); ++index) {
        const double error = errors[index] - (1 - level_weight) * level;
        for (const auto& outcome : choice[index].outcomes) {
            constexpr double least_chance = 0.01;
            if (outcome.chance > least_chance)
                add_slope(model, outcome.features, outcome.chance * error, slope);
        }
    }
}

/// Gradient descent by Kingma and Ba's Adam.
class Adam {
public:
    void step(WinModel& model, WinModel& slope, float rate) {
        const auto descend = [rate](float& weight, float gradient, float& mean, float& square) {
            constexpr float tiny =
                1e-10F;  // Keeps the sums of an unused weight from becoming slow denormals.
            mean += 0.1F * (gradient + tiny - mean);
            square += 0.01F * (gradient * gradient + tiny - square);
            weight -= rate * mean / std::sqrt(square);
        };
        for_each_weight(descend, model, slope, means_, squares_);
    }

private:
    WinModel means_;
    WinModel squares_;
};

template <std::size_t Inputs, std::size_t Outputs>
void print_layer(const char* name, const Layer<Inputs, Outputs>& layer) {
    std::printf(".%s = {{{\n", name);
    for (const auto& row : layer.weights) {
        const char* separator = "    {";
        for (const float weight : row) std::printf("%s%.4fF", std::exchange(separator, ", "), weight);
        std::printf("},\n");
    }
    std::printf("}}},\n");
}

WinModel fitted_further(WinModel model, int guesses) {
    Random random(fitting_seed);
    std::deque<SampleCollector> collectors;
    std::vector<SampleCollector*> by_percent;
    for (const TrainingBoard& board : training_boards)
        by_percent.insert(by_percent.end(), board.percent, &collectors.emplace_back(board, model));

    std::deque<Choice> choices;
    Adam adam;
    const int steps = guesses / guesses_per_step;
    std::size_t wanted = remembered_guesses / 4;
    for (int step = 0; step < steps; ++step) {
        while (choices.size() < wanted) by_percent[random.below(100)]->play(Random(random.next()), choices);
        for (wanted += guesses_per_step; wanted > remembered_guesses; --wanted) choices.pop_front();
        WinModel slope;
        for (int drawn = 0; drawn < batch_size; ++drawn)
            add_slope(model, choices[random.below(static_cast<int>(choices.size()))], slope);
        adam.step(model, slope, first_rate * static_cast<float>(steps - step) / static_cast<float>(steps));
        if (step % 100 == 0) std::fprintf(stderr, "Step %d of %d\n", step, steps);
    }
    return model;
}

}  // namespace
}  // namespace gridpilot::minesweeper

int main(int argc, char** argv) {
    using namespace gridpilot::minesweeper;
    const int guesses = argc == 2 ? gridpilot::parse_int(argv[1]).value_or(0) : 0;
    if (guesses <= 0) {
        std::fputs("Say how many guesses to fit to, as in `fit_win_model 300000`.\n", stderr);
        return 2;
    }
    const WinModel model = fitted_further(fitted_win_model(), guesses);
    std::printf("// Printed by tests/bench/fit_win_model.cpp.\n");
    print_layer("first", model.first);
    print_layer("second", model.second);
    print_layer("last", model.last);
}
