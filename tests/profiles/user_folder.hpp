#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "board/error.hpp"
#include "profiles/library.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot {

inline std::filesystem::path format_1_sample() {
    return testing::source_dir() / "tests/profiles/format-1";
}

/// Gives the test a folder of the user's own profiles, holding the sample as `grey`.
class UserFolder : public ::testing::Test {
protected:
    UserFolder() {
        setenv("XDG_CONFIG_HOME", scratch.path().c_str(), 1);
        std::filesystem::create_directories(user_profiles_dir());
        std::filesystem::copy(format_1_sample(), user_profiles_dir() / "grey");
    }

    /// A profile with this text and a tile called covered.png.
    std::filesystem::path write(const std::string& name, const std::string& text) const {
        scratch.write(user_profiles_dir() / name / "covered.png",
                      testing::contents_of(format_1_sample() / "covered.png"));
        return scratch.write(user_profiles_dir() / name / "profile.yaml", text).parent_path();
    }

    /// The message that a profile with this text is refused with.
    std::string refusal_of(const std::string& text) const {
        try {
            load_profile(write("mine", text));
        } catch (const Error& error) {
            EXPECT_EQ(error.code(), ExitCode::bad_input);
            return error.what();
        }
        return "it was accepted";
    }

    testing::ScratchDir scratch;
};

}  // namespace gridpilot
