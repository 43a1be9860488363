#include <algorithm>

#include "profiles/library.hpp"
#include "profiles/save.hpp"
#include "profiles/yaml/insert.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/paths.hpp"

void gridpilot::fuzz::try_input(std::string_view input) {
    static const ProfileSource folder = source_at(testing::source_dir() / "tests/profiles/format-1");
    const std::string text = clean_text(input);
    Profile profile = load_profile(folder, std::string(input));

    const yaml::Node root = yaml::parse(text);
    if (const yaml::Node* looks = root.find("looks"); looks != nullptr && !looks->items.empty()) {
        const std::string longer =
            yaml::with_items(text, {"looks", looks->items.back().key}, {yaml::scalar("covered.png")});
        require(load_profile(folder, longer).looks.size() == profile.looks.size() + 1,
                "any layout can be added to");
    }

    // Saved tiles would get names that the folder lacks.
    std::erase_if(profile.looks, [](const Look& look) { return !look.figure; });
    if (profile.looks.empty()) return;
    const std::string saved = profile_text(profile);
    try {
        require(profile_text(load_profile(folder, saved)) == saved, "a saved profile loads back the same");
    } catch (const Error& error) {
        require(false, error.what());
    }
}
