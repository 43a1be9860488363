#pragma once

#include <string_view>
#include <vector>

#include "profiles/profile.hpp"

namespace gridpilot {

/// The profiles compiled into the program, by name.
std::vector<Profile> built_in_profiles();

/// The user's own profiles, which win ties, then the built-in ones. A broken one is skipped with a warning.
std::vector<Profile> all_profiles(bool with_built_in = true);

/// A profile by name, or by the path of its folder or its profile.yaml. Throws a `bad_input` error.
Profile find_profile(std::string_view name_or_path);

}  // namespace gridpilot
