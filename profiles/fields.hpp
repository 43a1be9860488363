#pragma once

#include "profiles/profile.hpp"
#include "profiles/yaml/table.hpp"

namespace gridpilot {

/// The number in a profile's `format`. It changes only when an older program would misread a newer file.
constexpr int profile_format = 1;

/// Every top-level key but `format`, `game`, `extends` and `looks`, which need the files around them.
yaml::Fields settings_of(Profile& profile);

Game read_game(const yaml::Node& node);
Figure read_figure(const yaml::Node& node);
yaml::Node write_figure(const Figure& figure);

}  // namespace gridpilot
