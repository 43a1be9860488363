// gridpilot.exe under Wine, against winemine.
#include <gmock/gmock.h>

#include "tests/support/play_output.hpp"
#include "tests/support/user.hpp"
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

    std::unique_ptr<Process> open_bystander(const std::vector<std::string>& place) {
        const auto program = scratch.path() / "bystander.exe";
        if (!exists(program)) {
            const auto source = source_dir() / "tests/live/win32/bystander.cpp";
            EXPECT_EQ(Process({"x86_64-w64-mingw32-g++-posix", "-static", source, "-o", program}).wait().err,
                      "");
        }
        auto bystander = start_beside(*game, program, place);
        EXPECT_TRUE(eventually([&] { return bystander->err().find("ready") != std::string::npos; }));
        return bystander;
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

using LongWine = Wine;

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
