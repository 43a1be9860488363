#include "tests/training/buttons/drawn_icons.hpp"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace gridpilot::training {

constexpr int drawn_middle = drawn_side / 2;

cv::Mat drawn_face(Dice dice) {
    cv::Mat face = cv::Mat::zeros(drawn_side, drawn_side, CV_8UC4);
    const Bgr skin =
        dice.chance(0.75) ? Bgr(dice.between(0, 90), dice.between(190, 255), 255) : dice.colour();
    const cv::Scalar ink =
        opaque(dice.chance(0.7) && luma_of(skin) > 90 ? Bgr::all(dice.between(0, 50)) : dice.colour_on(skin));
    const int pen = 2 + dice.below(4);
    const cv::Point middle(drawn_middle, drawn_middle);
    const bool square = dice.chance(0.15);
    const auto draw_head = [&](const cv::Scalar& colour, int thickness) {
        if (square) return cv::rectangle(face, cv::Rect(3, 3, 58, 58), colour, thickness);
        cv::circle(face, middle, 29, colour, thickness);
    };
    if (dice.chance(0.9)) draw_head(opaque(skin), cv::FILLED);
    if (dice.chance(0.7)) draw_head(ink, pen);
    const int eyes = dice.below(4);
    const cv::Point eye(8 + dice.below(5), 21 + dice.below(6));
    const int reach = 3 + dice.below(3);
    for (const int side : {-1, 1}) {
        const cv::Point at(drawn_middle + side * eye.x, eye.y);
        if (eyes == 0) {
            cv::drawMarker(face, at, ink, cv::MARKER_TILTED_CROSS, 2 * reach + 2, std::min(pen, 3));
        } else if (eyes == 1) {
            cv::ellipse(face, at, {reach + 5, 2 * reach + 1}, 0, 0, 180, ink, cv::FILLED);
            cv::line(face, {drawn_middle, at.y}, {drawn_middle + side * 20, at.y}, ink, pen);
            cv::line(face, {drawn_middle + side * 20, at.y}, {drawn_middle + side * 28, at.y + reach}, ink,
                     2);
        } else {
            cv::ellipse(face, at, {reach, reach + (eyes == 2 ? 0 : 2)}, 0, 0, 360, ink, cv::FILLED);
        }
    }
    const cv::Size mouth(10 + dice.below(8), 5 + dice.below(7));
    const int low = 45 + dice.below(6);
    switch (dice.below(7)) {
        case 0:
        case 1:
            cv::ellipse(face, {drawn_middle, low}, mouth, 0, 190, 350, ink, pen);
            break;
        case 2:
            cv::ellipse(face, {drawn_middle, low - 2}, {mouth.width / 2, 7}, 0, 0, 360, ink, pen);
            break;
        case 3:
            cv::ellipse(face, {drawn_middle, low - 2}, {mouth.width, 0}, 0, 0, 180, ink, pen);
            break;
        default:
            cv::ellipse(face, {drawn_middle, low - mouth.height}, mouth, 0, 10, 170, ink,
                        dice.chance(0.2) ? cv::FILLED : pen);
    }
    return face;
}

cv::Mat drawn_arrow(int heads, Dice dice) {
    cv::Mat mask = cv::Mat::zeros(drawn_side, drawn_side, CV_8U);
    const int pen = 3 + dice.below(7);
    const float head = dice.between(6, 10) + static_cast<float>(pen) / 2;
    const double radius = drawn_middle - head * 0.8;
    const double sweep = heads == 2 ? dice.between(115, 150) : dice.between(250, heads == 0 ? 400 : 320);
    const double first = dice.between(0, 360);
    const bool filled = dice.chance(0.6);
    const cv::Point2d middle(drawn_middle, drawn_middle);
    for (int arc = 0; arc < std::max(heads, 1); ++arc) {
        const double end = first + 180 * arc + sweep;
        cv::ellipse(mask, middle, cv::Size2d(radius, radius), 0, end - sweep, end, 255, pen);
        if (heads == 0) break;
        const cv::Point2d out(std::cos(end * std::numbers::pi / 180), std::sin(end * std::numbers::pi / 180));
        const cv::Point2d on = cv::Point2d(-out.y, out.x) * head;
        const cv::Point2d base = middle + out * radius - on * (filled ? 0.2 : 0.9);
        const std::vector<cv::Point> tip{base + out * head, base + on * 1.15, base - out * head};
        if (filled) {
            cv::fillConvexPoly(mask, tip, 255);
        } else {
            cv::polylines(mask, tip, false, 255, std::min(pen, 6));
        }
    }
    if (dice.chance(0.5)) cv::flip(mask, mask, 1);
    return mask;
}

cv::Mat drawn_other(Dice dice) {
    if (dice.chance(0.2)) return drawn_arrow(0, dice);
    cv::Mat shape = cv::Mat::zeros(drawn_side, drawn_side, CV_8UC4);
    if (dice.chance(0.3)) return shape;
    const Bgr colour = dice.chance(0.4) ? Bgr::all(dice.between(0, 50)) : dice.colour();
    const cv::Scalar detail = opaque(dice.colour_on(colour));
    const cv::Point middle(drawn_middle, drawn_middle);
    const bool spiked = dice.chance(0.5);
    cv::circle(shape, middle, spiked ? 17 + dice.below(8) : 30, opaque(colour), cv::FILLED);
    if (spiked) {
        cv::drawMarker(shape, middle, opaque(colour), cv::MARKER_CROSS, 60, 3 + dice.below(4));
        cv::drawMarker(shape, middle, opaque(colour), cv::MARKER_TILTED_CROSS, 40, 3 + dice.below(4));
    } else if (dice.chance(0.5)) {
        cv::circle(shape, middle, 29, detail, 2 + dice.below(5));
    }
    if (spiked || dice.chance(0.3)) {
        cv::circle(shape, middle - cv::Point(7, 7), 3 + dice.below(4), detail, cv::FILLED);
    } else {
        for (int hand = dice.below(3); hand > 0; --hand)
            cv::line(shape, middle, cv::Point2f(dice.between(12, 52), dice.between(12, 52)), detail, 4);
    }
    return shape;
}

}  // namespace gridpilot::training
