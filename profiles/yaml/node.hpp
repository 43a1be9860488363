#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gridpilot::yaml {

/// A YAML value with its aliases written out, and the place that it came from.
struct Node {
    enum class Kind : std::uint8_t { nothing, scalar, list, map };

    Kind kind = Kind::nothing;
    std::string text;         ///< Of a scalar.
    std::vector<Node> items;  ///< Of a list or a map, in the file's order.
    std::string key;          ///< What it stands under: an item of a list has the list's key.
    int line = 0;             ///< From 1. In a map, its key's line.
    int column = 0;           ///< From 0.
    bool quoted = false;      ///< A scalar to be written in quotes.
    bool flow = false;        ///< A list or map written in brackets.

    /// The entry of a map, or null.
    [[nodiscard]] const Node* find(std::string_view wanted) const;

    void add(std::string_view entry_key, Node value);
};

Node scalar(std::string text);
Node list(std::vector<Node> items = {});
Node map();

/// Keys and named values match in any letter case, and with "-" for "_".
std::string folded(std::string_view word);

/// Equal in content, wherever and however they were written.
bool same_value(const Node& a, const Node& b);

/// What is wrong on one line of a file, and what to try. Whoever opened the file adds its name.
struct Mistake : std::runtime_error {
    Mistake(int line_number, const std::string& words) : std::runtime_error(words), line(line_number) {}
    int line;
};

/// Throws a `Mistake` for bad syntax, a repeated key, and more nesting or aliases than a profile needs.
Node parse(const std::string& text);

/// Short values go on one line, and longer ones get a line for each part.
std::string emit(const Node& node);

/// All on one line.
std::string emit_flow(const Node& node);

// The phrases that messages about a profile are made of.

/// The user's text in backticks, cut to a length that fits a sentence.
std::string in_ticks(std::string_view text);

/// "did you mean `looks`?" if one of the choices is a slip away from the word, otherwise "use one of ...".
std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices);

Mistake unknown_key(const Node& entry, const std::vector<std::string_view>& keys);

/// "`width` takes a number from 0 to 1, not `wide`".
Mistake unfit(const Node& node, std::string_view expected);

}  // namespace gridpilot::yaml
