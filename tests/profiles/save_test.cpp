#include "profiles/save.hpp"

#include <opencv2/core.hpp>

#include "tests/profiles/user_folder.hpp"

namespace gridpilot {
namespace {

using Save = UserFolder;
using testing::contents_of;
using ::testing::HasSubstr;

/// One new tile each for `covered` and `1`.
Profile two_new_looks() {
    const cv::Mat tile(4, 4, CV_8UC4, cv::Scalar(1, 2, 3, 255));
    return {.looks = {{.cell = Cell::covered, .tile = tile}, {.cell = Cell::one, .tile = tile}}};
}

TEST_F(Save, WritesAShortFileThatLoadsBackTheSame) {
    const Profile grey = find_profile("grey");
    save_profile(grey, scratch.path() / "new/copy/");
    const Profile copy = load_profile(scratch.path() / "new/copy");
    EXPECT_EQ(profile_text(copy), profile_text(grey));
    EXPECT_EQ(cv::norm(copy.looks.at(0).tile, grey.looks.at(0).tile), 0);
    EXPECT_THAT(profile_text(copy), HasSubstr("\nlooks:\n  covered: covered.png\n  0: {face: \"#c0c0c0\", "));
    EXPECT_EQ(profile_text(two_new_looks()),
              "format: 1\ngame: minesweeper\nlooks:\n  covered: covered.png\n  1: 1.png\n");
}

TEST_F(Save, EveryBuiltInProfileSurvivesSavingAndExport) {
    for (const Profile& profile : built_in_profiles()) {
        save_profile(profile, scratch.path() / "saved" / profile.name);
        export_profile(profile.name, scratch.path() / "exported" / profile.name);
        for (const char* way : {"saved", "exported"})
            EXPECT_EQ(profile_text(load_profile(scratch.path() / way / profile.name)), profile_text(profile));
    }
}

TEST_F(Save, KeepsWhatPlayingHasLearnt) {
    using namespace std::chrono_literals;
    Profile learnt = two_new_looks();
    learnt.region = {{10, 20}, {300, 200}, Size{9, 6}};
    learnt.controls.message = {Key{"Escape"}};
    learnt.controls.click_hold = 100ms;
    learnt.minesweeper.shift_flags = true;
    save_profile(learnt, scratch.path() / "learnt");
    const Profile loaded = load_profile(scratch.path() / "learnt");
    EXPECT_EQ(loaded.region.value().at.y, 20);
    EXPECT_EQ(loaded.region.value().board, (Size{9, 6}));
    EXPECT_TRUE(loaded.controls.message == learnt.controls.message);
    EXPECT_EQ(loaded.controls.click_hold, 100ms);
    EXPECT_TRUE(loaded.minesweeper.shift_flags);
}

TEST_F(Save, NeverOverwrites) {
    const auto folder = user_profiles_dir() / "grey";
    EXPECT_THROW(save_profile(two_new_looks(), folder), Error);
    EXPECT_EQ(contents_of(folder / "profile.yaml"), contents_of(format_1_sample() / "profile.yaml"));
}

TEST_F(Save, AddingLooksKeepsTheUsersTextInEveryLayout) {
    const std::vector<std::pair<std::string, std::string>> edits{
        {"looks:\n  covered: covered.png  # mine\n\n# last\ninset: 0.1\n",
         "looks:\n  covered:\n    - covered.png  # mine\n    - covered-2.png\n  1: [1.png]\n\n# last\ninset: "
         "0.1\n"},
        {"looks:\n    '#': [covered.png]  # [a]\n    1:\n    - covered.png\n",
         "looks:\n    '#': [covered.png, covered-2.png]  # [a]\n    1:\n    - covered.png\n    - 1.png\n"},
        {"looks:\n  covered:  # grey\n    face: c0c0c0\n    ink: 000000\n",
         "looks:\n  covered:  # grey\n    - face: c0c0c0\n      ink: 000000\n    - covered-2.png\n  1: "
         "[1.png]\n"},
        {"extends: grey\n",
         "extends: grey\nlooks:\n  covered: [inherited, covered-2.png]\n  1: [inherited, 1.png]\n"},
    };
    const std::string top = "format: 1\ngame: minesweeper\n";
    int number = 0;
    for (const auto& [before, after] : edits) {
        const auto folder = write(std::to_string(++number), top + before);
        add_to_profile(folder, two_new_looks());
        add_to_profile(folder, two_new_looks());
        EXPECT_EQ(contents_of(folder / "profile.yaml"), top + after);
    }
}

TEST_F(Save, ALayoutThatCannotBeEditedIsKeptAsAComment) {
    const std::string line = "{format: 1, game: minesweeper, looks: {covered: covered.png}}  # mine\r\n";
    const auto folder = write("mine", line);
    add_to_profile(folder, two_new_looks());
    EXPECT_EQ(load_profile(folder).looks.size(), 3U);
    EXPECT_THAT(contents_of(folder / "profile.yaml"), HasSubstr("\r\n# " + line));
}

TEST_F(Save, AddingFillsInOnlyTheSettingsThatAreUnset) {
    const auto folder =
        write("mine", "format: 1\ngame: minesweeper\ninset: 0\nlooks: {covered: covered.png}\n");
    add_to_profile(folder, {.inset = 0.2, .controls = {.restart = {Key{"F2"}}}});
    EXPECT_EQ(load_profile(folder).inset, 0);
    EXPECT_EQ(load_profile(folder).controls.restart.size(), 1U);
}

TEST_F(Save, AFailedAdditionLeavesTheFolderAsItWas) {
    const auto folder = user_profiles_dir() / "grey";
    Profile additions = two_new_looks();
    additions.looks.back().tile = cv::Mat::zeros(1, 1, CV_8UC4);
    EXPECT_THROW(add_to_profile(folder, additions), Error);
    EXPECT_THROW(add_to_profile(folder, {.game = Game::snake}), Error);
    EXPECT_EQ(contents_of(folder / "profile.yaml"), contents_of(format_1_sample() / "profile.yaml"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 2);
}

}  // namespace
}  // namespace gridpilot
