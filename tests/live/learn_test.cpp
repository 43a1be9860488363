#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "profiles/library.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/user.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

const std::vector<std::string> learn_command{"play", "--learn", "--until-win", "--timeout",
                                             "200",  "--json",  "-v"};

Finished learn_and_play(const VirtualScreen& screen) {
    return screen.start_gridpilot(learn_command)->wait(std::chrono::seconds(220));
}

std::filesystem::path own_folder(const VirtualScreen& screen, const std::string& name) {
    return std::filesystem::path(screen.environment().at("XDG_CONFIG_HOME")) / "gridpilot" / name;
}

std::vector<Profile> own_profiles(const VirtualScreen& screen) {
    std::vector<Profile> profiles;
    for (const auto& entry : std::filesystem::directory_iterator(own_folder(screen, "profiles")))
        profiles.push_back(load_profile(entry.path()));
    return profiles;
}

PageOptions mines_page(const std::string& query) {
    return {"random-mines", query + "&look=1&seed=1&mines=10&win=still&first=opening", 1, "900,750", true};
}

::testing::AssertionResult is_won(const BrowserPage& page, const Finished& run) {
    const bool confirmed = eventually([&] {
        const std::vector<nlohmann::json> games = page.events("over");
        return !games.empty() && games.back()["won"] == true;
    });
    if (run.exit_code == 0 && confirmed && page.events("stray").empty()) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "exit " << run.exit_code << ", won " << confirmed << "\n"
                                         << run.err;
}

struct Habit {
    std::string name;
    std::string query;
    std::string learnt;  ///< A part of the profile's file.

    friend std::ostream& operator<<(std::ostream& out, const Habit& habit) { return out << habit.query; }
};

class Habits : public ::testing::TestWithParam<Habit> {};

// The second run has only the saved profile.
TEST_P(Habits, AreLearntAndWon) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen;
    const BrowserPage page(screen.display(), mines_page(GetParam().query));
    ASSERT_TRUE(is_won(page, learn_and_play(screen)));
    const std::vector<Profile> profiles = own_profiles(screen);
    ASSERT_EQ(profiles.size(), 1U);
    EXPECT_THAT(read_file(profiles[0].folder / "profile.yaml", 1 << 20), HasSubstr(GetParam().learnt));

    const std::size_t games = page.events("over").size();
    const Finished again = screen.gridpilot({"play", "--until-win", "--timeout", "60"});
    EXPECT_TRUE(eventually([&] { return page.events("over").size() > games; }));
    EXPECT_TRUE(is_won(page, again));
}

std::string habit_name(const ::testing::TestParamInfo<Habit>& info) {
    return info.param.name;
}

INSTANTIATE_TEST_SUITE_P(Live, Habits,
                         ::testing::Values(Habit{"AlertAndReloadAmongLinks",
                                                 "ending=alert&restart=reload&site=1", "F5"},
                                           Habit{"CardAndShiftFlags", "ending=card&restart=never&flag=shift",
                                                 "shift_flags: true"}),
                         habit_name);

INSTANTIATE_TEST_SUITE_P(
    LongLive, Habits,
    ::testing::Values(Habit{"LossUncoversAll", "loss=everything&restart=button", "click:"},
                      Habit{"WinNeedsFlags", "win=needs-flags&restart=n", "flags_to_win: true"},
                      Habit{"AlertBeforeThePaint", "ending=early-alert&restart=never", "message:"},
                      Habit{"FlagsAloneWin", "win=only-flags&restart=n", "flags_last: true"},
                      Habit{"FaceInACorner", "restart=corner-face&chord=left", "chord: left"},
                      Habit{"Arrow", "restart=arrow&chord=middle", "chord: middle"},
                      Habit{"StartMenu", "menu=1&restart=reload", "F5"},
                      Habit{"Tutorial", "tutorial=1&restart=r", "key: r"},
                      Habit{"Confetti", "ending=confetti&restart=F2", "F2"},
                      Habit{"HeldClick", "hold=60&restart=F2", "click_hold: 100"},
                      Habit{"LateAnswer", "lag=700&restart=F2", "F2"},
                      Habit{"Counter", "counter=1&restart=F2", "counter:"},
                      Habit{"Texture", "texture=1&restart=F2", "F2"},
                      Habit{"MarksSpillOver", "spill=1&restart=F2", "F2"},
                      Habit{"ShadedBoard", "shading=board&restart=F2", "F2"},
                      Habit{"BoardMoves", "shift=1&restart=F2", "F2"}),
    habit_name);

struct NativeGame {
    std::string name;
    std::string theme;

    friend std::ostream& operator<<(std::ostream& out, const NativeGame& game) {
        return out << game.name << " " << game.theme;
    }
};

class NativeGames : public ::testing::TestWithParam<NativeGame> {};

TEST_P(NativeGames, AreWonOnTwoLevelsWithOneProfile) {
    const VirtualScreen screen;
    std::vector<std::string> command = learn_command;
    command.emplace_back("--no-builtin");
    for (const char* level : {"beginner", "intermediate"}) {
        const RealMinesweeper game(screen, GetParam().name, level, {{"THEME", GetParam().theme}});
        const Finished run = screen.start_gridpilot(command)->wait(std::chrono::seconds(220));
        ASSERT_EQ(run.exit_code, 0) << level << "\n" << run.err;
        EXPECT_TRUE(eventually([&] { return game.wins() > 0; })) << level << "\n" << run.err;
        EXPECT_EQ(own_profiles(screen).size(), 1U) << level;
    }
}

INSTANTIATE_TEST_SUITE_P(LongLive, NativeGames,
                         ::testing::Values(NativeGame{"kmines", "default"}, NativeGame{"kmines", "classic"},
                                           NativeGame{"kmines", "green"},
                                           NativeGame{"kmines", "graveyard-mayhem"}, NativeGame{"xbomb", ""},
                                           NativeGame{"ace-minesweeper", ""}));

class LiveLearning : public ::testing::Test {
protected:
    void SetUp() override {
        if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    }

    VirtualScreen screen_;
};
using LongLiveLearning = LiveLearning;

TEST_F(LiveLearning, SendsNothingWithoutTheFlagAndNamesIt) {
    const BrowserPage page(screen_.display(), mines_page("restart=F2"));
    const Finished run = screen_.gridpilot({"play"});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.err, HasSubstr("--learn"));
    EXPECT_TRUE(page.events("key").empty() && page.events("over").empty());
    EXPECT_EQ(screen_.gridpilot({"play", "--learn", "--dry-run"}).exit_code, 2);
}

TEST_F(LiveLearning, StopsWhenAButtonOpensAnotherTabAndKeepsWhatItProved) {
    BrowserPage page(screen_.display(), mines_page("restart=never&site=popup"));
    const Finished run = learn_and_play(screen_);
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.err, HasSubstr("Learning stopped at the restart"));
    EXPECT_TRUE(std::filesystem::exists(own_folder(screen_, "learning-failed.png")));
    EXPECT_TRUE(own_profiles(screen_).at(0).has_look(Cell::two));
    page.wait_for("elsewhere");
    screen_.xdotool({"key", "z"});
    EXPECT_EQ(page.wait_for("stray").at(0)["key"], "z");
}

TEST_F(LongLiveLearning, RemembersARegion) {
    const BrowserPage page(screen_.display(), mines_page("restart=F2"));
    const Finished run =
        screen_.start_gridpilot({"play", "--learn", "--until-win", "--region", "20,100,500,400"})
            ->wait(std::chrono::seconds(220));
    ASSERT_TRUE(is_won(page, run));
    EXPECT_EQ(own_profiles(screen_).at(0).region.value().size.x, 500);
    EXPECT_EQ(screen_.gridpilot({"play"}).exit_code, 0);
}

TEST_F(LongLiveLearning, WatchesTheUserStartANewGame) {
    const BrowserPage page(screen_.display(), mines_page("restart=k&site=1"));
    const auto bot = screen_.start_gridpilot(learn_command);
    ASSERT_TRUE(eventually([&] { return bot->err().find("Start one yourself") != std::string::npos; },
                           std::chrono::seconds(100)));
    User(screen_).press({"k"});
    const Finished run = bot->wait(std::chrono::seconds(200));
    EXPECT_TRUE(is_won(page, run));
    EXPECT_THAT(run.err, HasSubstr("it is a link or a field"));
    EXPECT_TRUE(own_profiles(screen_).at(0).controls.restart == Steps{Key{"k"}});
}

TEST_F(LongLiveLearning, KeepsOneProfileForASiteAndAnotherForItsNamesake) {
    const auto win = [&](const std::string& query) {
        const BrowserPage page(screen_.display(), mines_page(query));
        EXPECT_TRUE(is_won(page, learn_and_play(screen_))) << query;
        return own_profiles(screen_).size();
    };
    EXPECT_EQ(win("restart=F2"), 1U);
    EXPECT_EQ(win("restart=F2&cols=16&rows=16&mines=30&pitch=19"), 1U);
    EXPECT_EQ(win("restart=n&look=5"), 2U);
}

TEST_F(LongLiveLearning, RepairsAProfileWhoseRestartNoLongerWorks) {
    {
        const BrowserPage page(screen_.display(), mines_page("restart=F2"));
        ASSERT_TRUE(is_won(page, learn_and_play(screen_)));
    }
    const BrowserPage page(screen_.display(), mines_page("restart=n"));
    const Finished run =
        screen_.start_gridpilot({"play", "--learn", "--games", "3"})->wait(std::chrono::seconds(220));
    EXPECT_EQ(run.exit_code, 0) << run.err;
    ASSERT_EQ(own_profiles(screen_).size(), 1U);
    EXPECT_TRUE(own_profiles(screen_)[0].controls.restart == Steps{Key{"n"}});
    EXPECT_FALSE(std::filesystem::is_empty(own_folder(screen_, "set-aside")));
}

}  // namespace
}  // namespace gridpilot::testing
