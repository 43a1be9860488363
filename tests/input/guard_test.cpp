#include "input/guard.hpp"

#include <gmock/gmock.h>

#include <utility>

#include "board/error.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr WindowId game = 1;
constexpr WindowId stranger = 2;
constexpr Rect left_monitor_area{-1900, 40, 300, 200};

struct StagedDesktop : Desktop {
    std::vector<WindowInfo> windows() override { return {}; }
    std::optional<WindowInfo> window(WindowId /*id*/) override { return info; }
    std::vector<WindowInfo> dialogs_of(WindowId /*id*/) override { return dialogs; }
    std::optional<std::string_view> held_modifier() override { return modifier; }
    std::optional<WindowId> focused_window() override { return focus; }
    std::optional<WindowId> window_at(Point /*pixel*/) override { return top; }
    void bring_forward(WindowId /*id*/) override {}

    std::optional<WindowInfo> info = WindowInfo{game, "", "", left_monitor_area};
    std::vector<WindowInfo> dialogs;
    std::optional<std::string_view> modifier;
    WindowId focus = game;
    WindowId top = game;
};

struct LoggedDevice : InputDevice {
    void click(const Click& click) override {
        sent.push_back(click.pixel);
        last_click = click;
    }
    void move_to(Point pixel) override { sent.push_back(pixel); }
    void press(const Key& /*key*/) override { sent.emplace_back(); }
    Point pointer() override { return place; }
    UserActivity user_activity() override { return std::exchange(pending, {}); }

    std::vector<Point> sent;
    Click last_click;
    Point place;
    UserActivity pending;
};

struct SteppedClock : Clock {
    [[nodiscard]] Time now() const override { return time; }
    void sleep_for(Duration length) override { time += length; }

    Time time;
};

struct GuardTest : ::testing::Test {
    Delivery click(Point pixel = {10, 20}) { return guard->perform(Click{pixel}, left_monitor_area); }
    void move_mouse(double pixels) {
        device->pending.moved = {pixels, 0};
        guard->check_user();
    }

    StagedDesktop desktop;
    SteppedClock clock;
    LoggedDevice* device = new LoggedDevice;
    std::unique_ptr<InputSink> guard =
        guarded_input(desktop, game, std::unique_ptr<InputDevice>(device), clock);
};

TEST_F(GuardTest, SendsOnlyToAGameThatIsThereOnTopAndFocused) {
    EXPECT_EQ(click(), Delivery::sent);
    EXPECT_EQ(click({300, 20}), Delivery::hidden);
    desktop.focus = stranger;
    EXPECT_EQ(click(), Delivery::unfocused);
    EXPECT_EQ(guard->perform(Key{"n"}, left_monitor_area), Delivery::unfocused);
    desktop.top = stranger;
    EXPECT_EQ(click(), Delivery::covered);
    ++desktop.info->client.width;
    EXPECT_EQ(click(), Delivery::moved);
    desktop.info->minimised = true;
    EXPECT_EQ(click(), Delivery::hidden);
    desktop.info.reset();
    EXPECT_THAT([&] { click(); }, ThrowsMessage<Error>(HasSubstr("closed")));
    EXPECT_THAT(device->sent, ElementsAre(Point{-1890, 60}));
}

TEST_F(GuardTest, PassesOnAClicksShiftAndHold) {
    EXPECT_EQ(guard->perform(Click{.shift = true, .hold = 100ms}, left_monitor_area), Delivery::sent);
    EXPECT_TRUE(device->last_click.shift);
    EXPECT_EQ(device->last_click.hold, 100ms);
}

TEST_F(GuardTest, TellsOnlyOfWhatTheUserDidInTheGame) {
    const auto after = [&](const UserActivity& activity) {
        device->pending = activity;
        guard->check_user();
        return guard->user_action();
    };
    device->place = {-1890, 60};
    EXPECT_EQ(pixel_of(after({.clicked = true}).value()), (Point{10, 20}));
    EXPECT_FALSE(guard->user_action()) << "it is told once";
    EXPECT_EQ(std::get<Key>(after({.key = Key{"k"}}).value()), Key{"k"});
    desktop.top = desktop.focus = stranger;
    EXPECT_FALSE(after({.clicked = true}));
    EXPECT_FALSE(after({.key = Key{"k"}}));
}

TEST_F(GuardTest, SendsNothingWhileAModifierIsDown) {
    desktop.modifier = "Ctrl";
    EXPECT_EQ(click(), Delivery::key_held);
    EXPECT_EQ(guard->perform(Key{"w"}, left_monitor_area), Delivery::key_held);
    EXPECT_TRUE(device->sent.empty());
}

TEST_F(GuardTest, ADialogGetsOnlyWhatIsMeantForIt) {
    constexpr WindowId dialog = 3;
    desktop.dialogs = {{dialog}};
    EXPECT_EQ(guard->perform(Key{"n"}, left_monitor_area), Delivery::dialog) << "a toolkit would pass it on";
    EXPECT_EQ(guard->perform_in_dialog(Key{"Return"}, left_monitor_area, dialog), Delivery::unfocused);
    desktop.focus = dialog;
    EXPECT_EQ(click(), Delivery::dialog);
    EXPECT_TRUE(device->sent.empty());
    EXPECT_EQ(guard->perform_in_dialog(Key{"Return"}, left_monitor_area, dialog), Delivery::sent);
}

TEST_F(GuardTest, TheMouseStopArmsAtTheFirstInputAndLasts) {
    move_mouse(500);
    EXPECT_EQ(click(), Delivery::moved);
    EXPECT_GE(clock.time, Time(300ms)) << "the hand gets a moment to come to rest";
    EXPECT_EQ(click(), Delivery::sent);
    move_mouse(6);
    EXPECT_THROW(move_mouse(6), Error);
    EXPECT_THROW(click(), Error);
    EXPECT_EQ(device->sent.size(), 1U);
}

TEST_F(GuardTest, NeitherATremorNorBumpsOverTimeAddUp) {
    click();
    for (int i = 0; i < 100; ++i) move_mouse(i % 2 == 0 ? 4 : -4);
    for (int i = 0; i < 100; ++i, clock.sleep_for(2s)) move_mouse(4);
    EXPECT_EQ(click(), Delivery::sent);
}

TEST_F(GuardTest, ALentMouseStopsNothingButEscapeDoes) {
    click();
    guard->suspend_mouse_stop();
    device->pending = {.clicked = true, .moved = {300, 300}};
    EXPECT_EQ(click(), Delivery::moved);
    EXPECT_EQ(click(), Delivery::sent);
    guard->suspend_mouse_stop();
    device->pending.escape = true;
    EXPECT_THAT([&] { click(); }, ThrowsMessage<Error>(HasSubstr("Escape")));
}

TEST_F(GuardTest, APointerThatStaysPutDoesNotObey) {
    EXPECT_FALSE(pointer_obeys(*device));
}

}  // namespace
}  // namespace gridpilot
