#include "solver/minesweeper/settings.hpp"

#include <algorithm>
#include <array>

#include "board/text.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::array<std::string_view, 3> strategy_words{"best", "chains", "safest"};

}  // namespace

std::string_view name_of(Strategy strategy) {
    return strategy_words[static_cast<std::size_t>(strategy)];
}

std::optional<Strategy> strategy_named(std::string_view name) {
    for (std::size_t index = 0; index < strategy_words.size(); ++index) {
        if (same_letters(name, strategy_words[index])) return static_cast<Strategy>(index);
    }
    return std::nullopt;
}

std::optional<FirstClick> first_click_named(std::string_view name) {
    const auto word = std::ranges::find(first_click_words, name);
    if (word == first_click_words.end()) return std::nullopt;
    return static_cast<FirstClick>(word - first_click_words.begin());
}

std::vector<std::string> strategy_names() {
    return {strategy_words.begin(), strategy_words.end()};
}

}  // namespace gridpilot::minesweeper
