#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "board/grid_text.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/plan.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "recording/frame_report.hpp"
#include "recording/recorder.hpp"
#include "recording/recording_reader.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/recordings.hpp"
#include "tests/support/snake_picture.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::testing {
namespace {

using recording::RecordedFrame;
using recording::Recorder;
using recording::RecordingReader;
using recording::ReplayedFrame;

const cv::Scalar private_colour(10, 200, 250, 255);

int private_pixels_in(const cv::Mat& picture) {
    cv::Mat found;
    cv::inRange(picture, private_colour, private_colour, found);
    return cv::countNonZero(found);
}

/// A real frame of winemine, in a window that shows something private all round it.
class Recording : public ::testing::Test {
protected:
    RecordingReader sample_{sample_recording("winemine")};
    RecordedFrame frame_ = (sample_.next(), sample_.next().value());
    Board board_ = frame_.recorded->board;
    Detection detection_ = *frame_.detection;
    cv::Mat window_;
    ScratchDir scratch_;
    const std::filesystem::path folder_ = scratch_.path() / "game";

    Recording() {
        cv::copyMakeBorder(frame_.pixels, window_, 4, 4, 4, 4, cv::BORDER_CONSTANT, cv::Scalar::all(0));
        cv::copyMakeBorder(window_.clone(), window_, 96, 96, 96, 96, cv::BORDER_CONSTANT, private_colour);
        detection_.geometry = detection_.geometry.shifted({100, 100});
    }

    std::vector<std::string> differences() {
        std::vector<std::string> found;
        RecordingReader frames(folder_);
        replay(frames, {}, [&](const ReplayedFrame& frame) { found.push_back(difference_in(frame, true)); });
        return found;
    }
};

TEST_F(Recording, KeepsTheBoardAndCounterAndNothingElse) {
    Recorder(folder_, *detection_.profile, {}).saw({{window_}, detection_, board_});
    RecordingReader frames(folder_);
    const RecordedFrame kept = frames.next().value();
    EXPECT_EQ(private_pixels_in(kept.pixels), 0);
    EXPECT_EQ(minesweeper::read_mine_total(kept.pixels, *kept.detection, board_), 12);
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder_)) {
        if (file.is_regular_file()) {
            EXPECT_THAT(contents_of(file), ::testing::Not(::testing::HasSubstr(scratch_.path().string())));
        }
    }
}

TEST_F(Recording, MasksAWindowThatCoversTheBoardAndStillReplays) {
    const Point corner = detection_.geometry.centre_of({2, 2});
    window_(cv::Rect(corner.x + 7, corner.y + 7, 50, 35)) = private_colour;
    Recorder(folder_, *detection_.profile, {}).saw({{window_}, detection_, read_board(detection_, window_)});
    EXPECT_EQ(private_pixels_in(load_image(frame_file(folder_, 1))), 0);
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
}

TEST_F(Recording, MasksAnotherTabInPlaceOfASnake) {
    const Profile profile = find_profile("react-game-snake");
    const Board board = parse_position("ooo.\n...*\n", "").board;
    const Detection detection = detection_of(
        profile, Geometry::regular({snake_page_margin, snake_page_margin}, {20, 20}, board.size()));
    const cv::Mat game = snake_picture(board, 20);
    {
        Recorder recorder(folder_, *detection.profile, {});
        recorder.saw({{game}, detection, board});
        recorder.saw({{cv::Mat(game.size(), CV_8UC4, private_colour)}, detection, board});
    }
    RecordingReader frames(folder_);
    EXPECT_FALSE(frames.next().value().masked);
    EXPECT_EQ(private_pixels_in(frames.next().value().pixels), 0);
}

TEST_F(Recording, ADifferentDecisionIsADifference) {
    {
        Recorder recorder(folder_, *detection_.profile, {});
        recorder.saw({{window_}, detection_, board_});
        recorder.planned(minesweeper::Plan{.open = {{99, 0}}});
    }
    EXPECT_THAT(differences(),
                ::testing::ElementsAre(::testing::HasSubstr("the recording has \"open [99, 0]\"")));
}

TEST_F(Recording, NeverOverwrites) {
    scratch_.write("game/notes.txt", "mine");
    EXPECT_THROW(Recorder(folder_, *detection_.profile, {}), Error);
    EXPECT_THROW(Recorder(folder_ / "notes.txt", *detection_.profile, {}), Error);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_), {}), 1);
}

TEST_F(Recording, MinesweeperWaitsForAFullQueueAndLosesNothing) {
    {
        Recorder recorder(folder_, *detection_.profile, {}, 1);
        for (int i = 0; i < 20; ++i) recorder.saw({{window_}, detection_, board_});
    }
    EXPECT_EQ(count_frames(folder_), 20);
}

TEST_F(Recording, AFullDiskEndsItAtTheLastWholeFrame) {
    {
        Recorder recorder(folder_, *detection_.profile, {});
        std::filesystem::create_symlink("/dev/full", frame_file(folder_, 2));
        for (int i = 0; i < 5; ++i) recorder.saw({{window_}, detection_, board_});
    }
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
}

TEST_F(Recording, ACounterThatNoLayoutFitsIsPassedOver) {
    EXPECT_EQ(minesweeper::count_mines({}, window_, detection_, board_).value().source,
              minesweeper::MineCount::Source::counter);
    // Two eights need more than the counter's 12 mines.
    Board crowded(board_.size(), Cell::covered);
    crowded[{1, 1}] = crowded[{5, 5}] = Cell::eight;
    EXPECT_EQ(minesweeper::read_mine_total(window_, detection_, crowded), 12);
    EXPECT_FALSE(minesweeper::count_mines({}, window_, detection_, crowded));
}

}  // namespace
}  // namespace gridpilot::testing
