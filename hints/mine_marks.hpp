#pragma once

#include "hints/brush.hpp"

// Minesweeper's marks, as an annotated picture and its legend both draw them.
namespace gridpilot {

void draw_safe(const Brush& brush);
void draw_mine(const Brush& brush);
/// `is_small` says that the cell has no room for a per cent sign after two digits.
void draw_chance(const Brush& brush, double chance, bool is_small);
void write_chance(const Brush& brush, double chance, bool is_small, Colour ink);
void draw_wrong_flag(const Brush& brush);
void draw_doubtful_flag(const Brush& brush);
void draw_clue(const Brush& brush);
void draw_unread(const Brush& brush);
/// Round the cell, and so over its neighbours.
void draw_best_move(const cv::Mat& picture, const Rect& cell);

/// From a pale yellow for a small chance to a strong orange for a large one.
Colour heat_of(double chance);

/// "7", "42". Only a proof is 0 or 100.
std::string percent_digits(double chance);

}  // namespace gridpilot
