#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "vision/learn/buttons.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// A browser's window with a board in it, on which controls can be drawn.
struct ButtonSearch : ::testing::Test {
    static constexpr int toolbar_foot = 120;  // With a bar of bookmarks.

    ButtonSearch() { window.rowRange(0, toolbar_foot) = cv::Scalar(250, 225, 210, 255); }

    void draw_box(const cv::Rect& box, const std::string& text = "", bool centred = true) {
        constexpr double size = 0.5;
        cv::rectangle(window, box, black);
        const int width = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, size, 1, nullptr).width;
        cv::putText(window, text,
                    {box.x + (centred ? (box.width - width) / 2 : 6), box.y + box.height / 2 + 5},
                    cv::FONT_HERSHEY_SIMPLEX, size, black, 1, cv::LINE_AA);
    }

    [[nodiscard]] std::vector<Point> places() const {
        std::vector<Point> pixels;
        for (const Anchor& button : find_buttons(window, window, board, true))
            pixels.push_back(board.pixel_at(button));
        return pixels;
    }

    const cv::Scalar black{0, 0, 0, 255};
    const Geometry board = Geometry::regular({200, 180}, {20, 20}, {10, 10});
    cv::Mat window{600, 700, CV_8UC4, cv::Scalar::all(255)};
};

TEST_F(ButtonSearch, FindsAButtonAmongLinksFieldsAndTheBrowsersOwn) {
    const cv::Rect button(240, 400, 120, 30);
    draw_box(button, "New game");
    draw_box({250, 84, 100, 28}, "Bookmark");
    draw_box({420, 180, 120, 26});
    draw_box({420, 220, 120, 26}, "Name", false);
    draw_box({420, 260, 14, 14});
    draw_box({420, 300, 70, 26}, "Level", false);
    cv::polylines(window, std::vector<cv::Point>{{473, 311}, {478, 316}, {483, 311}}, false, black, 2);
    cv::putText(window, "More games", {70, 250}, cv::FONT_HERSHEY_SIMPLEX, 0.6, black, 1, cv::LINE_AA);

    ASSERT_FALSE(places().empty());
    for (const Point place : places())
        EXPECT_TRUE(from_cv(button).contains(place)) << place.x << "," << place.y;
}

TEST_F(ButtonSearch, TriesAFaceThatTheEndChangedBeforeALabelledButton) {
    const cv::Rect face(205, 146, 26, 26);
    draw_box({245, 140, 110, 28}, "Share");
    draw_box(face, "o");
    const cv::Mat in_play = window.clone();
    draw_box(face, "x");
    EXPECT_TRUE(from_cv(face).contains(board.pixel_at(find_buttons(window, in_play, board, true).at(0))));
}

}  // namespace
}  // namespace gridpilot
