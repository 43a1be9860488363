// Plays a few seeded games with every strategy of both solvers and hashes their moves. A change that is meant
// only to be faster or tidier must leave the hash as it was.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "solver/minesweeper/simulator.hpp"
#include "solver/snake/simulator.hpp"

namespace gridpilot {
namespace {

class Signature {
public:
    void add(int games, const GamePlayer& player) {
        value_ = traced(value_, play_batch({.games = games}, [&] { return player; }).signature);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

void add_minesweeper(Signature& signature) {
    using minesweeper::simulated_player;
    for (const std::string& name : minesweeper::strategy_names()) {
        const auto strategy = minesweeper::strategy_named(name).value();
        for (const FirstClick rule : {FirstClick::safe, FirstClick::opening}) {
            signature.add(200,
                          simulated_player({9, 9}, {.mines = 10, .first_click = rule, .strategy = strategy}));
            signature.add(
                100, simulated_player({30, 16}, {.mines = 99, .first_click = rule, .strategy = strategy}));
        }
    }
    for (int effort = minesweeper::least_effort; effort <= minesweeper::most_effort; ++effort)
        signature.add(10, simulated_player({16, 16}, {.mines = 55, .effort = effort}));
}

void add_snake(Signature& signature) {
    using snake::Strategy;
    for (const Strategy strategy : {Strategy::best, Strategy::cycle, Strategy::shortcut, Strategy::flow}) {
        for (const Size size : {Size{10, 10}, Size{9, 7}}) {
            for (const SnakeRules rules :
                 {SnakeRules{}, SnakeRules{.growth = 3, .wrap = true, .tail_entry = true}})
                signature.add(3,
                              snake::simulated_player({.size = size, .rules = rules, .strategy = strategy}));
        }
    }
}

TEST(SolverSignature, IsAsPinned) {
    Signature signature;
    add_minesweeper(signature);
    add_snake(signature);
    EXPECT_EQ(fmt::format("{:016x}", signature.value()), "f6ea49b24a1aed56");
}

}  // namespace
}  // namespace gridpilot
