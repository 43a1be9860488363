#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "tests/vision/segment_display.hpp"
#include "vision/ocr/counter_finder.hpp"
#include "vision/ocr/counter_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::testing {
namespace {

struct CounterSearch : ::testing::Test {
    using Draw = std::function<cv::Mat(const std::string&)>;

    /// A line of writing, centred over the board.
    static cv::Mat written(const std::string& text) {
        cv::Mat window(400, 500, CV_8UC4, cv::Scalar(60, 40, 30));
        const int width = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, 0.7, 1, nullptr).width;
        cv::putText(window, text, {250 - width / 2, 70}, cv::FONT_HERSHEY_SIMPLEX, 0.7, cv::Scalar::all(235),
                    1, cv::LINE_AA);
        return window;
    }

    /// Two displays of three digits each.
    static cv::Mat displayed(const std::string& digits) {
        cv::Mat window(400, 500, CV_8UC4, cv::Scalar::all(192));
        segment_display(digits.substr(0, 3)).copyTo(window({150, 50, 69, 45}));
        segment_display(digits.substr(4)).copyTo(window({280, 50, 69, 45}));
        return window;
    }

    /// What the counter that is found from two pictures says in a third.
    [[nodiscard]] std::string reading(const Draw& draw, const std::string& before, const std::string& after,
                                      const std::string& later) const {
        const auto counter = find_counter(draw(before), draw(after), board);
        if (!counter) return "no counter";
        const auto value = read_counter(crop(draw(later), counter_box(*counter, board)), counter->fraction);
        if (!value) return "unread";
        return std::to_string(value->number) + (value->out_of ? "/" + std::to_string(*value->out_of) : "");
    }

    const Geometry board = Geometry::regular({150, 100}, {20, 20}, {10, 14});
};

TEST_F(CounterSearch, TellsADisplayOfMinesFromTheTimer) {
    EXPECT_EQ(reading(displayed, "010 003", "009 004", "040 120"), "40");
    EXPECT_EQ(reading(displayed, "008 099", "009 098", "000 115"), "115");
    EXPECT_EQ(reading(displayed, "115 000", "114 000", "-02 050"), "-2");
}

TEST_F(CounterSearch, FindsANumberBareOrAmongWordsThatItMoves) {
    EXPECT_EQ(reading(written, "15", "14", "99"), "99");
    EXPECT_EQ(reading(written, "Mines left: 10", "Mines left: 9", "Mines left: 40"), "40");
    EXPECT_EQ(reading(written, "8 bombs", "7 bombs", "25 bombs"), "25");
    EXPECT_EQ(reading(written, "Time: 7     Mines: 20", "Time: 8     Mines: 19", "Time: 9     Mines: 35"),
              "35");
}

TEST_F(CounterSearch, FindsAFraction) {
    EXPECT_EQ(reading(written, "Flags: 0/40", "Flags: 1/40", "Flags: 7/99"), "7/99");
}

TEST_F(CounterSearch, GivesNothingRatherThanAnotherNumber) {
    for (const auto& [before, after] : {std::pair{"Time: 14", "Time: 15"},
                                        {"10", "10"},
                                        {"20", "18"},
                                        {"500", "499"},
                                        {"10/10", "9/10"},
                                        {"0/40", "1/41"},
                                        {"01:15", "01:14"}})
        EXPECT_EQ(reading(written, before, after, before), "no counter") << before;
    EXPECT_EQ(reading(displayed, "010 060", "009 059", "010 060"), "no counter");
    EXPECT_FALSE(find_counter(written("10"), written("9").rowRange(0, 300), board));
}

}  // namespace
}  // namespace gridpilot::testing
