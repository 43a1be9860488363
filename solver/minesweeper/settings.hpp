#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/point.hpp"
#include "board/rules.hpp"

namespace gridpilot::minesweeper {

enum class Strategy : std::uint8_t {
    best,    ///< Guesses the cell most likely to win the game.
    chains,  ///< Compares sets of cells, and guesses the lowest ratio of mines to cells.
    safest,  ///< Guesses the cell least likely to be a mine.
};

constexpr int least_effort = 1;
constexpr int default_effort = 2;
constexpr int most_effort = 4;

/// What a player knows of a game beyond its board, and how hard to think about it.
struct Settings {
    std::optional<int> mines;  ///< On the whole board, flagged ones included.
    FirstClick first_click = FirstClick::safe;
    Strategy strategy = Strategy::best;
    int effort = default_effort;   ///< How far `best` searches. Work is counted, never timed.
    bool trust_flags = false;      ///< Otherwise a flag is one more covered cell.
    bool unknown_is_open = false;  ///< An `unknown` cell is no mine: only its number is unread.
    /// Where the board may go on, unseen. No proof rests on whether it does, and `mines` is not used.
    Sides open_edges;
    std::uint64_t seed = 0;  ///< Breaks ties for `chains`; the other strategies need no chance.

    friend bool operator==(const Settings&, const Settings&) = default;
};

std::string_view name_of(Strategy strategy);

/// In either letter case.
std::optional<Strategy> strategy_named(std::string_view name);

/// "safe", "opening" or "any".
std::optional<FirstClick> first_click_named(std::string_view name);

/// The default first.
std::vector<std::string> strategy_names();

}  // namespace gridpilot::minesweeper
