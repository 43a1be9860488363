#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

TEST(ProfilesCommand, ListsTheUsersOwnFirstAndWarnsOfABrokenOne) {
    const ScratchDir config;
    config.write("gridpilot/profiles/mine/profile.yaml",
                 "format: 1\nextends: winemine\ndescription: \"\\e[2Jmy own\"\n");
    config.write("gridpilot/profiles/broken/profile.yaml", "format: 1\ngmae: snake\n");
    const Environment environment{{"XDG_CONFIG_HOME", config.path()}};

    const Finished table = run_gridpilot({"profiles"}, environment);
    EXPECT_EQ(table.exit_code, 0);
    EXPECT_THAT(
        table.out,
        ContainsRegex("^mine +minesweeper +yours +\\?\\[2Jmy own\n.*\nwinemine +minesweeper +built-in"));
    EXPECT_THAT(table.err, HasSubstr("broken/profile.yaml:2: unknown key `gmae`; did you mean `game`?"));

    const std::string lines = run_gridpilot({"profiles", "--json"}, environment).out;
    const auto first = nlohmann::json::parse(split(lines, '\n').front());
    EXPECT_EQ(first["name"], "mine");
    EXPECT_EQ(first["built_in"], false);
}

TEST(ProfilesCommand, AnExportedProfileChecksUntilItIsSpoilt) {
    const ScratchDir scratch;
    const std::string folder = scratch.path() / "Ünï";
    ASSERT_EQ(run_gridpilot({"profiles", "export", "winemine", folder}).exit_code, 0);
    const std::string text = contents_of(folder + "/profile.yaml");
    EXPECT_EQ(text, contents_of(source_dir() / "profiles/skins/winemine/profile.yaml"));
    EXPECT_THAT(run_gridpilot({"profiles", "check", folder}).out,
                HasSubstr("Ünï is a valid minesweeper profile"));
    EXPECT_EQ(run_gridpilot({"profiles", "export", "winemine", folder}).exit_code, 2);

    const Finished spoilt =
        run_gridpilot({"profiles", "check", scratch.write("Ünï/profile.yaml", "insett: 0\n" + text)});
    EXPECT_EQ(spoilt.exit_code, 2);
    EXPECT_THAT(spoilt.err, HasSubstr("profile.yaml:1: unknown key `insett`; did you mean `inset`?"));
    EXPECT_THAT(run_gridpilot({"profiles", "export", "winmine", folder}).err,
                HasSubstr("did you mean `winemine`?"));
}

TEST(ProfilesCommand, CheckTriesTheProfileOnAnImage) {
    const ScratchDir scratch;
    const Profile profile = find_profile("winemine");
    Board board({9, 9}, Cell::covered);
    board[{4, 3}] = Cell::seven;
    const std::string png = encode_png(minesweeper_picture(profile, board, 16));
    const Finished whole = run_gridpilot({"profiles", "check", "winemine", "--image", "-"}, {}, png);
    EXPECT_EQ(whole.exit_code, 0) << whole.err;
    EXPECT_THAT(whole.out, HasSubstr(to_text(board)));

    const auto lacking = scratch.write("profile.yaml", "format: 1\nextends: winemine\nlooks: {7: []}\n");
    const Finished partial = run_gridpilot({"profiles", "check", lacking, "--image", "-"}, {}, png);
    EXPECT_EQ(partial.exit_code, 3);
    EXPECT_THAT(partial.out, HasSubstr("no look for: 7."));
    EXPECT_THAT(partial.err, HasSubstr("[4, 3]"));
}

}  // namespace
}  // namespace gridpilot::testing
