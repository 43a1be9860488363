#include "vision/learn/buttons.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "vision/learn/form_fields.hpp"
#include "vision/learn/page_area.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

// In pixels, because a toolkit's buttons do not grow with the board's cells.
constexpr int smallest_button = 12;
constexpr int tallest_letter = 17;
constexpr int tallest_button = 130;
constexpr int widest_button = 420;
constexpr int menu_bar_height = 28;
constexpr int toolbar_height = 90;
constexpr int button_reach = 130;  // From the board; twice that for one that the game's end changed.

struct ButtonCandidate {
    cv::Point centre;
    bool changed = false;
    double remoteness = 0;
};

struct Shape {
    cv::Rect box;
    bool outlined = false;  ///< A frame or a disc, and not a bare word.
};

std::vector<Shape> shapes_in(const cv::Mat& image) {
    constexpr double faint_edge = 30;
    constexpr double plain_edge = 80;
    constexpr double share_within_outline = 0.7;
    cv::Mat colours;
    cv::Mat edges;
    cv::cvtColor(image, colours, cv::COLOR_BGRA2BGR);
    cv::Canny(colours, edges, faint_edge, plain_edge);
    cv::Mat words;
    cv::morphologyEx(edges, words, cv::MORPH_CLOSE, cv::Mat::ones(3, 7, CV_8U));

    std::vector<Shape> shapes;
    for (const cv::Mat* lines : {&edges, &words}) {
        std::vector<std::vector<cv::Point>> contours;
        cv::findContours(*lines, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
        for (const auto& contour : contours) {
            const cv::Rect box = cv::boundingRect(contour);
            shapes.push_back(
                {box, lines == &edges && cv::contourArea(contour) > share_within_outline * box.area()});
        }
    }
    return shapes;
}

bool is_button_sized(const cv::Rect& box) {
    return box.height >= smallest_button && box.height <= tallest_button && box.width <= widest_button &&
           box.width * 4 >= box.height * 3;
}

/// Only a frame that holds no other can be one: a panel holds buttons, and a button's label has round
/// letters.
std::vector<cv::Rect> fields_among(const std::vector<Shape>& shapes, const cv::Mat& image) {
    constexpr int frame_width = 5;  // Its inner and its outer edge are a shape each.
    const auto holds = [](const Shape& outer, const Shape& inner) {
        return outer.outlined && inner.outlined && (outer.box & inner.box) == inner.box &&
               inner.box.width < outer.box.width - 2 * frame_width;
    };
    std::vector<cv::Rect> fields;
    for (const Shape& shape : shapes) {
        const auto is_control_within = [&](const Shape& other) {
            return holds(shape, other) && other.box.height > tallest_letter;
        };
        const auto is_control_around = [&](const Shape& other) {
            return holds(other, shape) && shape.box.height <= tallest_letter &&
                   other.box.height <= 3 * tallest_letter;
        };
        if (shape.outlined && std::ranges::none_of(shapes, is_control_within) &&
            std::ranges::none_of(shapes, is_control_around) && is_form_field(image, shape.box))
            fields.push_back(shape.box);
    }
    return fields;
}

double gap_between(const cv::Point& point, const Rect& board) {
    return std::hypot(std::max({board.x - point.x, point.x - board.right(), 0}),
                      std::max({board.y - point.y, point.y - board.bottom(), 0}));
}

std::optional<ButtonCandidate> candidate_of(const Shape& shape, const cv::Mat& finished,
                                            const cv::Mat& in_play, const Geometry& geometry,
                                            bool in_browser) {
    const cv::Rect& box = shape.box;
    const Rect board = geometry.bounds();
    const cv::Point centre = (box.tl() + box.br()) / 2;
    const bool changed =
        in_play.size() == finished.size() && cv::norm(finished(box), in_play(box), cv::NORM_INF) > 0;
    const double gap = gap_between(centre, board);
    const double off_centre = std::abs(centre.x - (board.x + board.width / 2.0));
    const bool central = off_centre < std::max<double>(geometry.pitch().x, smallest_button);

    if (gap > (changed ? 2 : 1) * button_reach) return std::nullopt;
    // A bare word may be a link, a heading or a field's label. A program's toolbar has such buttons, though.
    if (!shape.outlined && !changed && (in_browser || centre.y < menu_bar_height)) return std::nullopt;
    // Up there, a browser has its own buttons, and any program may have "Close" or "Quit" on the right.
    const bool leading_button =
        !in_browser && shape.outlined && centre.x < board.x + board.width / 4 && box.width > 1.5 * box.height;
    if (centre.y < std::min(toolbar_height, board.y) && !central && !changed && !leading_button)
        return std::nullopt;
    // On the board itself, only something new and wider than a cell can be a button.
    if (gap == 0 && !(changed && box.width > 1.5 * geometry.pitch().x && box.width > 1.5 * box.height)) {
        return std::nullopt;
    }
    const bool is_face =
        shape.outlined && box.width < 1.5 * box.height && centre.y < board.y && (central || changed);
    const double remoteness = is_face ? gap / 2 + off_centre / 4 : button_reach + gap + off_centre / 4;
    return ButtonCandidate{centre, changed, remoteness + (shape.outlined ? 0 : button_reach / 2)};
}

}  // namespace

Anchor anchor_of(Point pixel, const Geometry& geometry) {
    const auto along = [](double place, double start, double pitch, int cells) {
        const double share = std::round(2 * std::clamp((place - start) / (pitch * cells), 0.0, 1.0)) / 2;
        return std::pair(
            share, static_cast<double>(std::lround(((place - start) / pitch - share * cells) * 10)) / 10);
    };
    const auto [at_x, offset_x] =
        along(pixel.x, geometry.origin().x, geometry.pitch().x, geometry.cells().width);
    const auto [at_y, offset_y] =
        along(pixel.y, geometry.origin().y, geometry.pitch().y, geometry.cells().height);
    return {{at_x, at_y}, {offset_x, offset_y}};
}

std::vector<Anchor> find_buttons(const cv::Mat& finished, const cv::Mat& in_play, const Geometry& geometry,
                                 bool in_browser) {
    std::vector<ButtonCandidate> candidates;
    std::vector<Shape> shapes = shapes_in(finished);
    const cv::Rect page = to_cv(in_browser ? page_area(finished, geometry.bounds()) : bounds_of(finished));
    std::erase_if(shapes, [&](const Shape& shape) {
        return !is_button_sized(shape.box) || (shape.box & page) != shape.box;
    });
    const std::vector<cv::Rect> fields = fields_among(shapes, finished);
    for (const Shape& shape : shapes) {
        const cv::Point centre = (shape.box.tl() + shape.box.br()) / 2;
        if (std::ranges::any_of(fields, [&](const cv::Rect& field) { return field.contains(centre); }))
            continue;
        if (const auto candidate = candidate_of(shape, finished, in_play, geometry, in_browser))
            candidates.push_back(*candidate);
    }
    std::ranges::stable_sort(candidates, {}, [](const ButtonCandidate& candidate) {
        return candidate.remoteness - (candidate.changed ? button_reach : 0);
    });

    std::vector<cv::Point> taken;
    std::vector<Anchor> buttons;
    for (const ButtonCandidate& candidate : candidates) {
        const auto is_beside = [&](const cv::Point& other) {
            return std::abs(other.x - candidate.centre.x) < 2 * smallest_button &&
                   std::abs(other.y - candidate.centre.y) < smallest_button;
        };
        if (std::ranges::any_of(taken, is_beside)) continue;
        taken.push_back(candidate.centre);
        buttons.push_back(anchor_of({candidate.centre.x, candidate.centre.y}, geometry));
    }
    return buttons;
}

}  // namespace gridpilot
