#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/detection.hpp"

namespace gridpilot {

enum class Side : std::uint8_t { left, top, right, bottom };
inline constexpr std::array all_sides{Side::left, Side::top, Side::right, Side::bottom};

constexpr bool is_upright(Side side) {
    return side == Side::left || side == Side::right;
}

/// One side of a board and what lies round it, turned so that the side is level and the board is above it.
struct BorderStrip {
    cv::Mat pixels;
    std::vector<double> lines;  ///< Where the board's lines meet the side.
    double edge = 0;            ///< The row at which the board ends.
    double depth = 0;           ///< Of a cell, away from the side.

    /// How much of the picture is left beyond the side, in cells; at most one and a half.
    [[nodiscard]] double room() const { return (pixels.rows - edge) / depth; }
};

BorderStrip border_strip(const cv::Mat& image, const Geometry& geometry, Side side);

/// Whether the board's own lines run on past the side: the stubs of cells that something cuts short.
bool lines_run_on(const BorderStrip& strip);

/// Whether a straight edge at the side runs on past both corners, as the edge of a window in front would.
/// It may lie up to `beyond` cells outside the board.
bool edge_passes_corners(const BorderStrip& strip, double beyond);

/// Whether the two sides that meet this one both run on past it, as they would beside something laid over the
/// board's end. Above a board, its own header does the same.
bool adjacent_sides_continue(const BorderStrip& strip);

/// Whether most of the side is lined with one of the profile's frame colours.
bool is_framed(const BorderStrip& strip, const Detection& detection);

}  // namespace gridpilot
