#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "play/play_log.hpp"
#include "vision/board_reader.hpp"

// How the project's values look in JSON. This header is slow to compile: include it only from sources.
namespace gridpilot {

using Json = nlohmann::ordered_json;

void to_json(Json& json, const Point& point);
void to_json(Json& json, const Miss& miss);
void to_json(Json& json, const Plan& plan);

/// To three decimals, and a whole number with none.
Json rounded(double value);

/// Those of "left", "top", "right" and "bottom" that are set.
std::vector<std::string> side_names(const Sides& sides);

/// With a line feed. Broken UTF-8, as in a file's name, is replaced.
std::string json_line(const Json& json);

}  // namespace gridpilot
