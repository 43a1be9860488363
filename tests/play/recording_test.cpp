#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "play/mine_count.hpp"
#include "play/recording/comparison.hpp"
#include "play/recording/recorded_reel.hpp"
#include "play/recording/recorder.hpp"
#include "profiles/library.hpp"
#include "tests/support/recordings.hpp"
#include "tests/support/snake_picture.hpp"
#include "vision/board_reader.hpp"
#include "vision/counter/counter_reader.hpp"

namespace gridpilot::testing {
namespace {

using recording::RecordedReel;
using recording::Recorder;
using recording::ReplayedFrame;
using recording::Shot;

const cv::Scalar private_colour(10, 200, 250, 255);

int private_pixels_in(const cv::Mat& picture) {
    cv::Mat found;
    cv::inRange(picture, private_colour, private_colour, found);
    return cv::countNonZero(found);
}

/// A real frame of winemine, in a window that shows something private all round it.
class Recording : public ::testing::Test {
protected:
    RecordedReel sample_{sample_recording("winemine")};
    Shot shot_ = (sample_.next(), sample_.next().value());
    Board board_ = shot_.recorded->board;
    Sighting sighting_ = *shot_.sighting;
    cv::Mat window_;
    ScratchDir scratch_;
    const std::filesystem::path folder_ = scratch_.path() / "game";

    Recording() {
        cv::copyMakeBorder(shot_.pixels, window_, 4, 4, 4, 4, cv::BORDER_CONSTANT, cv::Scalar::all(0));
        cv::copyMakeBorder(window_.clone(), window_, 96, 96, 96, 96, cv::BORDER_CONSTANT, private_colour);
        sighting_.geometry = sighting_.geometry.shifted({100, 100});
    }

    std::vector<std::string> differences() {
        std::vector<std::string> found;
        RecordedReel reel(folder_);
        replay(reel, {}, [&](const ReplayedFrame& frame) { found.push_back(difference_in(frame, true)); });
        return found;
    }
};

TEST_F(Recording, KeepsTheBoardAndCounterAndNothingElse) {
    Recorder(folder_, sighting_, {}).saw({window_}, board_);
    RecordedReel reel(folder_);
    const Shot kept = reel.next().value();
    EXPECT_EQ(private_pixels_in(kept.pixels), 0);
    EXPECT_EQ(read_mine_total(kept.pixels, *kept.sighting, board_), 12);
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder_)) {
        if (file.is_regular_file()) {
            EXPECT_THAT(contents_of(file), ::testing::Not(::testing::HasSubstr(scratch_.path().string())));
        }
    }
}

TEST_F(Recording, MasksAWindowThatCoversTheBoardAndStillReplays) {
    const Point corner = sighting_.geometry.centre_of({2, 2});
    window_(cv::Rect(corner.x + 7, corner.y + 7, 50, 35)) = private_colour;
    Recorder(folder_, sighting_, {}).saw({window_}, BoardReader(sighting_).read(window_).board);
    EXPECT_EQ(private_pixels_in(load_image(frame_file(folder_, 1))), 0);
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
}

TEST_F(Recording, MasksAnotherTabInPlaceOfASnake) {
    const Profile profile = find_profile("react-game-snake");
    const Board board = parse_position("ooo.\n...*\n", "").board;
    const Sighting sighting{
        &profile, Geometry::regular({snake_page_margin, snake_page_margin}, {20, 20}, board.size())};
    const cv::Mat game = snake_picture(board, 20);
    {
        Recorder recorder(folder_, sighting, {});
        recorder.saw({game}, board);
        recorder.saw({cv::Mat(game.size(), CV_8UC4, private_colour)}, board);
    }
    RecordedReel reel(folder_);
    EXPECT_FALSE(reel.next().value().masked);
    EXPECT_EQ(private_pixels_in(reel.next().value().pixels), 0);
}

TEST_F(Recording, ADifferentDecisionIsADifference) {
    {
        Recorder recorder(folder_, sighting_, {});
        recorder.saw({window_}, board_);
        recorder.planned({.open = {{99, 0}}});
    }
    EXPECT_THAT(differences(),
                ::testing::ElementsAre(::testing::HasSubstr("the recording has \"open [99, 0]\"")));
}

TEST_F(Recording, NeverOverwrites) {
    scratch_.write("game/notes.txt", "mine");
    EXPECT_THROW(Recorder(folder_, sighting_, {}), Error);
    EXPECT_THROW(Recorder(folder_ / "notes.txt", sighting_, {}), Error);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_), {}), 1);
}

TEST_F(Recording, MinesweeperWaitsForAFullQueueAndLosesNothing) {
    {
        Recorder recorder(folder_, sighting_, {}, 1);
        for (int i = 0; i < 20; ++i) recorder.saw({window_}, board_);
    }
    EXPECT_EQ(count_frames(folder_), 20);
}

TEST_F(Recording, AFullDiskEndsItAtTheLastWholeFrame) {
    {
        Recorder recorder(folder_, sighting_, {});
        std::filesystem::create_symlink("/dev/full", frame_file(folder_, 2));
        for (int i = 0; i < 5; ++i) recorder.saw({window_}, board_);
    }
    EXPECT_THAT(differences(), ::testing::ElementsAre(""));
}

TEST_F(Recording, ACounterThatNoLayoutFitsIsPassedOver) {
    EXPECT_EQ(count_mines({}, window_, sighting_, board_).value().source, MineCount::Source::counter);
    // Two eights need more than the counter's 12 mines.
    Board crowded(board_.size(), Cell::covered);
    crowded[{1, 1}] = crowded[{5, 5}] = Cell::eight;
    EXPECT_EQ(read_mine_total(window_, sighting_, crowded), 12);
    EXPECT_FALSE(count_mines({}, window_, sighting_, crowded));
}

}  // namespace
}  // namespace gridpilot::testing
