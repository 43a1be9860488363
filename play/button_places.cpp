#include "play/button_places.hpp"

#include <algorithm>
#include <cmath>

#include "vision/learn/button_reader.hpp"
#include "vision/learn/page_area.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

// A face keeps to its line, and other faces may be cells. A browser's own arrow is no button of the page.
Rect area_for(ButtonLabel label, Point place, const cv::Mat& window, const Geometry& board) {
    const Rect cells = board.bounds();
    if (label == ButtonLabel::face && place.y < cells.y) {
        const int top = place.y - cvRound(2 * board.pitch().y);
        return part_within(window, Rect{cells.x, top, cells.width, cells.y - top});
    }
    const Rect page = page_area(window, cells);
    return page.contains(place) ? page : bounds_of(window);
}

}  // namespace

Point ButtonPlaces::pixel_for(const ClickStep& step, const cv::Mat& window, const Geometry& board) {
    const Point place = board.pixel_at(step.place);
    if (!step.label) return place;
    std::erase_if(found_,
                  [&](const Found& old) { return old.window != window.size() || old.board != board; });
    if (const auto known = std::ranges::find(found_, step, &Found::step); known != found_.end())
        return known->pixel;

    double nearest = std::max(board.bounds().width, board.bounds().height);
    std::optional<Point> pixel;
    const Rect area = area_for(*step.label, place, window, board);
    if (area.empty()) return place;
    for (const LabelledButton& button : read_buttons(window, area)) {
        const Point middle = button.middle();
        const double away = std::hypot(middle.x - place.x, middle.y - place.y);
        if (button.label == step.label && away < nearest) std::tie(nearest, pixel) = std::pair(away, middle);
    }
    if (pixel) found_.push_back({step, window.size(), board, *pixel});
    return pixel.value_or(place);
}

}  // namespace gridpilot
