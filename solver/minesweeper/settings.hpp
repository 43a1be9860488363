#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/point.hpp"
#include "board/rules.hpp"
#include "board/text.hpp"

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

inline constexpr std::array<std::string_view, 3> strategy_words{"best", "chains", "safest"};

inline std::string_view name_of(Strategy strategy) {
    return strategy_words.at(static_cast<std::size_t>(strategy));
}

inline std::optional<Strategy> strategy_named(std::string_view name) {
    return enum_named<Strategy>(strategy_words, name);
}

/// The default first.
inline std::vector<std::string> strategy_names() {
    return {strategy_words.begin(), strategy_words.end()};
}

inline std::optional<FirstClick> first_click_named(std::string_view name) {
    return enum_named<FirstClick>(first_click_words, name);
}

}  // namespace gridpilot::minesweeper
