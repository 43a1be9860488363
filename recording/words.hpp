#pragma once

#include <array>
#include <span>
#include <string_view>

// The log's words for the values of enums, each list in its enum's order.
namespace gridpilot::recording {

inline constexpr std::array<std::string_view, 5> delivery_words{"sent", "moved", "hidden", "covered",
                                                                "unfocused"};
inline constexpr std::array<std::string_view, 3> button_words{"primary", "middle", "secondary"};
inline constexpr std::array<std::string_view, 3> outcome_words{"won", "lost", "stopped"};

template <typename Enum>
std::string_view word_for(Enum value, std::span<const std::string_view> words) {
    return words[static_cast<std::size_t>(value)];
}

}  // namespace gridpilot::recording
