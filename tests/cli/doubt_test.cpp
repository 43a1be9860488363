// Pictures that are easy to misread: `read` and `hint` get them right, or say that they cannot.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "platform/image.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/process.hpp"
#include "tests/vision/built_in.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;

cv::Mat doubt_picture(const std::string& name) {
    return load_image(corpus_dir() / (name + ".png"));
}

Finished run_on_picture(const cv::Mat& picture, std::vector<std::string> arguments) {
    const ScratchDir folder;
    save_png(folder.path() / "shot.png", picture);
    arguments.push_back(folder.path() / "shot.png");
    return run_gridpilot(arguments);
}

void expect_label_or_unread(const Finished& run, const std::string& name) {
    const std::string label = contents_of(corpus_dir() / (name + ".txt"));
    ASSERT_EQ(run.out.size(), label.size()) << run.err;
    for (std::size_t at = 0; at < label.size(); ++at) EXPECT_THAT(run.out[at], AnyOf(label[at], '~')) << at;
    EXPECT_EQ(run.exit_code, run.out == label ? 0 : 3);
}

TEST(Doubt, AWholeBoardGetsNoWarning) {
    for (const std::string name : {"winemine/02", "gnome-mines/06", "nsnake/01", "react-snake-lib/01"})
        EXPECT_EQ(run_on_picture(doubt_picture(name), {"read"}).err, "") << name;
}

TEST(Doubt, ACropThatLeavesAStubOfCellsIsCutOff) {
    const Finished run = run_on_picture(doubt_picture("winemine/02").colRange(0, 5 + 15 * 16 + 4), {"read"});
    EXPECT_THAT(run.err, HasSubstr("may go on past the picture's right edge"));
}

TEST(Doubt, ASizeThatStopsShortOfTheGridGetsAWarning) {
    for (const std::string size : {"30x15", "29x16", "16x16", "9x9"}) {
        for (const std::string command : {"read", "hint"}) {
            EXPECT_THAT(run_on_picture(doubt_picture("winemine/02"), {command, "--board", size}).err,
                        HasSubstr("of the " + size + " cells that were read"));
        }
    }
    EXPECT_EQ(run_on_picture(doubt_picture("winemine/02"), {"read", "--board", "30x16"}).err, "");
    EXPECT_THAT(run_on_picture(doubt_picture("react-game-snake/02"), {"read", "--board", "20x19"}).err,
                HasSubstr("bottom edge of the 20x19 cells"));
}

TEST(Doubt, ASnakeSizeLargerThanTheFieldGetsAWarning) {
    EXPECT_THAT(run_on_picture(doubt_picture("react-game-snake/02"), {"read", "--board", "21x20"}).err,
                HasSubstr("right edge of the 21x20 cells"));
    EXPECT_EQ(run_on_picture(doubt_picture("react-game-snake/02"), {"read", "--board", "20x20"}).err, "");
}

TEST(Doubt, ASecondBoardIsNamedWithTheRegionThatChoosesIt) {
    cv::Mat desktop = on_desktop(doubt_picture("winemine/02"));
    const cv::Mat second = doubt_picture("winemine/04");
    second.copyTo(desktop(cv::Rect({1400, 600}, second.size())));
    EXPECT_THAT(run_on_picture(desktop, {"hint"}).err, HasSubstr("There are 2 boards"));

    const Finished first = run_on_picture(desktop, {"read"});
    EXPECT_EQ(first.out, contents_of(corpus_dir() / "winemine/02.txt"));
    std::smatch region;
    ASSERT_TRUE(std::regex_search(first.err, region, std::regex("--region ([0-9,]+)"))) << first.err;
    const Finished chosen = run_on_picture(desktop, {"read", "--region", region[1]});
    EXPECT_EQ(chosen.out, contents_of(corpus_dir() / "winemine/04.txt"));
    EXPECT_EQ(chosen.err, "");
}

TEST(Doubt, OfTwoOverlappingWindowsTheFrontOneIsReadWithAWarning) {
    const Profile& xp = built_in("xp");
    const Board front = jumbled_board(xp, {9, 6});
    cv::Mat picture(300, 520, CV_8UC4, cv::Scalar(165, 110, 58, 255));
    minesweeper_picture(xp, jumbled_board(xp, {9, 5}, 2), 16)(cv::Rect(60, 60, 154, 90))
        .copyTo(picture(cv::Rect(366, 210, 154, 90)));
    minesweeper_picture(xp, front, 16)(cv::Rect(60, 60, 164, 106))
        .copyTo(picture(cv::Rect(260, 194, 164, 106)));
    const Finished run = run_on_picture(picture, {"read"});
    EXPECT_EQ(run.out, to_text(front));
    EXPECT_THAT(run.err, HasSubstr("There are 2 boards"));
}

TEST(Doubt, AWholeBoardInFrontOfALargerOneIsReadWithAWarning) {
    const cv::Mat front = doubt_picture("winemine/04");
    for (const std::string rear : {"winemine/02", "sgt-mines/02"}) {
        cv::Mat picture(700, 900, CV_8UC4, cv::Scalar(165, 110, 58, 255));
        const cv::Mat behind = doubt_picture(rear);
        behind.copyTo(picture(cv::Rect({40, 40}, behind.size())));
        front.copyTo(picture(cv::Rect({440, 232}, front.size())));
        const Finished run = run_on_picture(picture, {"read"});
        EXPECT_EQ(run.out, contents_of(corpus_dir() / "winemine/04.txt")) << rear;
        EXPECT_THAT(run.err, HasSubstr("There are 2 boards")) << rear;
    }
}

TEST(Doubt, TheRegionOfAPartlyHiddenBoardGivesNoPieceOfIt) {
    const cv::Mat front = doubt_picture("winemine/02");
    for (const auto& [rear, offset] :
         {std::pair{"winemine/02", cv::Point(99, -123)}, std::pair{"sgt-mines/02", cv::Point(-110, 358)}}) {
        SCOPED_TRACE(rear);
        cv::Mat picture(900, 1000, CV_8UC4, cv::Scalar(165, 110, 58, 255));
        const cv::Mat behind = doubt_picture(rear);
        const cv::Point corner(200, 200);
        behind.copyTo(picture(cv::Rect(corner, behind.size())));
        front.copyTo(picture(cv::Rect(corner + offset, front.size())));
        const Finished first = run_on_picture(picture, {"read"});
        EXPECT_THAT(first.err, HasSubstr("There are 2 boards"));
        std::smatch region;
        ASSERT_TRUE(std::regex_search(first.err, region, std::regex("--region ([0-9,]+)"))) << first.err;
        const Finished chosen = run_on_picture(picture, {"hint", "--region", region[1]});
        EXPECT_EQ(chosen.exit_code, 3) << chosen.out;
    }
}

TEST(Doubt, ANearFitCountsAsASecondBoard) {
    const cv::Mat near_fit = minesweeper_picture(built_in("xp"), Board({9, 9}, Cell::covered), 16) * 0.95;
    for (const cv::Mat& other : {near_fit, doubt_picture("winemine/04")}) {
        cv::Mat picture(400, 800, CV_8UC4, cv::Scalar(165, 110, 58, 255));
        near_fit.copyTo(picture(cv::Rect({20, 20}, near_fit.size())));
        other.copyTo(picture(cv::Rect({470, 60}, other.size())));
        EXPECT_THAT(run_on_picture(picture, {"read"}).err, HasSubstr("There are 2 boards"));
    }
}

TEST(Doubt, AProfileThatOnlyNearlyFitsGetsAWarning) {
    const cv::Mat picture = minesweeper_picture(built_in("xp"), Board({9, 9}, Cell::covered), 16) * 0.95;
    EXPECT_THAT(run_on_picture(picture, {"read"}).err, HasSubstr("`xp` only nearly fits"));
    EXPECT_EQ(run_on_picture(picture, {"read", "--profile", "xp"}).err, "");
}

TEST(Doubt, APointerOnAFlagMakesNoQuestionMark) {
    const cv::Point flag(23 + 15 * 33, 108 + 3 * 33);
    for (const cv::Point tip : {cv::Point(16, 14), cv::Point(20, 8), cv::Point(22, 16), cv::Point(25, 2)}) {
        const cv::Mat picture = with_pointer(doubt_picture("gnome-mines/02"), flag + tip);
        expect_label_or_unread(run_on_picture(picture, {"read"}), "gnome-mines/02");
    }
}

TEST(Doubt, ADigitThatATintHasAlmostWipedOutIsNoZero) {
    const cv::Mat tinted = doubt_picture("winemine/03").mul(cv::Scalar(0.2, 0.64, 1, 1));
    expect_label_or_unread(run_on_picture(tinted, {"read"}), "winemine/03");
}

TEST(Doubt, ALostBoardHasTheUsualMinesOnlyIfItShowsThem) {
    for (const int mines : {50, 99}) {
        Board board({30, 16}, Cell::covered);
        for (int at = 0; at < mines; ++at) board[{at * 4 % 30, at * 4 / 30}] = Cell::mine;
        const Finished run =
            run_on_picture(minesweeper_picture(built_in("xp"), board, 16), {"read", "--json"});
        EXPECT_EQ(nlohmann::json::parse(run.out)["mines"],
                  mines == 99 ? nlohmann::json(99) : nlohmann::json());
    }
}

TEST(Doubt, OtherPeoplesPicturesAreNotMisread) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    const auto read = [](const std::string& file) {
        return run_gridpilot({"read", "--json", shared_dir() / "wild" / file});
    };
    const Finished windows = read("cases/two-windows.png");
    EXPECT_EQ(nlohmann::json::parse(windows.out)["grid"][0].get<std::string>().size(), 9U);
    EXPECT_THAT(windows.err, HasSubstr("There are 2 boards"));
    EXPECT_THAT(read("cases/not-a-snake.png").out, HasSubstr("\"game\":\"minesweeper\""));
    EXPECT_THAT(read("shots/public/lost-50-mines.png").out, HasSubstr("\"mines\":null"));
    EXPECT_THAT(read("shots/google-snake/public-crash-1.png").out, ::testing::Not(HasSubstr("minesweeper")));
}

TEST(Doubt, GooglesSnakeIsReadWithItsMouthOpenAndAfterACrash) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    const auto shots = shared_dir() / "wild/shots/google-snake";
    const std::string bare = std::string(17, '.') + "\n";
    EXPECT_THAT(run_gridpilot({"read", shots / "04-open-mouth.png"}).out,
                HasSubstr(bare + "........oooooH...\n" + bare));
    for (const char* file : {"04-open-mouth.png", "public-mouth-1.png", "public-mouth-2.png"})
        EXPECT_EQ(run_gridpilot({"hint", shots / file}).exit_code, 0) << file;
    EXPECT_THAT(run_gridpilot({"read", shots / "public-crash-2.png"}).out,
                HasSubstr("................o\n............ooooo\n" + bare));
    EXPECT_THAT(run_gridpilot({"hint", shots / "public-crash-2.png"}).err, HasSubstr("--head"));
    EXPECT_THAT(run_gridpilot({"hint", shots / "public-crash-1.png"}).err, HasSubstr("start or end screen"));
}

}  // namespace
}  // namespace gridpilot::testing
