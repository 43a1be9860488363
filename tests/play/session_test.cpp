#include <gmock/gmock.h>

#include "play/session.hpp"
#include "tests/support/drawn_mines.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

struct SessionTest : ::testing::Test, FrameSource, InputSink, Clock, GameWindow {
    SessionTest() { session.grab(); }

    std::optional<Frame> grab() override {
        return time < hidden_until ? std::nullopt
                                   : std::optional(Frame{cv::Mat(1, 1, CV_8UC4), client, time});
    }
    bool wait_for_change(Duration timeout) override {
        sleep_for(timeout);
        return false;
    }
    Delivery perform(const Action& action, const Rect& place) override {
        if (place != client) return Delivery::moved;
        if (!client.size().contains(pixel_of(action).value_or(Point{}))) return Delivery::hidden;
        if (time < covered_until) return Delivery::covered;
        sent.push_back(action);
        return Delivery::sent;
    }
    Delivery perform_in_dialog(const Action& action, const Rect& /*place*/, WindowId dialog) override {
        sent.push_back(action);
        if (action == Action(Key{"Return"}))
            std::erase_if(open, [&](const WindowInfo& each) { return each.id == dialog; });
        return Delivery::sent;
    }
    void check_user() override {}
    [[nodiscard]] Time now() const override { return time; }
    void sleep_for(Duration length) override { time += length; }
    std::vector<WindowInfo> dialogs() override { return open; }
    void bring_forward() override { ++raises; }
    void ask_user(Delivery /*obstacle*/) override { ++requests; }

    Time time;
    Time hidden_until;
    Time covered_until;
    Rect client{0, 0, 100, 100};
    std::vector<WindowInfo> open;
    int raises = 0;
    int requests = 0;
    std::vector<Action> sent;
    const Geometry board = Geometry::regular({10, 10}, {10, 10}, {4, 4});
    PlayLog log;
    Session session{*this, *this, *this, *this, log};
};

TEST_F(SessionTest, FollowsAWindowThatMovesButNotOneThatIsResized) {
    client.x += 50;
    EXPECT_TRUE(session.send(Click{{5, 5}}));
    client.width += 50;
    EXPECT_FALSE(session.send(Click{{5, 5}}));
    EXPECT_EQ(sent.size(), 1U);
    EXPECT_EQ(raises, 0);
}

TEST_F(SessionTest, RaisesThenAsksOnceThenGivesUp) {
    covered_until = time + 3s;
    EXPECT_TRUE(session.send(Key{"n"}));
    EXPECT_EQ(raises, 3);
    EXPECT_EQ(requests, 1);

    // The limit holds across callers that each give up at once.
    covered_until = time + 1h;
    const auto keep_trying = [this] {
        while (time < covered_until) session.send(Key{"n"}, Session::never);
    };
    EXPECT_THROW(keep_trying(), Error);
    EXPECT_LT(time, Time(20s));
}

TEST_F(SessionTest, WaitsForAMinimisedWindowUpToTheDeadline) {
    hidden_until = time + 1s;
    EXPECT_EQ(session.grab().time, hidden_until);
    hidden_until = time + 5s;
    session.set_deadline(time + 1s);
    EXPECT_THROW(session.grab(), TimeUp);
    EXPECT_THROW(session.send(Key{"n"}), TimeUp);
    EXPECT_TRUE(sent.empty());
}

TEST_F(SessionTest, RunsStepsUpToTheFirstThatIsNotSent) {
    const Steps steps{ClickStep{{{0.5, 0.5}}}, WaitStep{200ms}, Key{"n"}};
    EXPECT_TRUE(session.run(steps, board));
    EXPECT_TRUE(sent == (std::vector<Action>{Click{{30, 30}}, Key{"n"}}));
    EXPECT_EQ(time, Time(200ms));
    covered_until = time + 100ms;
    EXPECT_FALSE(session.run(steps, board, Session::never));
    EXPECT_EQ(sent.size(), 2U);
}

TEST(ButtonPlaces, FollowALabelledButtonToABoardOfAnotherSize) {
    const Size size{16, 8};
    const cv::Mat window = DrawnMines::picture_of(Board(size, Cell::covered));
    const Anchor beside{{0, 0}, {4, -1.3}};
    ButtonPlaces places;
    const auto hits_face = [&](const ClickStep& step) {
        const Point pixel = places.pixel_for(step, window, DrawnMines::geometry(size));
        return DrawnMines::face(size).contains({pixel.x, pixel.y});
    };
    EXPECT_TRUE(hits_face({beside, ButtonLabel::face}));
    EXPECT_FALSE(hits_face({beside}));
    EXPECT_FALSE(hits_face({beside, ButtonLabel::restart}));
}

TEST_F(SessionTest, GivesUpOnStepsWhoseLastIsAlwaysRefused) {
    const auto keep_trying = [this] {
        while (time < Time(1min))
            session.run({Key{"n"}, ClickStep{{{0, 0}, {-5, 0}}}}, board, Session::never);
    };
    EXPECT_THROW(keep_trying(), Error);
}

TEST_F(SessionTest, ClosesDialogsOnlyWhileThereAreAnyAndOnlyAFewTimes) {
    session.note_game_end();
    open = {{1}, {2}};
    session.close_dialogs({.dialog = {Key{"Return"}}}, board);
    EXPECT_EQ(sent.size(), 2U);
    open = {{3}};
    for (int calls = 0; calls < 3; ++calls) session.close_dialogs({.dialog = {Key{"Escape"}}}, board);
    EXPECT_EQ(sent.size(), 6U);
}

TEST_F(SessionTest, AnswersOnlyADialogThatTheGamesEndOpened) {
    const Controls controls{.dialog = {Key{"Return"}}, .dialog_titles = {"Well done"}};
    open = {{1, "About"}};
    EXPECT_FALSE(session.answer_dialog(controls, board)) << "no game has ended";
    session.note_game_running();
    session.note_game_end();
    EXPECT_FALSE(session.answer_dialog(controls, board)) << "it was open before the end";
    open = {{.id = 2, .title = "Well done", .file_dialog = true}};
    EXPECT_FALSE(session.answer_dialog(controls, board));
    EXPECT_THROW(session.wait_out_dialogs(controls, board), Error);
    EXPECT_TRUE(sent.empty());
    EXPECT_EQ(raises, 0);

    open = {{3}};
    EXPECT_TRUE(session.answer_dialog(controls, board));
    session.note_game_running();
    open = {{4, "Well done"}};
    EXPECT_FALSE(session.answer_dialog(controls, board)) << "the user opened it in mid-game";
}

TEST_F(SessionTest, KnowsAnEndsDialogByItsTitleIfItDidNotSeeItOpen) {
    const Controls controls{.dialog = {Key{"Return"}}, .dialog_titles = {"Well done"}};
    open = {{1, "Well done"}};
    EXPECT_TRUE(session.answer_dialog(controls, board)) << "it was there from the start";
    open = {{2, "Well done"}};
    session.note_game_running();
    session.note_game_end();
    EXPECT_TRUE(session.answer_dialog(controls, board)) << "it came before the board showed the end";
}

}  // namespace
}  // namespace gridpilot::testing
