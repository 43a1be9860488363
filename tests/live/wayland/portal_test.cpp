// The program against a scripted portal, whose game says who won and what went astray.
#include <gmock/gmock.h>

#include <csignal>

#include "platform/files.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/screen.hpp"
#include "tests/wayland/scripted_portal.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using PortalAnswer = ScriptedDesktop::Answer;

struct LivePortal : ::testing::Test {
    Finished run(const std::vector<std::string>& arguments) {
        if (!portal) portal.emplace(session, script);
        return session.start_gridpilot(arguments)->wait();
    }

    void expect_wins(int count, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"play", "--json", "--games", std::to_string(count)});
        const int before = portal ? portal->desktop().wins : 0;
        const Finished played = run(flags);
        EXPECT_EQ(played.exit_code, 0) << played.err;
        EXPECT_EQ(PlayOutput(played.out).summary["won"], count) << played.out;
        EXPECT_EQ(portal->desktop().wins, before + count);
    }

    void expect_failure(const std::vector<std::string>& arguments, int exit_code, const std::string& cause) {
        const Finished failed = run(arguments);
        EXPECT_EQ(failed.exit_code, exit_code) << failed.err;
        EXPECT_THAT(failed.err, HasSubstr(cause));
    }

    /// It happens between the second click and the third.
    void in_mid_game(const std::function<void(ScriptedDesktop&)>& event) {
        script.after_click = [event](ScriptedDesktop& desktop) {
            if (desktop.clicks == 2) event(desktop);
        };
    }

    void TearDown() override {
        if (!portal) return;
        EXPECT_EQ(portal->desktop().strays, 0);
        EXPECT_EQ(portal->desktop().held, 0);
    }

    WaylandSession session{"bare"};
    ScriptedDesktop script;
    std::optional<ScriptedPortal> portal;
};

TEST_F(LivePortal, WinsAtEachScaleAndWithEachKindOfEcho) {
    for (const auto& [pixels, echo] : {std::pair{1.0, 1.0}, {2, 1}, {2, 2}, {1.5, 1.5}, {1, 2}, {3, 1}}) {
        SCOPED_TRACE(::testing::Message() << pixels << " pixels, echoed as " << echo);
        script.pixels = pixels;
        script.echo = echo;
        portal.reset();
        expect_wins(1);
        EXPECT_EQ(portal->desktop().strays, 0);
    }
}

TEST_F(LivePortal, ItsBannerNamesTheMouseAndItsRecordingReplays) {
    const ScratchDir scratch;
    const std::string recording = scratch.path() / "game";
    EXPECT_THAT(run({"play", "--record", recording}).err,
                AllOf(HasSubstr("move the mouse to stop it"), HasSubstr("Escape does not")));
    EXPECT_EQ(run_gridpilot({"replay", recording, "--check"}).exit_code, 0);
}

TEST_F(LivePortal, GivesTheGameTheFocusBeforeAKey) {
    expect_wins(1);
    portal->change([](ScriptedDesktop& desktop) { desktop.has_focus = false; });
    expect_wins(1);
    // And again before each, since nothing would tell that it was lost.
    portal->change([](ScriptedDesktop& desktop) {
        desktop.after_click = [](ScriptedDesktop& now) { now.has_focus = false; };
    });
    expect_wins(2);
}

TEST_F(LivePortal, AWindowThatOpensBetweenTwoKeysOverAStillGameGetsNone) {
    const ScratchDir skin;
    std::filesystem::copy(source_dir() / "profiles/skins/winemine", skin.path());
    std::string profile = contents_of(skin.path() / "profile.yaml");
    profile.insert(profile.find("{key: F2}"), "{key: Space}, {wait: 600}, ");
    write_file(skin.path() / "profile.yaml", profile);
    script.after_key = [](ScriptedDesktop& desktop) {
        desktop.cover = {0, 0, 800, 600};
        desktop.is_silent = true;
    };
    portal.emplace(session, script);
    const auto player = session.start_gridpilot({"play", "--games", "2", "--profile", skin.path()});
    EXPECT_TRUE(eventually([&] { return player->err().find("covered, minimised") != std::string::npos; }));
}

TEST_F(LivePortal, AnEchoThatComesBeforeTheCoverIsKnownIsNotTrusted) {
    script.echoes_early = true;
    in_mid_game([](ScriptedDesktop& desktop) { desktop.cover = {80, 80, 165, 165}; });
    portal.emplace(session, script);
    const auto player = session.start_gridpilot({"play", "--pace", "0.1"});
    ASSERT_TRUE(eventually([&] { return player->err().find("covered, minimised") != std::string::npos; }));
    portal->change([](ScriptedDesktop& desktop) { desktop.cover = {}; });
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_EQ(portal->desktop().wins, 1);
}

TEST_F(LivePortal, CommandsThatSendNothingAskForNoInput) {
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"read"}, {"hint"}, {"hint", "--watch", "--timeout", "2"}, {"play", "--dry-run"}}) {
        const Finished finished = run(command);
        EXPECT_EQ(finished.exit_code, 0) << finished.err;
        EXPECT_FALSE(portal->desktop().asked_for_input) << command.back();
    }
    // The shadow is no part of the window.
    EXPECT_EQ(nlohmann::json::parse(run({"read", "--json"}).out)["origin"], nlohmann::json({70, 70}));
}

TEST_F(LivePortal, DoctorChecksItAndClicksNothing) {
    const Finished checked = run({"doctor"});
    EXPECT_EQ(checked.exit_code, 0) << checked.err;
    EXPECT_THAT(checked.out,
                AllOf(HasSubstr("portal"), HasSubstr("profile winemine"), Not(HasSubstr("FAILED"))));
    EXPECT_EQ(portal->desktop().clicks, 0);
}

TEST_F(LivePortal, RaisesAGameThatPartlyShows) {
    script.cover = {0, 0, 260, 400};
    script.cover_is_on_top = false;
    expect_wins(1);
}

TEST_F(LivePortal, ACoverOnOneSideIsNotTakenForAScale) {
    script.cover = {165, 0, 400, 400};
    EXPECT_EQ(run({"play", "--timeout", "6"}).exit_code, 0);
    EXPECT_EQ(portal->desktop().wins, 0);
    portal->change([](ScriptedDesktop& desktop) { desktop.cover = {}; });
    expect_wins(1);
}

TEST_F(LivePortal, WaitsForACoveredGameAndGoesOn) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.cover = {0, 0, 800, 600}; });
    portal.emplace(session, script);
    const auto player = session.start_gridpilot({"play"});
    ASSERT_TRUE(eventually([&] { return player->err().find("covered, minimised") != std::string::npos; }));
    EXPECT_EQ(portal->desktop().clicks, 2);
    portal->change([](ScriptedDesktop& desktop) { desktop.cover = {}; });
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_EQ(portal->desktop().wins, 1);
}

TEST_F(LivePortal, AScaledGameThatIsCoveredAtFirstIsPlayedOnceItShows) {
    script.pixels = 2;
    script.cover = {0, 0, 800, 700};
    portal.emplace(session, script);
    const auto player = session.start_gridpilot({"play"});
    ASSERT_TRUE(eventually([&] { return player->err().find("covered, minimised") != std::string::npos; }));
    portal->change([](ScriptedDesktop& desktop) { desktop.cover = {}; });
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_EQ(portal->desktop().wins, 1);
}

TEST_F(LivePortal, AStillGameThatShowsAgainUnannouncedIsFound) {
    script.cover = {0, 0, 800, 700};
    portal.emplace(session, script);
    const auto player = session.start_gridpilot({"play"});
    ASSERT_TRUE(eventually([&] { return player->err().find("covered, minimised") != std::string::npos; }));
    portal->change([](ScriptedDesktop& desktop) {
        desktop.cover = {};
        desktop.is_silent = true;
    });
    EXPECT_EQ(player->wait().exit_code, 0);
    EXPECT_EQ(portal->desktop().wins, 1);
}

TEST_F(LivePortal, ASlowDesktopsScaleIsMeasured) {
    script.pixels = script.echo = 2;
    script.lag = std::chrono::milliseconds(350);
    in_mid_game([](ScriptedDesktop& desktop) { desktop.lag = {}; });
    expect_wins(1);
}

TEST_F(LivePortal, GivesUpOnAMinimisedGame) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.is_minimised = true; });
    expect_failure({"play"}, 4, "stays covered, minimised");
}

TEST_F(LivePortal, EndsWhenSharingDoes) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.ends_sharing = true; });
    expect_failure({"play"}, 4, "Sharing was stopped");
}

TEST_F(LivePortal, AMovingMouseStopsIt) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.hand = {3, 0}; });
    expect_failure({"play"}, 130, "you used the mouse");
}

TEST_F(LivePortal, AMouseThatLeavesTheGameAtOnceStopsIt) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.pointer = {700, 500}; });
    expect_failure({"play", "--pace", "1"}, 130, "you used the mouse");
    EXPECT_EQ(portal->desktop().clicks, 2);
}

TEST_F(LivePortal, PicturesThatPipeWireSkipsAreStillSeen) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.skips_pictures = true; });
    expect_wins(1);
}

TEST_F(LivePortal, AWindowOfWhichOnlyACornerShowsIsNotTakenForUnscaled) {
    script.cuts_picture = true;
    script.pixels = 2;
    expect_wins(1);
    EXPECT_THAT(run({"read"}).err, HasSubstr("only the top left quarter"));
}

TEST_F(LivePortal, AMoveWithNoEchoIsSentAgainAndRefusesNoClick) {
    script.misses_moves = true;
    const ScratchDir scratch;
    expect_wins(1, {"--record", scratch.path() / "game"});
    EXPECT_THAT(contents_of(scratch.path() / "game/log.jsonl"),
                AllOf(HasSubstr("sent"), Not(HasSubstr("covered"))));
}

TEST_F(LivePortal, ATremorDoesNot) {
    in_mid_game([](ScriptedDesktop& desktop) { desktop.pointer.x += 4; });
    expect_wins(1, {"--pace", "0.05"});
}

TEST_F(LivePortal, AWholeScreenIsReadButPlayedOnlyWithTheFlag) {
    script.shares_monitor = true;
    script.pixels = script.echo = 1.5;
    EXPECT_EQ(run({"hint"}).exit_code, 0);
    expect_failure({"play"}, 4, "--whole-screen");
    EXPECT_EQ(portal->desktop().clicks, 0);
    expect_failure({"calibrate", "minesweeper", "--whole-screen"}, 2, "--region");
    expect_wins(1, {"--whole-screen"});
    portal->change([](ScriptedDesktop& desktop) { desktop.has_focus = false; });
    expect_wins(1, {"--whole-screen"});
}

TEST_F(LivePortal, APortalWithNoEchoGetsNoInput) {
    script.reports_cursor = false;
    EXPECT_EQ(run({"read"}).exit_code, 0);
    expect_failure({"play", "--whole-screen"}, 4, "cannot be checked");
}

TEST_F(LivePortal, ATokenSparesTheDialogUnlessTheWindowIsInQuestion) {
    script.has_tokens = true;
    const auto dialogs_for = [this](const std::vector<std::string>& command) {
        const int before = portal ? portal->desktop().dialogs : 0;
        const Finished finished = run(command);
        EXPECT_EQ(finished.exit_code, command.back() == "react-game-snake" ? 3 : 0) << finished.err;
        return portal->desktop().dialogs - before;
    };
    for (const char* command : {"read", "play"}) {
        EXPECT_EQ(dialogs_for({command}), 1);
        EXPECT_EQ(dialogs_for({command}), 0);
        EXPECT_EQ(dialogs_for({command}), 0);
    }
    EXPECT_EQ(dialogs_for({"play", "--learn"}), 1);
    EXPECT_EQ(dialogs_for({"play", "--window", "mines"}), 1);
    // This finds no game in the window, which is then forgotten.
    EXPECT_EQ(dialogs_for({"play", "--profile", "react-game-snake"}), 0);
    EXPECT_EQ(dialogs_for({"play"}), 1);
}

TEST_F(LivePortal, EachRefusalIsNamed) {
    for (const char* command : {"play", "read", "doctor"}) {
        const Finished failed = session.start_gridpilot({command})->wait();
        EXPECT_EQ(failed.exit_code, 4);
        EXPECT_THAT(failed.err, HasSubstr("No desktop portal"));
    }
    script.allows_input = false;
    expect_failure({"play"}, 4, "Remote interaction was left off");
    expect_failure({"play", "--backend", "x11"}, 4, "no X server");
    portal->change([](ScriptedDesktop& desktop) { desktop.has_remote_desktop = false; });
    expect_failure({"play"}, 4, "No desktop portal offers remote control");
    EXPECT_EQ(run({"read"}).exit_code, 0);
    EXPECT_THAT(run({"doctor"}).out,
                ::testing::ContainsRegex("capture +ok.*input +FAILED +No desktop portal"));
    portal->change([](ScriptedDesktop& desktop) { desktop.answer = PortalAnswer::cancel; });
    expect_failure({"read"}, 4, "Sharing was refused");
}

TEST_F(LivePortal, AnOpenDialogEndsAtTheTimeLimitOrASignal) {
    script.answer = PortalAnswer::dialog_stays_open;
    expect_failure({"play", "--timeout", "2"}, 4, "The time was up before");
    const int dialogs = portal->desktop().dialogs;
    const auto player = session.start_gridpilot({"play"});
    ASSERT_TRUE(eventually([&] { return portal->desktop().dialogs > dialogs; }));
    player->signal(SIGINT);
    EXPECT_EQ(player->wait().exit_code, 130);
}

TEST_F(LivePortal, AMissingLibraryIsNamedAlthoughXWaylandIsTriedInstead) {
    const ScratchDir libraries;
    libraries.write("libsystemd.so.0", "");
    const VirtualScreen xwayland;
    Environment desktop = xwayland.environment();
    desktop["WAYLAND_DISPLAY"] = "wayland-0";
    desktop["LD_LIBRARY_PATH"] = libraries.path();
    const Finished failed = run_gridpilot({"play"}, desktop);
    EXPECT_EQ(failed.exit_code, 4);
    EXPECT_THAT(failed.err, HasSubstr("needs libsystemd.so.0"));
}

TEST_F(LivePortal, AFrozenPortalIsGivenUpOn) {
    script.answer = PortalAnswer::frozen;
    expect_failure({"read"}, 4, "does not answer");
}

}  // namespace
}  // namespace gridpilot::testing
