#include "tests/training/marks/icons.hpp"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "tests/training/marks/glyphs.hpp"

namespace gridpilot::training {
namespace {

/// Places are shares of the sheet's side.
class Sheet {
public:
    void polygon(const std::vector<cv::Point2f>& corners, const Bgr& colour) {
        std::vector<cv::Point> pixels;
        pixels.reserve(corners.size());
        for (const cv::Point2f corner : corners) pixels.emplace_back(corner * side);
        cv::fillPoly(picture_, std::vector<std::vector<cv::Point>>{pixels}, opaque(colour));
    }
    void box(float left, float top, float right, float bottom, const Bgr& colour) {
        polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}}, colour);
    }
    void line(cv::Point2f from, cv::Point2f to, float width, const Bgr& colour) {
        cv::line(picture_, from * side, to * side, opaque(colour), std::max(1, cvRound(width * side)));
    }
    void disc(cv::Point2f centre, float radius, const Bgr& colour) {
        cv::circle(picture_, centre * side, cvRound(radius * side), opaque(colour), cv::FILLED);
    }
    [[nodiscard]] cv::Mat glyph() const { return as_glyph(picture_); }

private:
    static constexpr int side = 48;
    static cv::Scalar opaque(const Bgr& colour) { return {colour[0], colour[1], colour[2], 255}; }

    cv::Mat picture_ = cv::Mat::zeros(side, side, CV_8UC4);
};

/// The usual colour, if it shows.
Bgr mostly(const Bgr& usual, Dice dice, const Bgr& ground) {
    return dice.chance(0.65) && contrast_of(usual - ground) > 35 ? usual : dice.colour_on(ground);
}

Bgr red_ink(Dice dice, const Bgr& ground) {
    return mostly({dice.between(0, 70), dice.between(0, 80), dice.between(170, 255)}, dice, ground);
}

Bgr dark_ink(Dice dice, const Bgr& ground) {
    return mostly(Bgr::all(dice.between(0, 70)), dice, ground);
}

cv::Point2f on_circle(float radius, double turns) {
    const auto angle = static_cast<float>(2 * std::numbers::pi * turns);
    return {0.5F + radius * std::cos(angle), 0.5F + radius * std::sin(angle)};
}

}  // namespace

cv::Mat draw_flag(Dice dice, const Bgr& ground) {
    const Bgr cloth = red_ink(dice, ground);
    const Bgr pole = dice.chance(0.3) ? cloth : dice.chance(0.2) ? dice.colour() : dark_ink(dice, ground);
    const float half = dice.between(0.01, 0.05);
    const float top = dice.between(0.03, 0.1);
    const float hem = dice.between(0.42, 0.74);
    const float tip = 0.5F + (dice.chance(0.55) ? 1.0F : -1.0F) * dice.between(0.33, 0.5);
    const float mast = dice.chance(0.5) ? 0.5F : 0.5F - (tip - 0.5F) * dice.between(0, 0.6);
    const float foot = dice.between(0.12, 0.42);
    const float middle = (mast + tip) / 2;
    const float wave = dice.between(-0.08, 0.08);
    Sheet sheet;
    sheet.box(mast - half, 0.04F, mast + half, 0.95F, pole);
    const Bgr base = dice.chance(0.8) ? pole : dice.colour();
    switch (dice.below(6)) {
        case 0:
            sheet.box(mast - foot / 2, 0.76F, mast + foot / 2, 0.9F, base);
            [[fallthrough]];
        case 1:
            sheet.box(mast - foot, dice.between(0.8, 0.9), mast + foot, 0.97F, base);
            break;
        case 2:
            sheet.polygon({{mast - foot, 0.97F}, {mast, 0.7F}, {mast + foot, 0.97F}}, base);
            break;
        case 3:
            sheet.disc({mast, 0.75F + foot}, foot, base);
            break;
        default:
            break;
    }
    if (dice.chance(0.55)) {
        sheet.polygon({{mast, top}, {tip, top + (hem - top) * dice.between(0.3, 0.95)}, {mast, hem}}, cloth);
    } else {
        const float notch = dice.chance(0.3) ? (middle + tip) / 2 : tip;
        sheet.polygon({{mast, top},
                       {middle, top + wave},
                       {tip, top},
                       {notch, (top + hem) / 2},
                       {tip, hem},
                       {middle, hem + wave},
                       {mast, hem}},
                      cloth);
    }
    return sheet.glyph();
}

cv::Mat draw_mine(Dice dice, const Bgr& ground) {
    const Bgr body = dark_ink(dice, ground);
    const float radius = dice.between(0.24, 0.39);
    Sheet sheet;
    if (dice.chance(0.2)) {
        const float turns = dice.between(0.62, 0.92);
        sheet.line(on_circle(0, 0), on_circle(radius + 0.05F, turns), dice.between(0.08, 0.2), body);
        sheet.line(on_circle(radius, turns), on_circle(0.5F, turns + 0.04), 0.04F, body);
        sheet.disc(on_circle(0.5F, turns + 0.04), dice.between(0.02, 0.08), dice.colour());
    } else {
        const int spikes = dice.one_of(std::vector{4, 6, 8, 8, 8, 8, 10, 12});
        const float width = dice.between(0.03, 0.13);
        const float start = dice.chance(0.7) ? 0 : dice.between(0, 1);
        const float shorter = dice.between(0.85, 1);
        const bool pointed = dice.chance(0.25);
        for (int spike = 0; spike < spikes; ++spike) {
            const double turns = start + 1.0 * spike / spikes;
            const cv::Point2f end = on_circle(0.47F * (spike % 2 == 0 ? 1 : shorter), turns);
            if (pointed) {
                sheet.polygon({on_circle(radius / 2, turns - 0.2), end, on_circle(radius / 2, turns + 0.2)},
                              body);
            } else {
                sheet.line(on_circle(0, 0), end, width, body);
            }
        }
    }
    sheet.disc(on_circle(0, 0), radius, body);
    if (dice.chance(0.4)) {
        for (const float share : {0.2F, 0.4F, 0.6F})
            sheet.disc(on_circle(radius * share / 2, 0.65), radius * (1 - share),
                       body + Bgr::all(share * 130));
    }
    if (dice.chance(0.6))
        sheet.disc(on_circle(radius * dice.between(0, 0.55), 0.625), dice.between(0.04, 0.11), Bgr::all(245));
    return sheet.glyph();
}

cv::Mat draw_cross(Dice dice, const Bgr& ground) {
    const Bgr ink = red_ink(dice, ground);
    const float width = dice.between(0.05, 0.16);
    Sheet sheet;
    sheet.line({0.08F, 0.08F}, {0.92F, 0.92F}, width, ink);
    sheet.line({0.92F, 0.08F}, {0.08F, 0.92F}, width, ink);
    return sheet.glyph();
}

cv::Mat draw_dot(Dice dice, const Bgr& ground) {
    Sheet sheet;
    sheet.disc(on_circle(0, 0), 0.48F, dice.colour_on(ground));
    return sheet.glyph();
}

cv::Mat draw_pointer(Dice dice) {
    const std::vector<cv::Point2f> arrow{{0.1F, 0.04F}, {0.1F, 0.8F},  {0.28F, 0.64F}, {0.42F, 0.95F},
                                         {0.54F, 0.9F}, {0.41F, 0.6F}, {0.64F, 0.58F}};
    const Bgr fill = Bgr::all(dice.chance(0.7) ? 255 : 0);
    Sheet sheet;
    sheet.polygon(arrow, fill);
    for (std::size_t at = 0; at < arrow.size(); ++at)
        sheet.line(arrow[at], arrow[(at + 1) % arrow.size()], 0.05F, Bgr::all(255) - fill);
    return sheet.glyph();
}

}  // namespace gridpilot::training
