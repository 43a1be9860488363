#pragma once

#include <filesystem>
#include <string>

#include "profiles/profile.hpp"

// Failures are `bad_input` errors, and leave what was there before as it was.
namespace gridpilot {

/// The profile.yaml that `save_profile` would write. Values at their defaults are left out.
std::string profile_text(const Profile& profile);

/// Writes a profile that stands alone into a folder that is new or empty. It appears whole or not at all.
/// Tiles are named after their kind of cell.
void save_profile(const Profile& profile, const std::filesystem::path& folder);

/// Copies the files of a profile, by name or path, as they are: comments and `extends` included.
void export_profile(std::string_view name_or_path, const std::filesystem::path& folder);

/// Adds to a saved profile the looks of `additions` that it lacks, and the top-level settings that it leaves
/// at their defaults. The rest of its profile.yaml, comments included, stays as the user wrote it.
void add_to_profile(const std::filesystem::path& folder, const Profile& additions);

}  // namespace gridpilot
