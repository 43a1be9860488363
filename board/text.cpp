#include "board/text.hpp"

#include <utf8.h>

namespace gridpilot {
namespace {

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
        units += static_cast<char16_t>(big_endian ? byte(i) << 8 | byte(i + 1) : byte(i + 1) << 8 | byte(i));
    // Unchecked, so that the parser names the line of a broken pair. Half a pair at the end would be overrun.
    while (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

}  // namespace

bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string without_figures(std::string title) {
    std::erase_if(title, [](char c) { return c >= '0' && c <= '9'; });
    return title;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string clean_text(std::string_view bytes) {
    std::string converted;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        converted = from_utf16(bytes, bytes.front() == '\xFE');
        bytes = converted;
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    return replaced(replaced(bytes, "\r\n", "\n"), "\r", "\n");
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<int> parse_int(std::string_view text) {
    return parse_number<int>(trimmed(text));
}

std::vector<int> parse_ints(std::string_view text, char separator) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, separator)) {
        const auto number = parse_int(part);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Size> parse_size(std::string_view text) {
    const std::vector<int> sides = parse_ints(lower_case(text), 'x');
    if (sides.size() != 2 || sides[0] < 1 || sides[1] < 1) return std::nullopt;
    return Size{sides[0], sides[1]};
}

std::string to_text(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::string to_text(Point point) {
    return std::string("[").append(std::to_string(point.x)) + ", " + std::to_string(point.y) + "]";
}

std::string printable(std::string_view text) {
    std::u32string codes = utf8::utf8to32(utf8::replace_invalid(std::string(text), U'?'));
    std::ranges::replace_if(codes, is_control, U'?');
    return utf8::utf32to8(codes);
}

std::string list_cells(const std::vector<Point>& cells) {
    constexpr std::size_t most_listed = 12;
    std::string text;
    for (std::size_t i = 0; i < std::min(cells.size(), most_listed); ++i) {
        if (i > 0) text += i + 1 == cells.size() ? " and " : ", ";
        text += to_text(cells[i]);
    }
    if (cells.size() > most_listed) text += " and " + std::to_string(cells.size() - most_listed) + " more";
    return text;
}

std::optional<Point> parse_point(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == '[' || c == ']' || c == ' '; });
    const std::vector<int> numbers = parse_ints(bare, ',');
    return numbers.size() == 2 ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) +
           (count == 1            ? ""
            : noun.ends_with('s') ? "es"
                                  : "s");
}

}  // namespace gridpilot
