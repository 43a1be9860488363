// What can go wrong on a real desktop, staged in the middle of a game of sgt-mines. Its boards need no guess,
// so a game that is not won was spoiled.
#include <gmock/gmock.h>

#include <csignal>

#include "board/text.hpp"
#include "play/backend_choice.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/user.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Rect most_of_the_screen{20, 40, 1160, 740};
constexpr Rect over_the_board{450, 300, 300, 200};

bool has_file_dialog(const VirtualScreen& screen, WindowId owner) {
    setenv("DISPLAY", screen.display().c_str(), 1);
    return std::ranges::any_of(connect_backend().desktop->dialogs_of(owner), &WindowInfo::file_dialog);
}

bool eventually_logs(const Process& process, const std::string& words) {
    return eventually([&] { return process.err().find(words) != std::string::npos; });
}

struct LiveFault : ::testing::Test {
    /// Returns at the first click's effect. The default pace leaves seconds of play after that.
    void start_playing(std::vector<std::string> flags = {}, const std::string& pace = "0.015") {
        const auto untouched = screen.pixels_of(game.window());
        flags.insert(flags.begin(), {"play", "--json", "--pace", pace});
        player = screen.start_gridpilot(flags);
        ASSERT_TRUE(eventually([&] { return screen.pixels_of(game.window()) != untouched; }))
            << player->err();
    }

    /// As under an XWayland that hands input to the compositor, once `consent` has been called.
    void start_relayed(const std::string& arguments) {
        const std::string source = source_dir() / "tests/xwayland/relay.cpp";
        Environment wayland = screen.environment();
        wayland["WAYLAND_DISPLAY"] = "wayland-0";
        player = std::make_unique<Process>(
            in_shell(scratch.path(), "[ -e relay.so ] || c++ -std=c++17 -shared -fPIC '" + source +
                                         "' -o relay.so -lXtst -lXi -lX11 || exit\n"
                                         "LD_PRELOAD=./relay.so CONSENT=consent exec \"$0\" " +
                                         arguments),
            wayland);
    }
    void consent() const { scratch.write("consent", ""); }

    void on_game(const std::string& verb, std::vector<std::string> arguments = {}) {
        arguments.insert(arguments.begin(), {verb, "--sync", std::to_string(game.window())});
        screen.xdotool(arguments);
    }

    void expect_wins(int count) {
        const Finished run = player->wait();
        EXPECT_EQ(run.exit_code, 0) << run.err;
        EXPECT_EQ(PlayOutput(run.out).summary["won"], count) << run.out << run.err;
        EXPECT_TRUE(game.confirms_wins(count));
    }

    /// Gives the interrupted game's line.
    nlohmann::json expect_end(int exit_code, const std::string& cause) {
        const Finished run = player->wait();
        EXPECT_EQ(run.exit_code, exit_code);
        EXPECT_THAT(run.err, HasSubstr(cause));
        const PlayOutput output(run.out);
        EXPECT_EQ(output.summary["stopped"], 1) << run.out;
        return output.games.at(0);
    }

    void TearDown() override {
        EXPECT_THAT(behind.presses(), IsEmpty());
        EXPECT_FALSE(user.anything_down());
    }

    ScratchDir scratch;
    VirtualScreen screen{{1200, 800}};
    Bystander behind{screen, most_of_the_screen};
    RealMinesweeper game{screen, "sgt-mines", "30x16x99", {{"SEED", "1"}}};
    User user{screen};
    std::unique_ptr<Process> player;
};

TEST_F(LiveFault, EscapeStopsItBeforeTheNextClick) {
    start_playing({}, "100");
    user.press({"Escape"});
    EXPECT_EQ(expect_end(130, "Escape")["clicks"], 1);
}

TEST_F(LiveFault, CtrlCInTheGameStopsIt) {
    start_playing();
    user.press({"Control_L", "c"});
    expect_end(130, "Ctrl+C");
}

TEST_F(LiveFault, CtrlCInTheTerminalStopsIt) {
    start_playing();
    player->signal(SIGINT);
    expect_end(130, "Ctrl+C");
}

TEST_F(LiveFault, MovingTheMouseStopsIt) {
    start_playing();
    user.move_mouse({-25, 10});
    expect_end(130, "you used the mouse");
}

TEST_F(LiveFault, AMovedAndResizedGameIsFoundAgainAndATremorIgnored) {
    start_playing();
    for (const int by : {2, -3, 3, -2}) user.move_mouse({by, -by});
    user.while_dragging([&] { on_game("windowmove", {"60", "70"}); });
    user.while_dragging([&] { on_game("windowsize", {"900", "620"}); });
    expect_wins(1);
}

TEST_F(LiveFault, ACoveredGameIsRaised) {
    start_playing();
    Bystander cover(screen, over_the_board);
    expect_wins(1);
    EXPECT_THAT(cover.presses(), IsEmpty());
}

TEST_F(LiveFault, AMinimisedGameIsRestored) {
    start_playing();
    screen.xdotool({"windowminimize", std::to_string(game.window())});
    expect_wins(1);
}

TEST_F(LiveFault, TheRestartKeyWaitsForTheFocus) {
    start_playing({}, "0");
    expect_wins(1);
    Bystander thief(screen, {30, 50, 100, 100});
    player = screen.start_gridpilot({"play", "--json"});
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_TRUE(game.confirms_wins(2));
    EXPECT_THAT(thief.presses(), IsEmpty());
}

TEST_F(LiveFault, WhenRaisingIsRefusedTheUserIsAskedAndMayUseTheMouse) {
    start_playing();
    std::optional<Bystander> cover;
    user.while_dragging(
        [&] { cover.emplace(screen, most_of_the_screen, "Cover", Bystander::always_on_top); });
    ASSERT_TRUE(eventually([&] { return player->err().find("click the game") != std::string::npos; }));
    user.move_mouse({80, 40});
    EXPECT_THAT(cover->presses(), IsEmpty());
    cover.reset();
    expect_wins(1);
}

TEST_F(LiveFault, AClosedGameExits4) {
    start_playing();
    user.while_dragging([&] { game.close(); });
    expect_end(4, "closed");
}

TEST_F(LiveFault, SwappedButtonsAndACyrillicLayoutWork) {
    start_playing({"--flag-mines", "--games", "2"}, "0.004");
    user.while_dragging([&] {
        user.swap_buttons();
        Process({"setxkbmap", "ru"}, screen.environment()).wait();
    });
    expect_wins(2);
}

TEST_F(LiveFault, AFrozenGameIsNamedAsTheLikelyCause) {
    start_playing();
    const int frozen = std::stoi(screen.xdotool({"getwindowpid", std::to_string(game.window())}));
    kill(frozen, SIGSTOP);
    expect_end(4, "no effect, probably because the game is paused, frozen");
    kill(frozen, SIGCONT);
}

TEST_F(LiveFault, AGameUnderXWaylandIsTried) {
    Environment wayland = screen.environment();
    wayland["WAYLAND_DISPLAY"] = "wayland-0";
    player = std::make_unique<Process>(std::vector<std::string>{program_path(), "play", "--json"}, wayland);
    expect_wins(1);

    game.close();
    for (const char* command : {"play", "doctor"}) {
        for (const Environment& desktop : {wayland, Environment{{"WAYLAND_DISPLAY", "wayland-0"}}}) {
            const Finished run = run_gridpilot({command}, desktop);
            EXPECT_EQ(run.exit_code, 4);
            EXPECT_THAT(run.err, ContainsRegex("Wayland.*--ozone-platform=x11 --user-data-dir"));
        }
    }
}

TEST_F(LiveFault, InputThatComesBackLikeTheUsersWaitsForConsentAndStopsNothing) {
    start_relayed("play --json --games 2");
    ASSERT_TRUE(eventually_logs(*player, "allow remote control")) << player->err();
    consent();
    expect_wins(2);
    EXPECT_THAT(player->err(), HasSubstr("the mouse over the game"));
    EXPECT_THAT(player->err(), Not(HasSubstr("a press was held back")));

    const std::map<std::string, std::function<void()>> stops{{"Escape", [&] { user.press({"Escape"}); }},
                                                             {"the mouse", [&] {
                                                                  user.move_mouse({-25, 10});
                                                              }}};
    for (const auto& [cause, stop] : stops) {
        start_relayed("play --json --pace 100");
        ASSERT_TRUE(eventually_logs(*player, "Playing"));
        // The mouse counts from the first input on, and one move can fall under one of the bot's own.
        EXPECT_TRUE(eventually([&, &act = stop] {
            act();
            return eventually([&] { return !player->running(); }, std::chrono::seconds(1));
        }));
        const Finished run = player->wait();
        EXPECT_EQ(run.exit_code, 130);
        EXPECT_THAT(run.err, ContainsRegex("Stopped[a-z, ]* " + cause));
    }
}

TEST_F(LiveFault, SuperHeldOnAFinishedGameIsNamedAndWaitedFor) {
    start_playing({}, "0");
    expect_wins(1);
    const auto finished = screen.pixels_of(game.window());
    user.hold("Super_L");
    player = screen.start_gridpilot({"play", "--json"});
    EXPECT_TRUE(eventually_logs(*player, "Super key is held")) << player->err();
    EXPECT_TRUE(screen.pixels_of(game.window()) == finished);
    user.let_go("Super_L");
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_TRUE(game.confirms_wins(2));
}

TEST_F(LiveFault, APanelAtTheMonitorsEdgeGetsNoClickThatIsMeantForBelowIt) {
    screen.shrink_monitor({1200, 380});
    std::optional<Bystander> panel(std::in_place, screen, Rect{0, 360, 1200, 40}, "Panel",
                                   Bystander::always_on_top);
    on_game("windowmove", {"200", "330"});  // The whole board is then below the edge.
    player = screen.start_gridpilot({"play", "--json"});
    EXPECT_TRUE(eventually_logs(*player, "off the screen")) << player->err();
    EXPECT_THAT(panel->presses(), IsEmpty());
    panel.reset();
    screen.shrink_monitor({1200, 799});
    expect_wins(1);
}

TEST_F(LiveFault, TheGamesSaveDialogIsKnownAsAFileDialog) {
    screen.xdotool(
        {"key", "F10", "sleep", "0.2", "key", "Down", "Down", "Down", "Down", "Down", "Down", "Return"});
    EXPECT_TRUE(eventually([&] { return has_file_dialog(screen, game.window()); }));
}

TEST(LiveBrowserFault, ItsSaveDialogIsKnownAsAFileDialog) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen({1280, 900});
    const BrowserPage page(screen.display(), {"xp-stand-in", "cols=9&rows=9&mines=10"});
    const WindowId browser = screen.windows().at(0);
    screen.xdotool({"key", "ctrl+s"});
    EXPECT_TRUE(eventually([&] { return has_file_dialog(screen, browser); }));
}

TEST_F(LiveFault, DoctorListsWindowsSavesOneAndNamesFaults) {
    const ScratchDir report;
    for (const char* picture : {"window.png", "window-2.png"}) {
        const Finished run = screen.gridpilot({"doctor", "--snapshot", report.path()});
        EXPECT_EQ(run.exit_code, 0) << run.err;
        EXPECT_THAT(run.out, ContainsRegex("display +ok.*capture +ok.*input +ok"));
        EXPECT_THAT(run.out, ContainsRegex("Mines.*: profile sgt-mines, 30x16 cells\n.*Bystander.*: blank"));
        EXPECT_THAT(run_gridpilot({"read", report.path() / picture}).out, HasSubstr(std::string(30, '#')));
    }
    EXPECT_THAT(contents_of(report.path() / "window.log"), Not(HasSubstr("Bystander")));

    for (const char* command : {"play", "doctor"}) {
        const Finished run = screen.gridpilot({command, "--window", "Bystander"});
        EXPECT_EQ(run.exit_code, 4);
        EXPECT_THAT(run.err, HasSubstr("blank, probably"));
    }
    behind.lock_screen();
    EXPECT_THAT(screen.gridpilot({"doctor"}).out,
                ContainsRegex("display +FAILED +The screen seems to be locked"));
}

TEST(LiveSnakeFault, KeysWaitForTheFocusAndEscapeStopsIt) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen({1280, 900});
    BrowserPage page(screen.display(), {"react-game-snake", "cols=10&rows=10&tick=120&seed=1"});
    const auto player = screen.start_gridpilot({"play", "--json", "--games", "100"});
    page.wait_for("key", 4);
    Bystander thief(screen, {1100, 700, 100, 100});
    page.wait_for("key", page.events("key").size() + 6);
    User(screen).press({"Escape"});
    const Finished run = player->wait();
    EXPECT_EQ(run.exit_code, 130) << run.err;
    EXPECT_FALSE(PlayOutput(run.out).summary.is_null());
    EXPECT_THAT(thief.presses(), IsEmpty());
}

TEST(LiveSnakeFault, AHeldCtrlGetsNoLetterAndSoClosesNoTab) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen({1280, 900});
    BrowserPage page(
        screen.display(),
        {.page = "snake", .query = "cols=10&rows=9&tick=200&seed=1&wasd=1&menu=none&hint=0", .tabbed = true});
    const ScratchDir folder;
    ASSERT_EQ(screen.gridpilot({"profiles", "export", "google-snake", folder.path()}).exit_code, 0);
    folder.write("profile.yaml", replaced(contents_of(folder.path() / "profile.yaml"), "rules:\n",
                                          "rules:\n  keys: {up: w, right: d, down: s, left: a}\n"));
    User user(screen);
    user.hold("Control_L");
    const auto player = screen.start_gridpilot({"play", "--games", "100", "--profile", folder.path()});
    EXPECT_TRUE(eventually_logs(*player, "Ctrl key is held")) << player->err();
    for (const nlohmann::json& event : page.events("key")) EXPECT_EQ(event["key"], "Control");
    user.let_go("Control_L");
    page.wait_for("score");
    EXPECT_TRUE(player->running()) << player->err();
}

using LongFault = LiveFault;

TEST_F(LongFault, ALockedScreenGetsNoInputAndEndsTheRun) {
    start_playing();
    Bystander locker(screen, {30, 50, 10, 10});
    locker.lock_screen();
    expect_end(4, "locked");
    EXPECT_THAT(locker.presses(), IsEmpty());
}

TEST_F(LongFault, ACoverThatStaysIsNamed) {
    start_playing();
    Bystander cover(screen, most_of_the_screen, "Video call", Bystander::always_on_top);
    expect_end(4, "covered by `Video call`");
    EXPECT_THAT(cover.presses(), IsEmpty());
}

}  // namespace
}  // namespace gridpilot::testing
