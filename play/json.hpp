#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "vision/board_reader.hpp"

namespace gridpilot {

// How the project's values look in JSON.

using Json = nlohmann::ordered_json;

void to_json(Json& json, const Point& point);
void from_json(const Json& json, Point& point);
void to_json(Json& json, const Miss& miss);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// To three decimals, and a whole number with none.
Json rounded(double value);

/// Those of "left", "top", "right" and "bottom" that are set.
std::vector<std::string> side_names(const Sides& sides);

/// With a line feed. Broken UTF-8, as in a file's name, is replaced.
std::string json_line(const Json& json);

/// The value of a field that may be absent, in an object that is known to be well formed.
template <typename Value>
std::optional<Value> value_at(const Json& object, const char* name) {
    return object.contains(name) ? std::optional(object[name].get<Value>()) : std::nullopt;
}

}  // namespace gridpilot
