#pragma once

#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "profiles/yaml/values.hpp"

// A struct is described once, by a table of its fields; loading, saving and suggestions all follow from that.
// These are found by argument-dependent lookup, so they stand in their type's namespace:
//
//     Fields fields_of(Struct&)              its table
//     Words words_of(Enum)                   its values' names, in the enum's order
//     std::string problem_with(const Struct&)   optional: what is wrong with it as a whole, or ""
namespace gridpilot::yaml {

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
