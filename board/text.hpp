#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// Equal but for the case of ASCII letters.
bool same_letters(std::string_view a, std::string_view b);

std::string lower_case(std::string_view text);

/// A window's title may hold a score or a clock.
std::string without_figures(std::string title);

/// The value of an enum whose `words` are in its order, by its word in either letter case.
template <typename Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> words, std::string_view name) {
    const auto word = std::ranges::find(words, lower_case(name));
    return word == words.end() ? std::nullopt : std::optional(static_cast<Enum>(word - words.begin()));
}

std::string_view trimmed(std::string_view text);

/// A text file as people save it, as plain UTF-8 with "\n" line ends: drops a byte-order mark, converts
/// UTF-16, and turns CRLF and CR into LF.
std::string clean_text(std::string_view bytes);

/// With every `from` in it turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Text that is pasted from a web page has them, and they look like any other space.
constexpr std::string_view no_break_space = "\xC2\xA0";

std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as a number. An integer may be given a base.
template <typename Number, typename... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
    Number number{};
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// The same for a decimal integer, which may have blanks round it.
std::optional<int> parse_int(std::string_view text);

/// Integers with a separator between them; empty if any part is not one.
std::vector<int> parse_ints(std::string_view text, char separator);

/// "30x16", as in flags and profiles.
std::optional<Size> parse_size(std::string_view text);
std::string to_text(Size size);

/// "[x, y]", as in messages.
std::string to_text(Point point);

/// Text from a file or a window title, made fit for a one-line message: no control characters, no broken
/// UTF-8.
std::string printable(std::string_view text);

/// "[1, 2], [3, 4] and 7 more".
std::string list_cells(const std::vector<Point>& cells);

/// "4,7", or "[4, 7]" as messages print it.
std::optional<Point> parse_point(std::string_view text);

/// "1 click", "2 guesses".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace gridpilot
