#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profiles/yaml/node.hpp"

// The phrases that messages about a profile are made of.
namespace gridpilot::yaml {

/// The user's text in backticks, cut to a length that fits a sentence.
std::string in_ticks(std::string_view text);

/// "did you mean `looks`?" if one of the choices is a slip away from the word, otherwise "use one of ...".
std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices);

Mistake unknown_key(const Node& entry, const std::vector<std::string_view>& keys);

/// "`width` takes a number from 0 to 1, not `wide`".
Mistake unfit(const Node& node, std::string_view expected);

}  // namespace gridpilot::yaml
