#include "platform/image.hpp"
#include "profiles/save.hpp"
#include "profiles/source.hpp"
#include "tests/profiles/user_folder.hpp"

namespace gridpilot {
namespace {

using Load = UserFolder;
using ::testing::HasSubstr;

constexpr const char* header = "format: 1\ngame: minesweeper\n";

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST_F(Load, FormatOneMeansWhatItAlwaysDid) {
    const Profile profile = find_profile("grey");
    EXPECT_EQ(profile.name, "grey");
    EXPECT_EQ(profile.tolerance.rim, 3);
    ASSERT_EQ(profile.looks.size(), 4U);
    EXPECT_EQ(profile.looks[0].tile.size(), cv::Size(4, 4));
    EXPECT_EQ(profile.looks[2].cell, Cell::one);
    const Figure one = profile.looks[2].figure.value();
    EXPECT_EQ(one.ink, (Colour{0, 0, 255}));
    EXPECT_EQ(one.shape.at(1), ".5#.");
    EXPECT_EQ(one.stripes.at(0).sides, (Sides{.left = true, .top = true}));
    EXPECT_EQ(profile.minesweeper.first_click, FirstClick::opening);
    EXPECT_EQ(profile.minesweeper.sizes.at(1).board, (Size{30, 16}));
    EXPECT_EQ(profile.minesweeper.sizes.at(1).mines, 99);
    EXPECT_EQ(std::get<Key>(profile.controls.restart.at(0)), (Key{.name = "n", .ctrl = true}));
    EXPECT_EQ(std::get<ClickStep>(profile.controls.restart.at(1)).place, (Anchor{{0.5, 0}, {0, -1.5}}));
    EXPECT_EQ(std::get<WaitStep>(profile.controls.restart.at(2)).length.count(), 100);
    EXPECT_EQ(profile.counter.value().size, (RealPoint{2.5, 1.5}));
}

TEST_F(Load, AFileFromWindowsReadsLikeACleanOne) {
    write("clean", "format: 1\ngame: snake\nrules: {tail_entry: true}\nlooks:\n  body: covered.png\n");
    write("notepad",
          "\xEF\xBB\xBF\r\nFormat: 1\r\nGAME:\u00A0Snake\r\n\r\nDescription:\r\nRules: {Tail-Entry: "
          "Yes}\r\nLooks:\r\n  Body: "
          ".\\Covered.PNG");
    EXPECT_EQ(profile_text(find_profile("NotePad")), profile_text(find_profile("clean")));
}

TEST_F(Load, EachMistakeIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"lokos: {}", "mine/profile.yaml:3: unknown key `lokos`; did you mean `looks`?"},
        {"rules:\n  frist_click: safe", ":4: unknown key `frist_click`; did you mean `first_click`?"},
        {"rules: {first_click: save}", ":3: `first_click` cannot be `save`; did you mean `safe`?"},
        {"rules: {zzz: 1}", "use one of first_click, sizes"},
        {"rules: {sizes: {9x9: 81}}", "`9x9` takes a whole number from 1 to 80, not `81`."},
        {"rules: {sizes: {300x9: 10}}", "at most 256x256"},
        {"inset: .nan", "`inset` takes a number from 0 to 0.45"},
        {"inset: nan", "`inset` takes a number from 0 to 0.45"},
        {"inset: 0\nInset: 0", ":4: `Inset` is given twice"},
        {"controls: {restart: [{run: reboot}]}", "unknown key `run`"},
        {"controls: {restart: [{key: F2, wait: 5}]}", "one action each"},
        {"controls: {restart: [{key: Hyper}]}", "`key` takes a key such as"},
        {"counter: {at: [0, 0]}", "`counter` has no `size`"},
        {"looks:\n  coverd: covered.png",
         ":4: minesweeper has no kind of cell `coverd`; did you mean `covered`?"},
        {"looks:\n  1:\n    face: '#ffffff'\n    ink: #0000ff\n",
         ":6: `ink` takes a colour such as \"#c0c0c0\" but has no value"},
        {"looks: {1: {face: ffffff, ink: 000000, shape: ['#', '##']}}", "equally long"},
        {"looks:\n  1:\n    - covered.png\n    - gone.png", ":6: There is no file"},
        {"looks: {1: profile.yaml}", "is not a picture"},
        {"looks: {1: [", "not valid YAML"},
        {"rules:\n\tsettle: 1\n\tchord: left", ":4: YAML cannot be indented with tabs"},
        {"---\ngame: snake", "a second YAML document"},
        {"", "has no `looks`"},
    };
    for (const auto& [text, message] : mistakes) EXPECT_THAT(refusal_of(header + text), HasSubstr(message));
    EXPECT_THAT(refusal_of(""), HasSubstr(":1: this is not a profile"));
    EXPECT_THAT(refusal_of("  format: 1\n  extends: grey\ninset: 0.2"),
                HasSubstr(":3: a second YAML document"));
    EXPECT_THAT(refusal_of("{format: 1},"), HasSubstr(":1: the profile has no `game`"));
    EXPECT_THAT(refusal_of("game: snake"), HasSubstr("add `format: 1`"));
    EXPECT_THAT(refusal_of("format: 1\ngmae: snake"), HasSubstr("did you mean `game`?"));
    EXPECT_THAT(refusal_of("novelty: 1\nformat: 2"), HasSubstr(":2: this profile has format 2, newer than"));
}

TEST_F(Load, AMergeKeyGivesWhatAMapLacks) {
    write("mine",
          header +
              std::string("looks:\n  0: &base {face: c0c0c0, ink: 000000}\n  1: {Ink: 0000ff, <<: *base}"));
    const Figure one = find_profile("mine").looks.at(1).figure.value();
    EXPECT_EQ(one.face, (Colour{192, 192, 192}));
    EXPECT_EQ(one.ink, (Colour{0, 0, 255}));
}

TEST_F(Load, SizeNestingAndAliasesAreBounded) {
    EXPECT_THAT(refusal_of(header + repeated("# padding\n", 110'000)), HasSubstr("limit of 1 MB"));
    EXPECT_THAT(refusal_of("looks: " + repeated("[", 900'000)), HasSubstr("nested deeper"));
    EXPECT_THAT(refusal_of(repeated("- ", 400'000)), HasSubstr("nested deeper"));
    EXPECT_THAT(refusal_of("a: " + repeated("{a: ", 20) + repeated("}", 20)), HasSubstr("nested deeper"));
    EXPECT_THAT(refusal_of("a: &a [*a]"), HasSubstr("inside its own value"));
    std::string laughs = "a0: &a0 lol\n";
    for (int i = 1; i < 10; ++i) {
        const std::string name = "a" + std::to_string(i);
        laughs.append(name).append(": &").append(name).append(
            " [" + repeated("*a" + std::to_string(i - 1) + ",", 9) + "]\n");
    }
    EXPECT_THAT(refusal_of(laughs), HasSubstr("more values or aliases"));
    EXPECT_THAT(refusal_of(header + ("looks: {1: [" + repeated("covered.png,", 1001) + "]}")),
                HasSubstr("more looks than"));
    scratch.write(user_profiles_dir() / "mine/shot.png", encode_png(cv::Mat::zeros(600, 800, CV_8UC4)));
    EXPECT_THAT(refusal_of(header + std::string("looks: {1: shot.png}")),
                HasSubstr("800x600 pixels; cut out one cell"));
}

TEST_F(Load, NoFileOutsideTheFolderIsReached) {
    const auto outside = user_profiles_dir() / "grey/covered.png";
    const auto folder = write("mine", "");
    std::filesystem::create_symlink(outside, folder / "link.png");
    std::filesystem::create_symlink(outside.parent_path(), folder / "door");
    for (const std::string& tile :
         std::vector<std::string>{outside, "../grey/covered.png", "..\\grey\\covered.png", "link.png",
                                  "door/covered.png", "C:/tile.png"})
        EXPECT_THAT(refusal_of(header + ("looks: {1: '" + tile + "'}")),
                    HasSubstr("outside the profile's folder"));
    EXPECT_THAT(refusal_of("format: 1\nextends: ../grey"), HasSubstr("never a path"));
}

TEST_F(Load, AnHeirChangesOnlyWhatItNames) {
    write("heir",
          "format: 1\nextends: grey\ntolerance: {rim: 9}\ncounter: none\ncontrols: {dialog: []}\n"
          "looks: {0: [inherited, covered.png], 1: covered.png}");
    const Profile heir = find_profile("heir");
    EXPECT_EQ(heir.tolerance.rim, 9);
    EXPECT_EQ(heir.tolerance.face, 2);
    EXPECT_FALSE(heir.counter);
    EXPECT_EQ(heir.controls.dialog.size(), 0U);
    EXPECT_EQ(heir.controls.restart.size(), 3U);
    EXPECT_EQ(std::ranges::count(heir.looks, Cell::covered, &Look::cell), 1);
    EXPECT_EQ(std::ranges::count(heir.looks, Cell::zero, &Look::cell), 2);
    EXPECT_EQ(std::ranges::count(heir.looks, Cell::one, &Look::cell), 1);
}

TEST_F(Load, ExtendingWhatCannotBeIsRefused) {
    write("other", "format: 1\nextends: mine");
    EXPECT_THAT(refusal_of("format: 1\nextends: other"),
                HasSubstr("other/profile.yaml:2: extending `mine` leads in a circle"));
    EXPECT_THAT(refusal_of("format: 1\nextends: mine"), HasSubstr("circle"));
    EXPECT_THAT(refusal_of("format: 1\nextends: gray"), HasSubstr("did you mean `grey`?"));
    EXPECT_THAT(refusal_of("format: 1\nextends: grey\ngame: snake"),
                HasSubstr("is a profile of minesweeper"));
}

TEST(ProfileReference, NamesEveryKeyOfTheTables) {
    const std::string page = testing::contents_of(testing::source_dir() / "docs/profiles.md");
    const std::string tables = testing::contents_of(testing::source_dir() / "profiles/fields.cpp");
    int keys = 0;
    for (std::size_t at = tables.find("{\""); at != std::string::npos;
         at = tables.find("{\"", at + 1), ++keys) {
        const std::string key = tables.substr(at + 2, tables.find('"', at + 2) - at - 2);
        EXPECT_THAT(page, ::testing::AnyOf(HasSubstr("`" + key + "`"), HasSubstr(key + ": ")));
    }
    EXPECT_GT(keys, 40);
}

TEST_F(Load, EveryBuiltInProfileWorks) {
    ASSERT_FALSE(built_in_sources().empty());
    for (const ProfileSource& source : built_in_sources())
        EXPECT_FALSE(find_profile(source.name).description.empty()) << source.name;
}

TEST_F(Load, TheUsersOwnComeFirstAndABrokenOneIsSkipped) {
    const Profile built_in = built_in_profiles().at(0);
    write(built_in.name, "format: 1\ninset: 0.33\nextends: " + built_in.name);
    write("broken", "format: [");
    EXPECT_EQ(find_profile(built_in.name).inset, 0.33);
    EXPECT_EQ(find_profile(built_in.name).looks.size(), built_in.looks.size());
    EXPECT_EQ(all_profiles(false).size(), 2U);
    EXPECT_FALSE(all_profiles().at(1).folder.empty());
    EXPECT_TRUE(all_profiles().at(2).folder.empty());
    EXPECT_THROW(find_profile("broken"), Error);
}

}  // namespace
}  // namespace gridpilot
