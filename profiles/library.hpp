#pragma once

#include <string_view>
#include <vector>

#include "profiles/profile.hpp"
#include "profiles/source.hpp"

namespace gridpilot {

/// The profiles compiled into the program, by name.
std::vector<Profile> built_in_profiles();

/// The user's own profiles, which win ties, then the built-in ones. A broken one is skipped with a warning.
std::vector<Profile> all_profiles(bool with_built_in = true);

/// A profile by name, or by the path of its folder or its profile.yaml. Throws a `bad_input` error.
Profile find_profile(std::string_view name_or_path);

/// A profile by the path of its folder or its profile.yaml, whatever it is called. Throws a `bad_input`
/// error.
Profile load_profile(const std::filesystem::path& path);

/// In a list of looks, stands for those that the extended profile has for that kind of cell.
constexpr std::string_view inherited_looks = "inherited";

/// Reads a profile, its tiles and those that it extends. Throws a `bad_input` error with the file and line.
Profile load_profile(const ProfileSource& source);

/// The same, as if its profile.yaml held this text.
Profile load_profile(const ProfileSource& source, const std::string& text);

/// Where the user's own profiles are, each in a folder of its name. It may not exist yet.
std::filesystem::path user_profiles_dir();

/// Whether the text could be the name of a folder in there, on any platform.
bool is_profile_name(std::string_view text);

}  // namespace gridpilot
