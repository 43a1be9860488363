// A game that the program has never heard of, added through `GameModule` alone: a click puts out a lamp.
#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "board/grid_text.hpp"
#include "play/game_module.hpp"
#include "play/series.hpp"
#include "profiles/library.hpp"
#include "recording/frame_report.hpp"
#include "recording/recorder.hpp"
#include "recording/recording_reader.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/paths.hpp"
#include "vision/template_detector.hpp"

namespace gridpilot::testing {
namespace {

constexpr Cell lit = own_cell('x');
constexpr Cell unlit = own_cell('o');
constexpr std::array lamp_cells{lit, unlit};
constexpr Game lamps{.name = "lamps", .cells = lamp_cells};

class LampPlayer final : public Player {
public:
    explicit LampPlayer(const PlayContext& context) : session_(context.session), feed_(context.feed) {}

    Outcome play() override {
        Batch batch;
        for (clicks_ = 0; const Seen* seen = feed_.next(batch); ++clicks_) {
            const std::vector<Point> left = cells_showing(seen->board, lit);
            if (left.empty()) return Outcome::won;
            session_.log().planned({{"press", left[0]}});
            session_.send(Click{seen->detection.geometry.centre_of(left[0])});
            batch = {.deadline = session_.now() + std::chrono::seconds(1)};
        }
        return Outcome::lost;
    }

    [[nodiscard]] std::optional<GameResult> result() const override {
        return GameResult{.details = {{"clicks", clicks_}}};
    }

private:
    Session& session_;
    BoardFeed& feed_;
    int clicks_ = 0;
};

const GameModule lamps_module{
    .game = lamps,
    .detect = [](const cv::Mat& image, std::span<const Profile> profiles,
                 const SearchHints& hints) { return match_grids(image, profiles, lamps, hints); },
    .make_player = [](const PlayContext& context) -> std::unique_ptr<Player> {
        return std::make_unique<LampPlayer>(context);
    }};

constexpr std::string_view lamps_profile = R"(format: 1
game: lamps
looks:
  x: {face: "#f0d020", stripes: [{sides: [left, top, right, bottom], colour: "#101010"}]}
  o: {face: "#5060a0", stripes: [{sides: [left, top, right, bottom], colour: "#101010"}]}
)";

/// It answers a click a little late, as real windows do.
struct LampWindow final : FrameSource, InputSink, Clock, GameWindow {
    std::optional<Frame> grab() override {
        cv::Mat pixels(300, 340, CV_8UC4, cv::Scalar(235, 235, 235, 255));
        for (const Point cell : board.points()) {
            const Rect box = geometry.bounds_of(cell);
            cv::Mat tile = pixels({box.x, box.y, box.width, box.height});
            tile = cv::Scalar(16, 16, 16, 255);
            tile({2, 2, 28, 28}) =
                board[cell] == lit ? cv::Scalar(32, 208, 240, 255) : cv::Scalar(160, 96, 80, 255);
        }
        return Frame{pixels, {0, 0, pixels.cols, pixels.rows}, time};
    }
    bool wait_for_change(Duration timeout) override {
        sleep_for(timeout);
        if (time >= answer_due) board[pressed] = unlit;
        return true;
    }
    Delivery perform(const Action& action, const Rect& /*client*/) override {
        const Point inside = std::get<Click>(action).pixel - geometry.bounds().origin();
        pressed = {inside.x / 32, inside.y / 32};
        answer_due = time + std::chrono::milliseconds(50);
        return Delivery::sent;
    }
    void check_user() override {}
    [[nodiscard]] Time now() const override { return time; }
    void sleep_for(Duration length) override { time += length; }

    Board board =
        parse_position("xooooox\nooxoooo\nooooxoo\nooooooo\noxooooo\nooooooo\n", "board", lamps).board;
    Geometry geometry = Geometry::regular({50, 60}, {32, 32}, board.size());
    Time time;
    Point pressed;
    Time answer_due = Time::max();
};

TEST(ThirdGame, IsDetectedPlayedRecordedAndReplayed) {
    register_game(lamps_module);
    const ScratchDir folder;
    std::vector<Profile> profiles = built_in_profiles();
    profiles.push_back(load_profile(folder.write("my-lamps/profile.yaml", lamps_profile)));

    LampWindow window;
    const Detection detection = detect(window.grab()->pixels, profiles).best().value();
    ASSERT_EQ(detection.profile->name, "my-lamps");
    ASSERT_EQ(to_text(read_board(detection, window.grab()->pixels)), to_text(window.board));

    std::vector<GameResult> results;
    {
        recording::Recorder recorder(folder.path() / "game", *detection.profile, {});
        Session session(window, window, window, window, recorder);
        play_series(session, detection, {}, {}, [&](const GameResult& result) { results.push_back(result); });
    }
    EXPECT_EQ(count_cells(window.board, lit), 0);
    EXPECT_EQ(results.at(0).outcome, Outcome::won);
    EXPECT_EQ(results.at(0).details["clicks"], 5);

    recording::RecordingReader frames(folder.path() / "game");
    std::vector<std::string> decisions;
    recording::replay(frames, frames.manifest().options, [&](const recording::ReplayedFrame& frame) {
        EXPECT_EQ(difference_in(frame, true), "");
        decisions.push_back(describe_decision(frame, frame.result));
    });
    EXPECT_THAT(decisions,
                ::testing::ElementsAre(R"({"press":[0,0]})", R"({"press":[6,0]})", R"({"press":[2,1]})",
                                       R"({"press":[4,2]})", R"({"press":[1,4]})", "won"));
}

}  // namespace
}  // namespace gridpilot::testing
