#pragma once

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "board/action.hpp"
#include "profiles/look.hpp"
#include "profiles/yaml/node.hpp"

// A struct is described once, by a table of its fields; loading, saving and suggestions all follow from that.
// These are found by argument-dependent lookup, so they stand in their type's namespace:
//
//     Fields fields_of(Struct&)              its table
//     Words words_of(Enum)                   its values' names, in the enum's order
//     std::string problem_with(const Struct&)   optional: what is wrong with it as a whole, or ""
namespace gridpilot::yaml {

/// Bounds every number in a value, both ends included.
struct Range {
    double least = 0;
    double most = 1'000'000;
};

// How each plain type stands in a file. `read_value` throws a `Mistake` for a value that does not fit.
void read_value(const Node& node, bool& value, Range range);
void read_value(const Node& node, int& value, Range range);
void read_value(const Node& node, double& value, Range range);
void read_value(const Node& node, std::chrono::milliseconds& value, Range range);
void read_value(const Node& node, std::string& value, Range range);
void read_value(const Node& node, Colour& value, Range range);     ///< "#c0c0c0"
void read_value(const Node& node, RealPoint& value, Range range);  ///< [0.5, 0]
void read_value(const Node& node, Size& value, Range range);       ///< 30x16
void read_value(const Node& node, Sides& value, Range range);      ///< [left, top]
void read_value(const Node& node, Key& value, Range range);        ///< Ctrl+N

/// A number or a bool.
template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, bool> = true>
Node write_value(Number value) {
    return scalar(fmt::format("{}", value));
}

Node write_value(std::chrono::milliseconds value);
Node write_value(const std::string& value);
Node write_value(Colour value);
Node write_value(RealPoint value);
Node write_value(Size value);
Node write_value(Sides value);
Node write_value(const Key& value);

/// Which of the words the node is.
std::size_t read_choice(const Node& node, const std::vector<std::string_view>& words);

/// The items of a list; any other value counts as a list of one.
std::span<const Node> items_of(const Node& node);

/// The entries of a map; a key with nothing under it has none.
const std::vector<Node>& entries_of(const Node& node);

/// A key, tied to the member that holds its value.
struct Field {
    template <typename Value>
    Field(std::string_view name, Value& member, Range range = {});

    std::string_view key;
    std::function<void(const Node&)> read;
    std::function<Node()> write;
    bool needed = false;
};

using Fields = std::vector<Field>;
using Words = std::vector<std::string_view>;

/// A field that a file must give, and that is saved even at its default.
Field required(Field field);

/// Members whose keys are absent keep their values, which is how one profile extends another.
void read_fields(const Node& node, const Fields& fields);

/// Leaves out what equals the same row of `defaults`.
Node write_fields(const Fields& fields, const Fields& defaults);

template <typename Value>
concept Tabled = requires(Value& value) {
    fields_of(value);
};

template <Tabled Struct>
void read_value(const Node& node, Struct& value, Range /*range*/) {
    read_fields(node, fields_of(value));
    if constexpr (requires { problem_with(value); }) {
        if (const std::string problem = problem_with(value); !problem.empty())
            throw Mistake(node.line, problem);
    }
}

template <Tabled Struct>
Node write_value(Struct value) {
    Struct defaults{};
    return write_fields(fields_of(value), fields_of(defaults));
}

template <typename Enum, std::enable_if_t<std::is_enum_v<Enum>, bool> = true>
void read_value(const Node& node, Enum& value, Range /*range*/) {
    value = static_cast<Enum>(read_choice(node, words_of(value)));
}

template <typename Enum, std::enable_if_t<std::is_enum_v<Enum>, bool> = true>
Node write_value(Enum value) {
    return scalar(std::string(words_of(value).at(static_cast<std::size_t>(value))));
}

template <typename Item>
void read_value(const Node& node, std::vector<Item>& values, Range range) {
    values.clear();
    for (const Node& item : items_of(node)) read_value(item, values.emplace_back(), range);
}

template <typename Item>
Node write_value(const std::vector<Item>& values) {
    Node written = list();
    for (const Item& value : values) written.items.push_back(write_value(value));
    return written;
}

/// The word `none` takes away an inherited value.
template <typename Value>
void read_value(const Node& node, std::optional<Value>& value, Range range) {
    if (folded(node.text) == "none") {
        value.reset();
    } else {
        read_value(node, value ? *value : value.emplace(), range);
    }
}

template <typename Value>
Node write_value(const std::optional<Value>& value) {
    return value ? write_value(*value) : scalar("none");
}

template <typename Value>
Field::Field(std::string_view name, Value& member, Range range)
    : key(name),
      read([&member, range](const Node& node) { read_value(node, member, range); }),
      write([&member] { return write_value(member); }) {}

}  // namespace gridpilot::yaml
