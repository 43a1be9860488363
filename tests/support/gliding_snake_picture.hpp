#pragma once

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "solver/snake/state.hpp"
#include "tests/support/snake_picture.hpp"

namespace gridpilot::testing {

struct GlidingMoment {
    snake::State state;
    std::optional<Point> vacated;  ///< The cell that the tail is leaving.
    Direction exit = Direction::right;
    double phase = 0;  ///< From 0, with the head's centre on its cell's entry edge, to 1 on the exit edge.
};

/// In Google's colours, with eyes that stick out and jaws that open near the food.
inline cv::Mat gliding_snake_picture(const GlidingMoment& moment, int pitch) {
    const snake::State& state = moment.state;
    const cv::Scalar blue(0xf6, 0x7c, 0x4e, 255);
    const cv::Point margin(snake_page_margin, snake_page_margin);
    cv::Mat page(cv::Size(margin * 2 + cv::Point(state.size.width, state.size.height) * pitch), CV_8UC4,
                 cv::Scalar(0x34, 0x8a, 0x57, 255));
    for (const Point cell : points_in(state.size)) {
        page({margin + cv::Point(cell.x, cell.y) * pitch, cv::Size(pitch, pitch)}) =
            (cell.x + cell.y) % 2 == 0 ? cv::Scalar(0x51, 0xd7, 0xaa, 255)
                                       : cv::Scalar(0x49, 0xd1, 0xa2, 255);
    }
    const auto vector = [](Point point) { return cv::Point2d(point.x, point.y); };
    const auto pixel = [&](cv::Point2d at) {
        return margin + cv::Point((at + cv::Point2d(0.5, 0.5)) * pitch);
    };
    const auto disc = [&](cv::Point2d at, double radius, const cv::Scalar& colour) {
        cv::circle(page, pixel(at), cvRound(radius * pitch), colour, cv::FILLED);
    };
    for (const Point food : state.foods) disc(vector(food), 0.4, {0x1d, 0x47, 0xe7, 255});

    const double past_middle = moment.phase - 0.5;
    const cv::Point2d way = vector(step_of(past_middle < 0 ? *state.heading : moment.exit));
    const bool is_blocked = !snake::cell_towards(state, state.body[0], moment.exit);
    const cv::Point2d head =
        vector(state.body[0]) + way * (is_blocked ? std::min(past_middle, 0.0) : past_middle);
    std::vector<cv::Point2d> path{head};
    for (std::size_t i = past_middle < 0 ? 1 : 0; i < state.body.size(); ++i)
        path.push_back(vector(state.body[i]));
    if (const cv::Point2d tail = path.back(); moment.vacated && past_middle < 0) {
        path.push_back(tail + (tail - vector(*moment.vacated)) * past_middle);
    } else {
        path.back() += (path[path.size() - 2] - tail) * (moment.vacated ? past_middle : 0.5);
    }
    for (std::size_t i = 1; i < path.size(); ++i)
        cv::line(page, pixel(path[i - 1]), pixel(path[i]), blue,
                 cvRound(pitch * std::max(0.45, 0.8 - 0.03 * i)));

    if (!state.foods.empty() && cv::norm(vector(state.foods[0]) - head) < 3) {
        const double angle = std::atan2(way.y, way.x) * 180 / CV_PI;
        const int radius = cvRound(0.75 * pitch);
        cv::ellipse(page, pixel(head), {radius, radius}, angle, -90, 90, {0x9f, 0x43, 0x17, 255}, cv::FILLED);
    }
    for (const double side : {-0.3, 0.3}) {
        const cv::Point2d eye = head - 0.4 * way + side * cv::Point2d(way.y, way.x);
        disc(eye, 0.3, blue);
        disc(eye, 0.19, cv::Scalar::all(255));
    }
    return page;
}

}  // namespace gridpilot::testing
