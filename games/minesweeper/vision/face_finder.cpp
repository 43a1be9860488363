#include "games/minesweeper/vision/face_finder.hpp"

#include <algorithm>

#include "vision/learn/button_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::minesweeper {
namespace {

/// From a pixel to the middle of the nearest face, in cells.
RealPoint way_to_face(const cv::Mat& window, const Geometry& geometry, Point pixel) {
    const RealPoint pitch = geometry.pitch();
    const int reach = cvRound(1.7 * pitch.y);
    const Rect band =
        part_within(window, Rect{geometry.bounds().x, pixel.y - reach, geometry.bounds().width, 2 * reach});
    std::vector<RealPoint> ways;
    for (const LabelledButton& button :
         band.empty() ? std::vector<LabelledButton>() : read_buttons(window, band)) {
        const Point middle{button.box.x + button.box.width / 2, button.box.y + button.box.height / 2};
        if (button.label == ButtonLabel::face && !geometry.bounds().contains(middle))
            ways.push_back({(middle.x - pixel.x) / pitch.x, (middle.y - pixel.y) / pitch.y});
    }
    return ways.empty() ? RealPoint{}
                        : std::ranges::min(ways, {}, [](RealPoint way) { return std::abs(way.x); });
}

}  // namespace

Steps aimed_at_faces(Steps steps, const cv::Mat& window, const Geometry& geometry) {
    for (Step& step : steps) {
        auto* click = std::get_if<ClickStep>(&step);
        if (click == nullptr || !click->face) continue;
        const RealPoint way = way_to_face(window, geometry, geometry.pixel_at(click->place));
        click->place.offset = {click->place.offset.x + way.x, click->place.offset.y + way.y};
    }
    return steps;
}

}  // namespace gridpilot::minesweeper
