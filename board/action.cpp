#include "board/action.hpp"

#include <array>

#include "board/text.hpp"

namespace gridpilot {
namespace {

std::optional<std::string> key_name(std::string_view text) {
    const std::string lower = lower_case(text);
    if (lower.size() == 1 && lower.find_first_of("abcdefghijklmnopqrstuvwxyz0123456789") == 0) return lower;
    if (lower == "enter") return "Return";
    if (lower == "esc") return "Escape";
    constexpr std::array names{"Up",  "Down", "Left", "Right", "Return", "Escape", "Space",
                               "Tab", "F1",   "F2",   "F3",    "F4",     "F5",     "F6",
                               "F7",  "F8",   "F9",   "F10",   "F11",    "F12"};
    for (const char* name : names) {
        if (same_letters(text, name)) return name;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Key> parse_key(std::string_view text) {
    auto parts = split(text, '+');
    const auto name = key_name(trimmed(parts.back()));
    if (!name) return std::nullopt;
    parts.pop_back();
    Key key{*name};
    for (const std::string_view part : parts) {
        const std::string modifier = lower_case(trimmed(part));
        if (modifier == "ctrl" || modifier == "control") {
            key.ctrl = true;
        } else if (modifier == "shift") {
            key.shift = true;
        } else if (modifier == "alt") {
            key.alt = true;
        } else {
            return std::nullopt;
        }
    }
    return key;
}

std::string to_text(const Key& key) {
    return std::string(key.ctrl ? "Ctrl+" : "") + (key.shift ? "Shift+" : "") + (key.alt ? "Alt+" : "") +
           key.name;
}

std::optional<Point> pixel_of(const Action& action) {
    if (const auto* click = std::get_if<Click>(&action)) return click->pixel;
    if (const auto* hover = std::get_if<Hover>(&action)) return hover->pixel;
    return std::nullopt;
}

}  // namespace gridpilot
