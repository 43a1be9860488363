#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "board/point.hpp"

namespace gridpilot {

/// Named for what they do: the input layer swaps them for a left-handed mouse.
enum class Button : std::uint8_t { primary, middle, secondary };

/// Pixels are relative to the top left of the game window's client area, as in its frames.
struct Click {
    Point pixel;
    Button button = Button::primary;
    bool shift = false;
    /// How long the button stays down, for a game that misses a click of no duration.
    std::chrono::milliseconds hold{0};

    friend bool operator==(const Click&, const Click&) = default;
};

struct Hover {
    Point pixel;

    friend bool operator==(const Hover&, const Hover&) = default;
};

/// A key by its meaning, whatever the keyboard layout.
struct Key {
    /// A lower-case letter, a digit, "F1" to "F12", "Up", "Down", "Left", "Right", "Return", "Escape",
    /// "Space" or "Tab".
    std::string name;
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
    /// How long it stays down, for a game that polls the keyboard.
    std::chrono::milliseconds hold{0};
    /// Its sender stops if it has no effect. Where the focus is unknown, any other key first takes it.
    bool is_watched = false;

    friend bool operator==(const Key&, const Key&) = default;
};

using Action = std::variant<Click, Hover, Key>;

/// Nothing for a key.
std::optional<Point> pixel_of(const Action& action);

/// "F2", "n", "Ctrl+R" and the like, in either letter case.
std::optional<Key> parse_key(std::string_view text);
std::string to_text(const Key& key);

}  // namespace gridpilot
