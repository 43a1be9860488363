#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/limits.hpp"
#include "platform/embedded.hpp"

namespace gridpilot {

constexpr std::string_view profile_file = "profile.yaml";

/// The files of profiles/skins/, a subfolder for each skin. The build generates the definition.
std::span<const EmbeddedFile> embedded_files();

/// Where one profile's files are.
struct ProfileSource {
    std::string name;
    std::filesystem::path folder;  ///< Empty for a built-in profile.
    std::string main_file{profile_file};

    /// Throws a `bad_input` error for a file that is missing, too long or not inside the folder.
    [[nodiscard]] std::string read(std::string_view file, std::size_t max_bytes) const;

    [[nodiscard]] std::string main_text() const { return read(main_file, limits::text_file_bytes); }

    /// How a message names one of its files.
    [[nodiscard]] std::string label_of(std::string_view file) const;
};

std::vector<ProfileSource> built_in_sources();

/// The folders under `user_profiles_dir()`, by name.
std::vector<ProfileSource> user_sources();

/// Takes a profile's folder or its YAML file.
ProfileSource source_at(const std::filesystem::path& path);

/// A name means the user's profile, then the built-in one, and only then a path.
ProfileSource find_source(std::string_view name_or_path);

}  // namespace gridpilot
