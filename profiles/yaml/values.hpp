#pragma once

#include <fmt/format.h>

#include <chrono>
#include <span>
#include <string>
#include <type_traits>

#include "board/action.hpp"
#include "board/point.hpp"
#include "profiles/look.hpp"
#include "profiles/yaml/node.hpp"

// How each plain type stands in a file. `read_value` throws a `Mistake` for a value that does not fit.
namespace gridpilot::yaml {

/// Bounds every number in a value, both ends included.
struct Range {
    double least = 0;
    double most = 1'000'000;
};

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
Node write_value(Sides value);
Node write_value(const Key& value);

/// Which of the words the node is.
std::size_t read_choice(const Node& node, const std::vector<std::string_view>& words);

/// The items of a list; any other value counts as a list of one.
std::span<const Node> items_of(const Node& node);

/// The entries of a map; a key with nothing under it has none.
const std::vector<Node>& entries_of(const Node& node);

}  // namespace gridpilot::yaml
