#pragma once

#include <map>
#include <string>

#include "profiles/profile.hpp"
#include "profiles/yaml/node.hpp"

// A profile as YAML values and tile files, for a new folder or for one that is added to.
namespace gridpilot {

/// Contents by file name.
using FileSet = std::map<std::string, std::string>;

/// The top-level settings that differ from their defaults.
yaml::Node write_settings(Profile profile);

/// A list of looks under each kind of cell. Tiles go into `files`, under names that are free in `folder`.
yaml::Node write_looks(const Profile& profile, const std::filesystem::path& folder, FileSet& files);

}  // namespace gridpilot
