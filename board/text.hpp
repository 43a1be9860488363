#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/point.hpp"

namespace gridpilot {

/// Equal but for the case of ASCII letters.
bool same_letters(std::string_view a, std::string_view b);

std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// A text file as people save it, as plain UTF-8 with "\n" line ends: drops a byte-order mark, converts
/// UTF-16, and turns CRLF and CR into LF.
std::string clean_text(std::string_view bytes);

std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as a decimal integer.
std::optional<int> parse_int(std::string_view text);

/// "30x16", as in flags and profiles.
std::optional<Size> parse_size(std::string_view text);
std::string to_text(Size size);

/// "[x, y]", as in messages.
std::string to_text(Point point);

/// Text from a file or a window title, made fit for a one-line message: no control characters, no broken
/// UTF-8.
std::string printable(std::string_view text);

}  // namespace gridpilot
