// gridpilot.exe under Wine, against winemine.
#include <gmock/gmock.h>

#include <csignal>

#include "board/text.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/user.hpp"
#include "tests/support/watched_game.hpp"
#include "tests/support/windows_program.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

struct Wine : ::testing::Test {
    void SetUp() override {
        if (!exists(windows_program_path())) GTEST_SKIP() << "`scripts/build windows` has not been run";
    }

    void open_game(const std::string& level, const Environment& options = {}) {
        game.emplace(screen, "winemine", level, options);
    }

    std::unique_ptr<Process> start(const std::vector<std::string>& arguments, const std::string& input = {}) {
        return start_beside(*game, windows_program_path(), arguments, input);
    }

    /// Without the panel, whose clock ticks by itself.
    std::vector<std::uint32_t> board_pixels() const {
        constexpr int panel_height = 52;
        const auto pixels = screen.pixels_of(game->window());
        return {pixels.begin() + std::min(panel_height, pixels.height()) * pixels.width(), pixels.end()};
    }

    /// Returns once the player has changed the board.
    std::unique_ptr<Process> start_playing(const std::vector<std::string>& flags) {
        auto player = start(flags);
        EXPECT_TRUE(eventually([&] { return player->err().find("Playing") != std::string::npos; }))
            << player->err();
        const auto before = board_pixels();
        EXPECT_TRUE(eventually([&] { return board_pixels() != before; })) << player->err();
        return player;
    }

    /// Compiles and starts one of the programs in win32/.
    std::unique_ptr<Process> open_program(const std::string& name,
                                          const std::vector<std::string>& arguments) {
        const auto program = scratch.path() / (name + ".exe");
        if (!exists(program)) {
            const auto source = source_dir() / "tests/live/win32" / (name + ".cpp");
            EXPECT_EQ(Process({"x86_64-w64-mingw32-g++-posix", "-static", source, "-o", program, "-lcomdlg32",
                               "-lole32", "-luuid", "-lgdi32"})
                          .wait()
                          .err,
                      "");
        }
        auto process = start_beside(*game, program, arguments);
        EXPECT_TRUE(eventually([&] { return process->err().find("ready") != std::string::npos; }));
        return process;
    }

    std::unique_ptr<Process> open_bystander(const std::vector<std::string>& arguments) {
        return open_program("bystander", arguments);
    }

    void expect_a_win(Process& player) {
        const Finished run = player.wait(std::chrono::minutes(10));
        EXPECT_EQ(run.exit_code, 0) << run.err;
        EXPECT_EQ(PlayOutput(run.out).summary["won"], 1) << run.out;
        EXPECT_TRUE(game->confirms_wins(1));
    }

    void expect_same_as_linux(const std::vector<std::string>& arguments, const std::string& input = {}) {
        const Finished native = run_gridpilot(arguments, {}, input);
        const Finished windows = start(arguments, input)->wait();
        EXPECT_EQ(native.exit_code, 0) << native.err;
        EXPECT_EQ(windows.exit_code, 0) << windows.err;
        EXPECT_EQ(without_times(windows.out), without_times(native.out)) << arguments[0];
    }

    static std::string without_times(const std::string& out) {
        if (out.find("\"win_rate\"") == std::string::npos) return out;
        nlohmann::json kept = nlohmann::json::parse(out);
        for (const char* time : {"cpu_ms_per_game", "seconds"}) kept.erase(time);
        return kept.dump();
    }

    ScratchDir scratch;
    VirtualScreen screen{{1024, 768}};
    std::optional<RealMinesweeper> game;
};

TEST_F(Wine, AGameIsWonByTheOverlaysMarksAlone) {
    open_game("beginner");
    WatchedGame player(screen, game->window());
    player.watch = start({"hint", "--watch", "--json"});
    ASSERT_TRUE(eventually([&] { return !player.advice().is_null(); })) << player.watch->err();
    ASSERT_TRUE(player.click({4, 4}));
    screen.xdotool({"windowmove", "--sync", std::to_string(game->window()), "130", "90"});
    constexpr int most_games = 12;
    for (int games = 1; games < most_games; ++games) {
        player.play_by_the_marks();
        if (player.advice()["result"] != "lost") break;
        screen.xdotool({"key", "F2"});
        ASSERT_TRUE(eventually([&] { return player.advice()["result"].is_null(); }))
            << "the game lost the focus";
    }
    // A best time opens two dialogs, which hide the board from the watch until they are closed.
    ASSERT_TRUE(eventually([&] { return player.has_dialog(); })) << player.advice();
    EXPECT_TRUE(eventually([&] {
        if (player.has_dialog()) screen.xdotool({"key", "Return"});
        return player.advice()["result"] == "won" && !player.has_dialog() && game->wins() == 1;
    })) << player.advice()
        << player.watch->err();
}

TEST_F(Wine, WinsAndGivesTheSameResultsAsOnLinux) {
    open_game("beginner");
    const auto recording = scratch.path() / "запись 録画";
    expect_a_win(*start({"play", "--until-win", "--json", "--record", recording}));
    expect_same_as_linux({"replay", recording, "--check", "--json"});

    const auto folder = scratch.path() / "снимок 写真";
    const Finished doctor = start({"doctor", "--snapshot", folder})->wait();
    EXPECT_EQ(doctor.exit_code, 0) << doctor.err;
    EXPECT_THAT(doctor.out, ContainsRegex("input +ok.*WineMine.*profile winemine, 9x9.*снимок 写真"));
    expect_same_as_linux({"read", folder / "window.png", "--json"});
    expect_same_as_linux({"read", "-"}, contents_of(folder / "window.png"));
    expect_same_as_linux({"hint", "-", "--json"}, "mines 3\n1###\n####\n##2#\n");
    expect_same_as_linux({"engine"}, R"({"game":"minesweeper","mines":1,"grid":["1#","##"]})"
                                     "\r\n");
    expect_same_as_linux(
        {"simulate", "minesweeper", "--level", "expert", "--games", "20", "--seed", "7", "--json"});
    expect_same_as_linux({"simulate", "snake", "--board", "10x10", "--games", "5", "--seed", "7", "--json"});
}

TEST_F(Wine, TheUserStopsItAndAClosedGameEndsIt) {
    open_game("expert", {{"DIALOGS", "0"}});
    User user(screen);
    const auto expect_end = [&](int exit_code, const std::string& cause, const std::function<void()>& fault) {
        const auto player = start_playing({"play", "--json", "--games", "1000", "--pace", "0.05"});
        fault();
        const Finished run = player->wait(std::chrono::seconds(60));
        EXPECT_EQ(run.exit_code, exit_code);
        EXPECT_THAT(run.err, HasSubstr(cause));
        EXPECT_FALSE(PlayOutput(run.out).summary.is_null());
    };
    expect_end(130, "Escape", [&] { user.press({"Escape"}); });
    expect_end(130, "Ctrl+C", [&] { user.press({"Control_L", "c"}); });
    // Wine sees the mouse only over its own windows.
    expect_end(130, "you used the mouse", [&] { user.move_mouse({-40, -20}); });
    expect_end(4, "closed", [&] { start_beside(*game, "taskkill", {"/im", "winemine.exe"})->wait(); });
}

TEST_F(Wine, SeesThroughAnOverlayWaitsForAHeldKeyAndIsStoppedByInjectedInput) {
    open_game("expert", {{"DIALOGS", "0"}});
    {
        const auto overlay = open_bystander({"0", "0", "800", "600", "overlay"});
        const Finished run = start({"read"})->wait();
        EXPECT_THAT(run.out, HasSubstr(std::string(30, '#'))) << run.err;
    }
    User user(screen);
    const auto player = start_playing({"play", "--games", "1000", "--pace", "0.05"});
    user.hold("Control_L");
    EXPECT_TRUE(eventually([&] { return player->err().find("Ctrl key is held") != std::string::npos; }));
    user.let_go("Control_L");
    open_bystander({"escape"});
    EXPECT_THAT(player->wait().err, HasSubstr("Stopped by Escape"));

    for (const char* how : {"move", "warp"}) {
        const auto next = start_playing({"play", "--games", "1000", "--pace", "0.5"});
        open_bystander({how});
        EXPECT_THAT(next->wait().err, HasSubstr("you used the mouse")) << how;
    }
}

using LongWineSnake = Wine;

TEST_F(LongWineSnake, IsLearntAndFilled) {
    open_game("beginner");  // For its Wine prefix.
    const auto snake = open_program("snake", {"8", "6", "150"});
    const Finished run =
        start({"play", "--learn", "--window", "Snake", "--until-win", "--games", "3", "--json", "-v"})
            ->wait(std::chrono::minutes(10));
    EXPECT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(snake->out(), HasSubstr("won 48"));
}

TEST_F(Wine, CarriesAManifestAndItsVersion) {
    const std::string program = contents_of(windows_program_path());
    EXPECT_NE(program.find(R"(requestedExecutionLevel level="asInvoker")"), std::string::npos);
    const std::string version = run_gridpilot({"--version"}).out.substr(std::string("gridpilot ").size());
    std::string utf16;
    for (const char letter : std::string("ProductVersion\0", 15) + std::string(trimmed(version)))
        utf16 += {letter, '\0'};
    EXPECT_NE(program.find(utf16), std::string::npos);
}

struct LongWine : Wine {
    std::unique_ptr<Process> probe(const std::vector<std::string>& arguments) {
        const auto folder = windows_program_path().parent_path();
        if (!std::exchange(probe_built, true)) {
            const Finished build = Process({"cmake", "--build", folder, "--target", "desktop_probe"})
                                       .wait(std::chrono::minutes(10));
            EXPECT_EQ(build.exit_code, 0) << build.out;
        }
        return start_beside(*game, folder / "desktop_probe.exe", arguments);
    }

    bool probe_built = false;
};

TEST_F(LongWine, KnowsFileDialogsAndHoldsAndTypesKeys) {
    open_game("beginner");
    for (const auto& [kind, line] : std::map<std::string, std::string>{
             {"save", "file\n"}, {"old-save", "file\n"}, {"message", "other\n"}}) {
        EXPECT_TRUE(eventually([&] { return probe({"dialogs"})->wait().out.empty(); }));
        const auto owner = open_bystander({"400", "50", "300", "300", kind});
        std::string dialogs;
        EXPECT_TRUE(eventually([&] { return !(dialogs = probe({"dialogs"})->wait().out).empty(); }));
        EXPECT_EQ(dialogs, line) << kind;
    }

    const auto typist = open_bystander({"400", "50", "300", "300"});
    const auto has_logged = [&](const std::string& pattern) {
        return eventually(
            [&] { return ::testing::Value(replaced(typist->out(), "\r\n", ";"), ContainsRegex(pattern)); });
    };
    const auto holder = probe({"press", "a", "300000"});
    EXPECT_TRUE(has_logged("char a;$")) << typist->out();
    holder->signal(SIGINT);
    EXPECT_TRUE(has_logged("char a;up;$")) << typist->out();
    EXPECT_EQ(probe({"press", "Ctrl+r", "0"})->wait().out, "held: nothing\n");

    const auto writer = probe({"press", "w", "0", scratch.path() / "go"});
    ASSERT_TRUE(eventually([&] { return writer->err().find("ready") != std::string::npos; }));
    User user(screen);
    user.press({"Caps_Lock"});
    user.press({"x"});
    EXPECT_TRUE(has_logged("char X")) << typist->out();
    scratch.write("go", "");
    EXPECT_TRUE(has_logged("char [wW]"));
    EXPECT_THAT(typist->out(), HasSubstr("char w"));
}

TEST_F(LongWine, OutwaitsAScannerAndShowsItsHelpOnADoubleClick) {
    open_game("beginner");
    const auto picture = scratch.write("seen.png", "old");
    const auto scanner = open_bystander({"scan", scratch.path(), "seen.png"});
    const Finished run = start({"read", "--annotate", picture})->wait();
    EXPECT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(contents_of(picture), ::testing::StartsWith("\x89PNG"));

    // `start` gives it a console of its own, as Explorer does.
    const std::size_t windows = screen.windows().size();
    const auto console = start_beside(*game, "start", {"/wait", "/unix", windows_program_path()});
    ASSERT_TRUE(eventually([&] { return screen.windows().size() > windows; })) << console->err();
    EXPECT_TRUE(eventually([&] {
        User(screen).press({"Return"});
        return !console->running();
    }));
    EXPECT_EQ(console->wait().exit_code, 0);
}

TEST_F(LongWine, ACoveredOrMinimisedGameIsRaisedAndBystandersGetNothing) {
    open_game("beginner", {{"DIALOGS", "0"}});
    const auto behind = open_bystander({"50", "50", "400", "400"});
    EXPECT_THAT(start({"doctor", "--window", "扫雷"})->wait().out, HasSubstr("\"扫雷 Démineur\""));

    const auto player =
        start_playing({"play", "--window", "WineMine", "--json", "--games", "1000", "--pace", "0.1"});
    const auto plays_on = [&] {
        const std::size_t reported = player->out().size();
        return eventually([&] { return player->out().size() > reported; });
    };
    const auto cover = open_bystander({"90", "130", "300", "120"});
    EXPECT_TRUE(plays_on());
    screen.xdotool({"windowminimize", std::to_string(game->window())});
    EXPECT_TRUE(plays_on());
    EXPECT_TRUE(player->running()) << player->err();
    EXPECT_EQ(behind->out() + cover->out(), "");
}

TEST_F(Wine, WinsExpert) {
    open_game("expert");
    expect_a_win(*start({"play", "--until-win", "--json"}));
}

}  // namespace
}  // namespace gridpilot::testing
