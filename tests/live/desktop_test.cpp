// The X11 desktop, capture and guarded input, against a plain window that logs what it gets.
#include <gmock/gmock.h>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "platform/diagnosis.hpp"
#include "play/backend_choice.hpp"
#include "tests/support/bystander.hpp"
#include "tests/support/user.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

constexpr Rect target_area{100, 100, 300, 200};
constexpr Rect cover_area{150, 150, 100, 100};

std::uint32_t rgb_at(const std::optional<Frame>& frame, Point pixel) {
    return frame.value().pixels.at<std::int32_t>(pixel.y, pixel.x) & 0xffffff;
}

struct LiveDesktop : ::testing::Test {
    explicit LiveDesktop(const std::vector<std::string>& xvfb_flags = {}) : screen({800, 600}, xvfb_flags) {
        setenv("DISPLAY", screen.display().c_str(), 1);
        unsetenv("WAYLAND_DISPLAY");
        backend = connect_backend();
        input = backend.guarded_input(target.window());
    }

    Delivery send(const Action& action) { return input->perform(action, target_area); }
    bool settles_on(Delivery delivery, const Action& action) {
        return eventually([&] { return send(action) == delivery; });
    }
    void run(const std::vector<std::string>& command) const {
        ASSERT_EQ(Process(command, screen.environment()).wait().exit_code, 0);
    }

    VirtualScreen screen;
    Bystander target{screen, target_area, "d\xe9mineur"};
    User user{screen};
    Backend backend;
    std::unique_ptr<InputSink> input;
};

TEST_F(LiveDesktop, ListsWindowsTopmostFirstAndKnowsDialogs) {
    Bystander other(screen, cover_area);
    ASSERT_TRUE(eventually([&] { return backend.desktop->windows().size() == 2; }));
    const auto windows = backend.desktop->windows();
    EXPECT_EQ(windows[0].id, other.window());
    EXPECT_EQ(windows[1].title, "démineur");
    EXPECT_EQ(windows[1].client, target_area);
    EXPECT_EQ(send(Key{"n"}), Delivery::unfocused);

    other.belong_to(target.window());
    EXPECT_EQ(backend.desktop->dialogs_of(target.window()).size(), 1U);
    EXPECT_FALSE(backend.desktop->dialogs_of(target.window()).at(0).file_dialog);
    EXPECT_TRUE(eventually([&] {
        return input->perform_in_dialog(Key{"Return"}, target_area, other.window()) == Delivery::sent;
    }));
    EXPECT_EQ(send(Key{"n"}), Delivery::dialog);
    EXPECT_EQ(send(Click{{100, 100}}), Delivery::dialog);
    EXPECT_THAT(other.presses(), ElementsAre("key Return"));
}

TEST_F(LiveDesktop, LandsEveryClickOfABurst) {
    std::vector<std::string> expected;
    for (int i = 0; i < 200; ++i) {
        ASSERT_EQ(send(Click{{i, i * 7 % 200}}), Delivery::sent);
        expected.push_back("button 1 at " + std::to_string(i) + "," + std::to_string(i * 7 % 200));
    }
    EXPECT_EQ(target.presses(), expected);
    EXPECT_FALSE(user.anything_down());
}

TEST_F(LiveDesktop, HonoursSwappedButtons) {
    user.swap_buttons();
    EXPECT_EQ(send(Click{{1, 2}}), Delivery::sent);
    EXPECT_EQ(send(Click{{3, 4}, Button::secondary}), Delivery::sent);
    EXPECT_THAT(target.presses(), ElementsAre("button 1 at 1,2", "button 3 at 3,4"));
}

TEST_F(LiveDesktop, TypesTheSameKeysInEveryLayout) {
    for (const char* layout : {"fr", "ru", "us"}) {
        run({"setxkbmap", layout});
        if (layout == std::string("us")) user.press({"Caps_Lock"});
        Bystander typist(screen, cover_area);
        const auto keys = backend.guarded_input(typist.window());
        for (const Key& key : {Key{"a"}, Key{"w"}, Key{"1"}, Key{"Up"}, Key{"Space"}}) {
            ASSERT_EQ(keys->perform(key, cover_area), Delivery::sent);
        }
        EXPECT_THAT(typist.presses(), ElementsAre("key a", "key w", "key 1", "key Up", "key space"))
            << layout;
    }
}

TEST_F(LiveDesktop, TellsTheUserFromInjectedInput) {
    EXPECT_EQ(send(Key{"Escape"}), Delivery::sent);
    EXPECT_EQ(send(Key{.name = "c", .ctrl = true}), Delivery::sent);
    EXPECT_EQ(send(Hover{{250, 150}}), Delivery::sent);
    user.move_mouse({3, -2});
    EXPECT_EQ(send(Click{{5, 5}}), Delivery::sent);
    EXPECT_THAT(target.presses(), ElementsAre("key Escape", "key Ctrl+c", "button 1 at 5,5"));
    user.move_mouse({40, 0});
    EXPECT_THAT([&] { send(Click{{5, 5}}); }, ThrowsMessage<Error>(HasSubstr("mouse")));
}

TEST_F(LiveDesktop, SendsNothingWhileAModifierIsHeldButIgnoresLocksAndItsOwn) {
    for (const auto& [key, name] : std::map<std::string, std::string>{
             {"Control_R", "Ctrl"}, {"Alt_L", "Alt"}, {"Shift_L", "Shift"}, {"Super_L", "Super"}}) {
        user.hold(key);
        EXPECT_EQ(backend.desktop->held_modifier(), name);
        EXPECT_EQ(send(Key{"w"}), Delivery::key_held);
        EXPECT_EQ(send(Click{{5, 5}}), Delivery::key_held);
        user.let_go(key);
    }
    EXPECT_THAT(target.presses(), IsEmpty());
    EXPECT_EQ(send(Key{.name = "r", .ctrl = true}), Delivery::sent);
    user.press({"Caps_Lock"});
    user.press({"Num_Lock"});
    EXPECT_EQ(send(Key{"w"}), Delivery::sent);
    EXPECT_EQ(send(Click{{5, 5}}), Delivery::sent);
}

TEST_F(LiveDesktop, HoldsAKeyDownUntilItsTimeIsUpOrASignalComes) {
    const Time start = steady_clock().now();
    EXPECT_EQ(send(Key{.name = "a", .hold = 40ms}), Delivery::sent);
    EXPECT_GE(steady_clock().now() - start, 40ms);
    EXPECT_FALSE(user.anything_down());

    for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) {
        const pid_t child = fork();
        if (child == 0) {  // It inherits the guard's signal handlers.
            connect_backend().open_input()->press({.name = "w", .ctrl = true, .hold = 5min});
            _exit(0);
        }
        EXPECT_TRUE(eventually([&] { return user.anything_down(); }));
        kill(child, signal);
        int status = -1;
        EXPECT_TRUE(eventually([&] { return waitpid(child, &status, WNOHANG) == child; }));
        EXPECT_EQ(status, 0);
        EXPECT_FALSE(user.anything_down());
    }
}

TEST_F(LiveDesktop, ClicksNoPixelThatNoMonitorShows) {
    EXPECT_EQ(send(Click{{5, 150}}), Delivery::sent);
    screen.shrink_monitor({800, 250});
    // The window manager may have moved the window meanwhile.
    const auto click_on_row = [&](int row) {
        const Rect area = backend.desktop->shown_at(target.window()).value();
        return input->perform(Click{{5, row - area.y}}, area);
    };
    screen.xdotool({"windowmove", "--sync", std::to_string(target.window()), "50", "120"});
    EXPECT_TRUE(eventually([&] { return click_on_row(249) == Delivery::sent; }));
    EXPECT_EQ(click_on_row(250), Delivery::covered);
    EXPECT_EQ(target.presses().size(), 2U);
    EXPECT_THAT(out_of_reach_error(*backend.desktop, target.window()).what(), HasSubstr("off the screen"));
}

TEST_F(LiveDesktop, SendsNothingWhileAMenuOrALockerHoldsTheDevices) {
    Bystander other(screen, {500, 100, 100, 100});
    backend.desktop->bring_forward(target.window());
    ASSERT_TRUE(settles_on(Delivery::sent, Hover{{5, 5}}));
    other.grab_devices();
    EXPECT_EQ(send(Click{{5, 5}}), Delivery::covered);
    EXPECT_EQ(send(Key{"n"}), Delivery::unfocused);
    EXPECT_FALSE(backend.desktop->locked());
    other.lock_screen();
    EXPECT_THAT(no_effect_error(*backend.desktop, target.window()).what(), HasSubstr("locked"));
    EXPECT_THAT(other.presses(), IsEmpty());
}

TEST_F(LiveDesktop, TheQuickCheckOfAClickPassesOnlyWhereNothingIsInTheWay) {
    const auto takes = [&](Point pixel, const Rect& client = target_area) {
        return backend.desktop->takes_click(target.window(), client, pixel);
    };
    constexpr Point clear{105, 105};
    EXPECT_TRUE(eventually([&] { return takes(clear); }));
    EXPECT_FALSE(takes(clear, target_area.shifted({1, 0})));
    user.hold("Shift_L");
    EXPECT_FALSE(takes(clear));
    user.let_go("Shift_L");

    Bystander cover(screen, cover_area, "Cover", Bystander::always_on_top);
    EXPECT_EQ(backend.desktop->focused_window(), cover.window());
    EXPECT_FALSE(takes(clear));
    backend.desktop->bring_forward(target.window());
    EXPECT_TRUE(eventually([&] { return takes(clear); }));
    EXPECT_FALSE(takes({200, 200}));
    EXPECT_TRUE(takes(clear));
    cover.grab_devices();
    EXPECT_FALSE(takes(clear));
}

TEST_F(LiveDesktop, CapturesACoveredWindowAndWakesOnlyForTheWatchedPart) {
    Bystander cover(screen, cover_area);
    const auto source = backend.capture(target.window());
    target.paint({90, 90, 20, 20}, 0xff8001);
    EXPECT_EQ(rgb_at(source->grab(), {100, 100}), 0xff8001U);

    source->watch_only(Rect{80, 80, 50, 50});
    target.paint({0, 0, 10, 10}, 0x112233);
    EXPECT_FALSE(source->wait_for_change(20ms));
    for (const std::uint32_t rgb : {0x00ff00U, 0x0000ffU}) {
        target.paint({90, 90, 20, 20}, rgb);
        EXPECT_TRUE(source->wait_for_change(60s));
        EXPECT_EQ(rgb_at(source->grab(), {100, 100}), rgb);
    }
    source->watch_only(std::nullopt);
    EXPECT_EQ(rgb_at(source->grab(), {5, 5}), 0x112233U);

    screen.xdotool({"windowminimize", std::to_string(target.window())});
    EXPECT_TRUE(eventually([&] { return !source->grab(); }));
    EXPECT_EQ(send(Click{{5, 5}}), Delivery::hidden);
}

struct BareDesktop : LiveDesktop {
    BareDesktop()
        : LiveDesktop({"-extension", "MIT-SHM", "-extension", "Composite", "-extension", "DAMAGE",
                       "-extension", "RANDR"}) {}
};

TEST_F(BareDesktop, CapturesWithoutExtensionsEvenPartlyOffTheScreen) {
    const auto source = backend.capture(target.window());
    screen.xdotool({"windowmove", std::to_string(target.window()), "-100", "50"});
    ASSERT_TRUE(eventually([&] { return backend.desktop->shown_at(target.window())->x < 0; }));
    target.paint({200, 90, 20, 20}, 0xff8001);
    EXPECT_TRUE(source->wait_for_change(60s));
    EXPECT_EQ(rgb_at(source->grab(), {210, 100}), 0xff8001U);
    EXPECT_EQ(send(Click{{210, 100}}), Delivery::moved);
    EXPECT_EQ(backend.desktop->window_at({50, 150}), target.window());
    EXPECT_EQ(backend.desktop->window_at({-1, 150}), std::nullopt);
}

}  // namespace
}  // namespace gridpilot::testing
