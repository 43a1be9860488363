#pragma once

#include <optional>
#include <string_view>

#include "vision/learn/button_reader.hpp"

namespace gridpilot {

/// What a button with these words does, if it is one of interest. They are in `word_symbols`. A long phrase
/// that was not `sure` may have a letter wrong.
std::optional<ButtonLabel> label_of_phrase(std::string_view phrase, bool sure);

}  // namespace gridpilot
