#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/controls.hpp"

// What flags tell calibration, where it cannot find out.
namespace gridpilot {

/// "120,35".
std::optional<Point> parse_pixel(std::string_view text);

/// A key's name or a button's pixel; nothing for anything else.
std::optional<Action> restart_action(const std::optional<std::string>& text);

/// From a key's name or a button's pixel; no steps for anything else.
Steps restart_steps(const std::optional<std::string>& text, const Geometry& geometry);

/// Throws a `bad_input` error if the board has no room for so many.
void check_mine_count(std::optional<int> mines, Size board);

}  // namespace gridpilot
