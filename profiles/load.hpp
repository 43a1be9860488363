#pragma once

#include <string>

#include "profiles/profile.hpp"
#include "profiles/source.hpp"

namespace gridpilot {

/// In a list of looks, stands for those that the extended profile has for that kind of cell.
constexpr std::string_view inherited_looks = "inherited";

/// Reads a profile, its tiles and those that it extends. Throws a `bad_input` error with the file and line.
Profile load_profile(const ProfileSource& source);

/// The same, as if its profile.yaml held this text.
Profile load_profile(const ProfileSource& source, const std::string& text);

}  // namespace gridpilot
