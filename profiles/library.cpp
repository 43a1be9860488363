#include "profiles/library.hpp"

#include <spdlog/spdlog.h>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "profiles/yaml/node.hpp"

namespace gridpilot {
namespace {

std::vector<Profile> load_all_that_work(const std::vector<ProfileSource>& sources) {
    std::vector<Profile> profiles;
    for (const ProfileSource& source : sources) {
        try {
            profiles.push_back(load_profile(source));
        } catch (const Error& error) {
            spdlog::warn("Skipping the profile {}: {}", printable(source.name), error.what());
        }
    }
    return profiles;
}

}  // namespace

std::vector<Profile> built_in_profiles() {
    static const std::vector<Profile> profiles = load_all_that_work(built_in_sources());
    return profiles;
}

std::vector<Profile> all_profiles(bool with_built_in) {
    std::vector<Profile> profiles = load_all_that_work(user_sources());
    if (with_built_in) std::ranges::move(built_in_profiles(), std::back_inserter(profiles));
    return profiles;
}

ProfileSource find_source(std::string_view name_or_path) {
    if (!is_profile_name(name_or_path)) return source_at(path_from(name_or_path));
    std::vector<ProfileSource> known = user_sources();
    std::ranges::move(built_in_sources(), std::back_inserter(known));
    std::vector<std::string_view> names;
    for (const ProfileSource& source : known) {
        if (same_letters(source.name, name_or_path)) return source;
        names.push_back(source.name);
    }
    std::error_code absent;
    if (std::filesystem::exists(path_from(name_or_path), absent)) return source_at(path_from(name_or_path));
    const std::string advice = yaml::suggestion(name_or_path, names);
    throw Error(ExitCode::bad_input,
                fmt::format("There is no profile or folder called {}; {}{}", yaml::in_ticks(name_or_path),
                            advice, advice.ends_with('?') ? "" : "."));
}

Profile find_profile(std::string_view name_or_path) {
    return load_profile(find_source(name_or_path));
}

Profile load_profile(const std::filesystem::path& path) {
    return load_profile(source_at(path));
}

std::filesystem::path user_profiles_dir() {
    return config_dir() / "profiles";
}

bool is_profile_name(std::string_view text) {
    constexpr std::size_t longest_name = 100;
    return !text.empty() && text.size() <= longest_name && text == printable(trimmed(text)) &&
           !text.starts_with('.') && text.find_first_of("/\\:*?\"<>|") == std::string_view::npos;
}

}  // namespace gridpilot
