#include "games/snake/learn/motion_watch.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <opencv2/imgproc.hpp>

#include "games/snake/learn/board_from_motion.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

/// How many of a dozen frames, drawn on a dark page, show something that steps.
int frames_with_steps(const std::function<void(int, cv::Mat&)>& draw) {
    MotionWatch watch;
    int count = 0;
    for (int frame = 0; frame < 12; ++frame) {
        cv::Mat page(400, 600, CV_8UC4, cv::Scalar(34, 34, 34, 255));
        draw(frame, page);
        const std::vector<Motion> motions = watch.add({.pixels = page, .time = Time() + frame * 100ms});
        count += std::ranges::count(motions, false, &Motion::glides) > 0 ? 1 : 0;
    }
    return count;
}

TEST(MotionWatch, SeesSolidAndHollowFiguresStep) {
    for (const double pitch : {6.0, 9.4, 12.5, 23.5}) {
        for (const int stroke : {int{cv::FILLED}, 1}) {
            const auto draw = [&](int frame, cv::Mat& page) {
                for (int cell = frame; cell < frame + 4; ++cell) {
                    const cv::Rect figure(50 + cvRound(cell * pitch), 100, cvFloor(pitch) - 1,
                                          cvFloor(pitch) - 1);
                    cv::rectangle(page, figure, cv::Scalar::all(255), stroke);
                }
            };
            EXPECT_EQ(frames_with_steps(draw), 9) << pitch << " " << stroke;
        }
    }
}

TEST(MotionWatch, TakesNoShimmerInWritingForSteps) {
    for (const int step : {12, 17, 23}) {
        const auto draw = [&](int frame, cv::Mat& page) {
            cv::putText(page, "SNAKE MANIA", {50, 140}, cv::FONT_HERSHEY_SIMPLEX, 1.4, cv::Scalar::all(255),
                        4);
            page(cv::Rect(50 + frame * step, 100, step, 50)) &= cv::Scalar(98, 98, 98, 255);
        };
        EXPECT_EQ(frames_with_steps(draw), 0) << step;
    }
}

TEST(MotionWatch, TakesNoTwoStepsForOneWhereAFrameIsDropped) {
    MotionWatch watch;
    int seen = 0;
    for (const int head : {0, 1, 2, 3, 5, 6, 7, 8}) {
        cv::Mat page(400, 600, CV_8UC4, cv::Scalar(34, 34, 34, 255));
        page({0, 100, 200 + 10 * head, 10}) = cv::Scalar::all(255);
        for (const Motion& motion : watch.add({.pixels = page, .time = Time() + head * 80ms})) {
            EXPECT_EQ(motion.fronts[1] - motion.fronts[0], 10) << head;
            ++seen;
        }
    }
    EXPECT_GT(seen, 1);
}

TEST(MotionWatch, PutsAHeadBeforeATailThatIsBeyondTheEdge) {
    constexpr int columns = 28;
    constexpr int pitch = 20;
    MotionWatch watch;
    std::vector<Motion> motions;
    for (int tail = 20; tail < 27; ++tail) {
        cv::Mat page(400, columns * pitch, CV_8UC4, cv::Scalar::all(255));
        for (int cell = tail; cell <= tail + 10; ++cell)
            page({cell % columns * pitch, 100, pitch, pitch}) = cv::Scalar(255, 0, 0, 255);
        // The head has only just come through, so the tail's motion is the longer.
        if (tail < 23) page.colRange(0, 10 * pitch) = cv::Scalar::all(255);
        motions = watch.add({.pixels = page, .time = Time() + tail * 100ms});
    }
    ASSERT_EQ(motions.size(), 2U);
    EXPECT_EQ(motions[0].fronts.back(), 26 * pitch);
    EXPECT_EQ(with_lone_tails_last(motions)[0].fronts.back(), 9 * pitch);
}

}  // namespace
}  // namespace gridpilot::snake
