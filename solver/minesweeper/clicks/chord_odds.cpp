#include "solver/minesweeper/clicks/chord_odds.hpp"

#include <cmath>

#include "solver/minesweeper/known_board.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr int settling_rounds = 3;
constexpr float highest_chance = 0.98F;  // So that a cell's share can be divided out again.
constexpr float step_size = 0.7F;        // Whole steps would oscillate between rivals.

/// From 0 to 1. Unlike `exp`, a square root is the same on every platform.
float smooth_step(float x) {
    return 0.5F + 0.5F * x / std::sqrt(1 + x * x);
}

}  // namespace

ChordOdds::ChordOdds(const ClickBoard& board, const std::vector<int>& safe, const ChordOddsWeights& weights,
                     bool chords)
    : board_(board), weights_(weights), odds_(board.index_count()), is_centre_(board.index_count()) {
    std::vector<std::uint8_t> is_near(board.index_count());
    for (const int cell : safe)
        board.for_each_within(cell, ClickBoard::reach, [&](int near, int) { is_near[near] = 1; });
    std::vector<int> closed;
    std::vector<int> centres;
    for (int cell = 0; cell < board.index_count(); ++cell) {
        const ClickState state = board.state(cell);
        if (state == ClickState::absent) continue;
        const bool is_mine = state == ClickState::mine || state == ClickState::flagged;
        if (state != ClickState::open) {
            odds_[cell].risk =
                is_near[cell] != 0 || is_mine ? board.risk(cell) : static_cast<float>(usual_density);
            odds_[cell].worth = state == ClickState::mine ? -1 : 0;
        }
        if (is_near[cell] == 0 || is_mine) continue;
        if (state != ClickState::open) closed.push_back(cell);
        if (chords && board.around(cell, ClickState::safe) + board.around(cell, ClickState::undecided) >= 2) {
            centres.push_back(cell);
            is_centre_[cell] = 1;
        }
    }
    rate_cells(closed);
    for (int round = 0; round < settling_rounds; ++round) {
        for (const int centre : centres) settle(centre);
    }
}

void ChordOdds::rate_cells(const std::vector<int>& cells) {
    for (const int cell : cells) {
        float zero = 1 - odds_[cell].risk;
        for (const int step : board_.steps()) zero *= 1 - odds_[cell + step].risk;
        odds_[cell].zero = zero;
    }
    for (const int cell : cells) {
        Odds& odds = odds_[cell];
        float unreached = 1;
        for (const int step : board_.steps()) unreached *= 1 - odds_[cell + step].zero;
        odds.border = 1 - unreached;
        const float if_safe = (board_.state(cell) == ClickState::safe ? 1 : weights_.unproved) *
                              (1 - odds.border * (1 - weights_.zero * odds.zero));
        odds.worth = (1 - odds.risk) * if_safe - odds.risk;
    }
}

void ChordOdds::settle(int centre) {
    Odds& odds = odds_[centre];
    const float unchorded = 1 - odds.chorded;
    float gain = 0;
    for (const int step : board_.steps()) gain += odds_[centre + step].alone * odds_[centre + step].worth;
    odds.saving = gain / unchorded - 1;

    const ClickState state = board_.state(centre);
    const auto undecided = static_cast<float>(board_.around(centre, ClickState::undecided));
    const float bias = state == ClickState::undecided ? weights_.undecided
                       : state == ClickState::safe    ? weights_.safe + weights_.clicked * odds.alone
                                                      : weights_.open;
    const float appeal = smooth_step((odds.saving + bias + weights_.per_undecided * undecided) *
                                     weights_.sharpness / (1 + std::abs(weights_.blur) * undecided));
    odds.chorded += step_size * (highest_chance * (1 - odds.risk) * (1 - odds.zero) * appeal - odds.chorded);
    const float change = (1 - odds.chorded) / unchorded;
    for (const int step : board_.steps()) odds_[centre + step].alone *= change;
}

void ChordOdds::settle_near(int cell) {
    board_.for_each_within(cell, ClickBoard::reach, [this](int near, int) {
        if (is_centre_[near] != 0) settle(near);
    });
}

}  // namespace gridpilot::minesweeper
