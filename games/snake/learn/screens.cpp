#include "games/snake/learn/screens.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "games/snake/vision/plain_boards.hpp"
#include "vision/blobs.hpp"
#include "vision/learn/form_fields.hpp"
#include "vision/learn/page_area.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr std::size_t most_places = 4;

std::vector<cv::Rect> possible_boards(const cv::Mat& picture) {
    std::vector<cv::Rect> boards;
    for (const PlainArea& area : plain_areas(picture)) {
        const auto [shorter, longer] = std::minmax(area.box.width, area.box.height);
        if (shorter >= 80 && longer <= 3 * shorter && area.box.width < picture.cols - 20)
            boards.push_back(area.box);
    }
    if (boards.empty()) boards.emplace_back(0, picture.rows / 5, picture.cols, picture.rows * 3 / 5);
    return boards;
}

/// Patches of one colour that fill most of a box of a button's size.
std::vector<cv::Rect> buttons_in(const cv::Mat& picture) {
    std::vector<cv::Rect> buttons;
    for (const ColourShare& main : main_colours(picture, 0.002)) {
        cv::Mat labels;
        for (const Blob& blob : blobs_in(pixels_like(picture, main.colour), labels)) {
            const cv::Rect& box = blob.box;
            const bool wide = 2 * box.width >= 3 * box.height && box.width <= 8 * box.height;
            if (wide && box.height >= 16 && box.height <= 100 && blob.area > 0.55 * box.area() &&
                !is_form_field(picture, box))
                buttons.push_back(box);
        }
    }
    return buttons;
}

}  // namespace

std::vector<Point> places_to_click(const cv::Mat& picture, std::optional<Rect> board, bool in_browser) {
    const Rect middle{picture.cols / 2, picture.rows / 2, 1, 1};
    const Rect page = in_browser ? page_area(picture, board.value_or(middle)) : bounds_of(picture);
    std::vector<Point> places;
    const auto add = [&](const cv::Rect& box) {
        const auto is_in_box = [&](Point place) { return box.contains({place.x, place.y}); };
        if (places.size() == most_places || std::ranges::any_of(places, is_in_box)) return;
        const Point centre{box.x + box.width / 2, box.y + box.height / 2};
        if (page.contains(centre)) places.push_back(centre);
    };
    const std::vector<cv::Rect> boards = board ? std::vector{to_cv(*board)} : possible_boards(picture);
    for (const cv::Rect& box : boards) {
        add({(box.tl() + box.br()) / 2, cv::Size(1, 1)});
        const cv::Rect reach = (box + cv::Size(0, box.height / 4)) & cv::Rect({}, picture.size());
        for (const cv::Rect& button : buttons_in(picture(reach))) add(button + reach.tl());
    }
    return places;
}

std::optional<IdleScreen> idle_screen_of(const cv::Mat& board) {
    const cv::Rect middle(0, board.rows / 4, board.cols, board.rows / 2);
    cv::Mat outer(board.size(), CV_8U, cv::Scalar(255));
    outer(middle) = 0;
    IdleScreen idle;
    for (const ColourShare& main : main_colours(board, 0.01, outer)) idle.ground.push_back(main.colour);

    // The mark stands out more than a dimmed snake does, or the soft edges of its own letters.
    double strongest = 30;
    bool marked = false;
    for (const ColourShare& main : main_colours(board(middle), 0.003)) {
        double contrast = 1000;
        for (const Colour ground : idle.ground)
            contrast = std::min(contrast, colour_distance(main.colour, ground));
        const double weight = contrast * std::sqrt(std::min(main.share / 0.03, 1.0));
        if (weight <= strongest) continue;
        strongest = weight;
        idle.mark = main.colour;
        marked = true;
    }
    return marked && !idle.ground.empty() ? std::optional(idle) : std::nullopt;
}

}  // namespace gridpilot::snake
