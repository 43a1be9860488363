#include "board/text.hpp"

#include <charconv>
#include <cstdint>

namespace gridpilot {
namespace {

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

void append_utf8(std::string& text, std::uint32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const std::uint32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
    text += static_cast<char>(lead | (code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) {
        const std::uint32_t first = static_cast<unsigned char>(bytes[i]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        std::uint32_t code = unit_at(i);
        if ((code & 0xFC00) == 0xD800 && i + 3 < bytes.size()) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(i) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return text;
}

/// The length of the well-formed, visible UTF-8 character that the text starts with, or 0.
std::size_t visible_character(std::string_view text) {
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    const int lead = byte(0);
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    // The second byte's range rules out control codes, overlong forms, surrogates and codes past Unicode.
    const int lowest = lead == 0xC2 || lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (byte(1) < lowest || byte(1) > highest) return 0;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 2; i < length; ++i) {
        if ((byte(i) & 0xC0) != 0x80) return 0;
    }
    return length;
}

}  // namespace

bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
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
    std::string text;
    text.reserve(bytes.size());
    char previous = 0;
    for (const char c : bytes) {
        if (c != '\n' || previous != '\r') text += c == '\r' ? '\n' : c;
        previous = c;
    }
    return text;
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

std::optional<Size> parse_size(std::string_view text) {
    const std::string lower = lower_case(text);
    const auto parts = split(lower, 'x');
    if (parts.size() != 2) return std::nullopt;
    const auto width = parse_int(parts[0]);
    const auto height = parse_int(parts[1]);
    if (!width || !height || *width < 1 || *height < 1) return std::nullopt;
    return Size{*width, *height};
}

std::string to_text(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::string to_text(Point point) {
    return std::string("[").append(std::to_string(point.x)) + ", " + std::to_string(point.y) + "]";
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = visible_character(text);
        shown += length > 0 ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return shown;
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
    const std::vector<std::string_view> parts = split(bare, ',');
    const auto x = parts.size() == 2 ? parse_int(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? parse_int(parts[1]) : std::nullopt;
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

}  // namespace gridpilot
