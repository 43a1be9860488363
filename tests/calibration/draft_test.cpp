#include "calibration/draft.hpp"

#include "platform/files.hpp"
#include "tests/profiles/user_folder.hpp"

namespace gridpilot {
namespace {

using Drafts = UserFolder;

TEST_F(Drafts, ARevisionKeepsWhatTheLessonDidNotFindAndSetsTheOldFileAside) {
    const std::string text =
        "format: 1\ngame: minesweeper\nlooks: {covered: covered.png}\ncontrols: {restart: [{key: F2}]}\n"
        "rules: {flags_to_win: true, click_interval: 30, sizes: {9x9: 10}}\n";
    const std::filesystem::path folder = write("mine", text);
    Profile learnt;
    learnt.controls.restart = {Key{"n"}};
    learnt.minesweeper.sizes = {{{16, 16}, 40}};
    Draft draft(Game::minesweeper, folder);
    draft.revise(learnt);
    draft.save();

    const Profile saved = load_profile(folder);
    EXPECT_TRUE(saved.controls.restart == learnt.controls.restart);
    EXPECT_EQ(saved.minesweeper.flags_to_win, true);
    EXPECT_EQ(saved.minesweeper.click_interval.count(), 30);
    EXPECT_EQ(saved.minesweeper.sizes.size(), 2U);
    EXPECT_EQ(testing::contents_of(config_dir() / "set-aside/mine-1/profile.yaml"), text);
}

}  // namespace
}  // namespace gridpilot
