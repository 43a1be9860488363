#include "hints/mine_marks.hpp"

#include <algorithm>
#include <cmath>

#include "hints/colours.hpp"

namespace gridpilot {
namespace {

void draw_cross(const Brush& brush, double width, const Paint& paint) {
    brush.line({{0.22, 0.22}, {0.78, 0.78}}, width, paint);
    brush.line({{0.78, 0.22}, {0.22, 0.78}}, width, paint);
}

}  // namespace

void draw_safe(const Brush& brush) {
    brush.tile(0.03, {colours::white});
    brush.tile(0.09, {colours::safe});
    brush.line({{0.3, 0.52}, {0.45, 0.67}, {0.71, 0.34}}, 0.12, {colours::white});
}

void draw_mine(const Brush& brush) {
    brush.tile(0.03, {colours::white});
    brush.tile(0.09, {colours::mine});
    brush.disc(cell_middle, 0.17, {colours::white});
}

void draw_chance(const Brush& brush, double chance, bool is_small) {
    brush.tile(0.03, {heat_of(chance), 0.95});
    write_chance(brush, chance, is_small, colours::ink);
}

// One digit always gets its sign, or it would pass for a cell's own number.
void write_chance(const Brush& brush, double chance, bool is_small, Colour ink) {
    const std::string digits = percent_digits(chance);
    brush.text(is_small && digits.size() > 1 ? digits : digits + '%', cell_middle, is_small ? 0.39 : 0.27,
               {ink});
}

void draw_wrong_flag(const Brush& brush) {
    draw_cross(brush, 0.24, {colours::white});
    draw_cross(brush, 0.13, {colours::fault});
    brush.outline(0.1, {colours::fault});
}

void draw_doubtful_flag(const Brush& brush) {
    brush.outline(0.13, {colours::doubt});
}

void draw_clue(const Brush& brush) {
    brush.ring(0.43, 0.12, {colours::clue});
}

void draw_unread(const Brush& brush) {
    brush.fill({colours::fault, 0.2});
    brush.outline(0.13, {colours::fault});
}

void draw_best_move(const cv::Mat& picture, const Rect& cell) {
    const int width = std::max(2, std::min(cell.width, cell.height) / 8);
    for (int out = 0; out <= width; ++out)
        Brush(picture, cell.grown(out)).outline(0, {out == width ? colours::white : colours::move});
}

Colour heat_of(double chance) {
    const auto between = [&](double low, double high) {
        return static_cast<std::uint8_t>(std::lerp(low, high, std::min(1.0, chance * 1.3)));
    };
    return {255, between(252, 135), between(205, 70)};
}

std::string percent_digits(double chance) {
    return std::to_string(std::clamp(std::lround(chance * 100), 1L, 99L));
}

}  // namespace gridpilot
