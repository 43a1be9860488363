// Native windows on a headless GNOME, through its real portal. Each game says who won.
#include <gmock/gmock.h>
#include <linux/input-event-codes.h>

#include "tests/support/browser.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/play_output.hpp"
#include "tests/wayland/native_mines.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using GnomeAnswer = Gnome::Answer;

std::unique_ptr<Process> start_and_answer(Gnome& gnome, const std::vector<std::string>& arguments,
                                          GnomeAnswer answer = GnomeAnswer::share_and_allow_input) {
    auto program = gnome.start_gridpilot(arguments);
    gnome.answer_dialog(answer);
    return program;
}

BrowserPage native_page(const Gnome& gnome, PageOptions options) {
    options.environment = gnome.environment();
    options.environment["NATIVE"] = "1";
    return {"", options};
}

int best_score(const BrowserPage& page, std::string_view event) {
    int best = 0;
    for (const nlohmann::json& seen : page.events(event)) best = std::max(best, seen.value("score", 0));
    return best;
}

struct LongGnomeScale : ::testing::TestWithParam<int> {
    Gnome gnome{GetParam() / 100.0};
};

TEST_P(LongGnomeScale, WinsSgtMinesTwiceAndReadsIt) {
    const NativeMines game(gnome, "intermediate");
    const ScratchDir scratch;
    const std::string recording = scratch.path() / "game";
    const Finished played =
        start_and_answer(gnome, {"play", "--json", "--games", "2", "--record", recording})->wait();
    EXPECT_EQ(played.exit_code, 0) << played.err;
    EXPECT_EQ(PlayOutput(played.out).summary["won"], 2) << played.out;
    EXPECT_TRUE(game.confirms_wins(2));
    EXPECT_EQ(run_gridpilot({"replay", recording, "--check"}).exit_code, 0);

    const Finished read = start_and_answer(gnome, {"read", "--json"}, GnomeAnswer::share)->wait();
    ASSERT_EQ(read.exit_code, 0) << read.err;
    EXPECT_EQ(nlohmann::json::parse(read.out)["grid"].size(), 16U);
    // GNOME 43 has tokens for pictures, though not for input.
    const Finished hinted = gnome.start_gridpilot({"hint", "--json"})->wait();
    EXPECT_EQ(hinted.exit_code, 0) << hinted.err;
    const Finished checked = start_and_answer(gnome, {"doctor"})->wait();
    EXPECT_EQ(checked.exit_code, 0) << checked.err;
}

TEST_P(LongGnomeScale, LearnsSgtMinesAndWinsIt) {
    const NativeMines game(gnome, "beginner");
    const Finished played = start_and_answer(gnome, {"play", "--learn", "--no-builtin", "--until-win"})
                                ->wait(std::chrono::minutes(5));
    EXPECT_EQ(played.exit_code, 0) << played.err;
    EXPECT_TRUE(eventually([&] { return game.wins() > 0; }));
}

TEST_P(LongGnomeScale, CalibratesSgtMines) {
    const NativeMines game(gnome, "beginner");
    const Finished learnt = start_and_answer(gnome, {"calibrate", "minesweeper", "--name", "mine"})
                                ->wait(std::chrono::minutes(5));
    ASSERT_EQ(learnt.exit_code, 0) << learnt.err;
    const int wins = game.wins();
    const Finished played = start_and_answer(gnome, {"play", "--profile", "mine", "--until-win"})->wait();
    EXPECT_EQ(played.exit_code, 0) << played.err;
    EXPECT_TRUE(game.confirms_wins(wins + 1));
}

TEST_P(LongGnomeScale, FillsASnakeInChromium) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const BrowserPage page =
        native_page(gnome, {"react-game-snake", "cols=6&rows=6&tick=200&cell=30&seed=1"});
    const Finished played =
        start_and_answer(gnome, {"play", "--until-win", "--games", "1"})->wait(std::chrono::minutes(5));
    EXPECT_EQ(played.exit_code, 0) << played.out << played.err;
    EXPECT_TRUE(eventually([&] { return best_score(page, "over") == 6 * 6 - 4; }))
        << best_score(page, "over");
}

// Above 100%, these pages keep to the quarter of Chromium's window that GNOME 43 shares.
TEST_P(LongGnomeScale, WinsAMinesweeperInChromium) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const BrowserPage page =
        native_page(gnome, {"xp-stand-in", "cols=9&rows=9&mines=10&seed=3", 1, "1000,740"});
    const Finished played = start_and_answer(gnome, {"play", "--until-win"})->wait();
    EXPECT_EQ(played.exit_code, 0) << played.err;
    EXPECT_TRUE(eventually(
        [&] { return !page.events("over").empty() && page.events("over").back()["won"] == true; }));
}

TEST_P(LongGnomeScale, LearnsASnakeInChromium) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const BrowserPage page =
        native_page(gnome, {.page = "snake",
                            .query = "look=plain&cols=14&rows=10&cell=16&tick=200&seed=1",
                            .window = "900,700",
                            .tabbed = true});
    const auto player = start_and_answer(gnome, {"play", "--learn", "--no-builtin", "--games", "3"});
    std::ignore = eventually([&] { return !player->running() || best_score(page, "score") >= 10; },
                             std::chrono::minutes(5));
    EXPECT_GE(best_score(page, "score"), 10) << player->err();
}

INSTANTIATE_TEST_SUITE_P(Percent, LongGnomeScale, ::testing::Values(100, 150, 200),
                         ::testing::PrintToStringParamName());

/// The bystander is an X client, under XWayland, and lies over the whole game.
struct LongGnomeFault : ::testing::Test {
    /// Returns just after a click, and long before the next.
    void start_playing() {
        player = start_and_answer(gnome, {"play", "--pace", "3"});
        ASSERT_TRUE(eventually([this] { return game.has_begun(); })) << player->err();
    }

    void open_bystander() { bystander.emplace(gnome.environment().at("DISPLAY"), Rect{100, 80, 1080, 680}); }

    void put_bystander_behind() {
        open_bystander();
        gnome.press({KEY_LEFTALT, KEY_ESC});
        ASSERT_TRUE(eventually([this] { return !bystander->has_focus(); }));
    }

    void expect_end(int exit_code, const std::string& cause) {
        const Finished played = player->wait();
        EXPECT_EQ(played.exit_code, exit_code);
        EXPECT_THAT(played.err, HasSubstr(cause));
        if (!bystander) return;
        EXPECT_THAT(bystander->presses(), IsEmpty());
        gnome.move_mouse_to({640, 400});
        gnome.click();
        EXPECT_TRUE(eventually([this] { return !bystander->presses().empty(); })) << "It would log nothing.";
    }

    Gnome gnome;
    NativeMines game{gnome, "expert"};
    std::optional<Bystander> bystander;
    std::unique_ptr<Process> player;
};

TEST_F(LongGnomeFault, ACoverGetsNoClick) {
    start_playing();
    open_bystander();
    expect_end(4, "stays covered");
}

TEST_F(LongGnomeFault, WhatIsBehindAMinimisedGameGetsNoClick) {
    start_playing();
    put_bystander_behind();
    gnome.press({KEY_LEFTMETA, KEY_H});
    expect_end(4, "minimised");
}

TEST_F(LongGnomeFault, WhatIsBehindAClosedGameGetsNoClick) {
    start_playing();
    put_bystander_behind();
    game.close();
    expect_end(4, "window was closed");
}

TEST_F(LongGnomeFault, AMovingMouseStopsItAtFullSpeed) {
    player = start_and_answer(gnome, {"play", "--games", "100"});
    ASSERT_TRUE(eventually([this] { return game.has_begun(); })) << player->err();
    EXPECT_TRUE(eventually([this] {
        gnome.nudge_mouse({2, 1});
        return !player->running();
    }));
    expect_end(130, "you used the mouse");
}

TEST_F(LongGnomeFault, EachAnswerButYesIsNamed) {
    player = start_and_answer(gnome, {"play"}, GnomeAnswer::cancel);
    expect_end(4, "Sharing was refused");
    player = start_and_answer(gnome, {"play"}, GnomeAnswer::share);
    expect_end(4, "Remote interaction was left off");
}

TEST(LongGnome, AGameUnderXWaylandNeedsNoDialog) {
    Gnome gnome;
    const NativeMines game(gnome, "beginner", {{"NATIVE", ""}});
    const Finished played = gnome.start_gridpilot({"play", "--wait", "30"})->wait();
    EXPECT_EQ(played.exit_code, 0) << played.err;
    EXPECT_TRUE(game.confirms_wins(1));
}

TEST(LongGnome, GetsPastTheUnseenDialogOfGnomeMines) {
    Gnome gnome;
    const ScratchDir home;
    const auto game = gnome.open_window(
        {source_dir() / "tests/games/minesweeper.sh", "gnome-mines", "beginner", home.path()});
    // Most of these are won, and each win opens the table of scores.
    const Finished played = start_and_answer(gnome, {"play", "--json", "--games", "12"})->wait();
    ASSERT_EQ(played.exit_code, 0) << played.err;
    const int won = PlayOutput(played.out).summary["won"];
    EXPECT_GE(won, 2);
    gnome.press({KEY_ESC});  // The last score is saved as its dialog closes.
    EXPECT_TRUE(eventually([&] { return gnome_mines_wins(home.path()) == won; }));
}

TEST(LongGnome, ASnakeStopsAtTheFirstKeyThatGoesElsewhere) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    Gnome gnome;
    const ScratchDir scratch;
    const BrowserPage page =
        native_page(gnome, {"react-game-snake", "cols=10&rows=10&tick=300&cell=30&seed=1"});
    const auto player = start_and_answer(gnome, {"play", "--record", scratch.path() / "game"});
    const auto has_turned_every_way = [&] {
        const std::string log = contents_of(scratch.path() / "game/log.jsonl");
        return std::ranges::all_of(std::array{"Up", "Down", "Left", "Right"},
                                   [&](const char* key) { return log.find(key) != log.npos; });
    };
    ASSERT_TRUE(eventually(has_turned_every_way)) << player->err();
    Bystander beside(gnome.environment().at("DISPLAY"), Rect{10, 80, 100, 100});
    const Finished played = player->wait();
    // The game is lost instead if that key was to turn it from a wall.
    EXPECT_THAT(played.err,
                HasSubstr(played.exit_code == 4 ? "A key had no effect" : "The last key had no effect"));
    // One more may be on its way before the picture shows that the first has failed.
    EXPECT_THAT(beside.presses(), ::testing::SizeIs(::testing::AnyOf(1, 2)));
}

}  // namespace
}  // namespace gridpilot::testing
