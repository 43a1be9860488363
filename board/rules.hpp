#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridpilot {

/// What a Minesweeper promises about the first cell opened.
enum class FirstClick : std::uint8_t {
    any,      ///< Nothing.
    safe,     ///< It is no mine.
    opening,  ///< It is a zero.
};

/// Its words in flags and files, in order.
inline constexpr std::array<std::string_view, 3> first_click_words{"any", "safe", "opening"};

/// The rules that decide where a snake may go.
struct SnakeRules {
    int growth = 1;           ///< Cells gained per meal.
    bool wrap = false;        ///< The edges lead to the opposite side.
    bool tail_entry = false;  ///< The head may enter the cell that the tail is leaving.

    friend bool operator==(const SnakeRules&, const SnakeRules&) = default;
};

}  // namespace gridpilot
