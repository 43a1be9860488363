#include "calibration/profile_names.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "board/text.hpp"
#include "platform/files.hpp"
#include "profiles/library.hpp"

namespace gridpilot {
namespace {

std::string profile_name_for(const WindowInfo& window) {
    constexpr std::size_t longest = 32;
    const std::string program = to_text(path_from(printable(window.class_name)).stem());
    std::string name = "my-";
    for (const char c : lower_case(is_browser(window) || program.empty() ? window.title : program)) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        if (name.size() < longest && (plain || name.back() != '-')) name += plain ? c : '-';
    }
    if (name == "my-") return "my-game";
    if (name.back() == '-') name.pop_back();
    return name;
}

}  // namespace

bool is_browser(const WindowInfo& window) {
    constexpr std::array parts{"chrom",     "firefox", "mozilla",   "navigator", "msedge",
                               "brave",     "vivaldi", "librewolf", "waterfox",  "epiphany",
                               "konqueror", "falkon",  "browser",   "ieframe"};
    // These are also parts of other names: "hedgewars", "frozen-bubble".
    constexpr std::array words{"edge", "opera", "zen"};
    std::string names = lower_case(window.class_name + " " + window.program);
    std::ranges::replace_if(
        names, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    const auto is_part = [&](const char* part) { return names.find(part) != std::string::npos; };
    const auto is_word = [&](const char* word) { return std::ranges::count(split(names, ' '), word) > 0; };
    return std::ranges::any_of(parts, is_part) || std::ranges::any_of(words, is_word);
}

std::string free_name_for(const WindowInfo& window, const std::function<bool(const Profile&)>& is_same_game) {
    const std::string plain = profile_name_for(window);
    const std::vector<Profile> own = all_profiles(false);
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? plain : fmt::format("{}-{}", plain, number);
        std::error_code ignored;
        if (!std::filesystem::exists(user_profiles_dir() / name, ignored)) return name;
        const auto namesake = std::ranges::find(own, name, &Profile::name);
        if (namesake != own.end() && is_same_game(*namesake)) return name;
    }
}

}  // namespace gridpilot
