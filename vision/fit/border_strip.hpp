#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/detection.hpp"

namespace gridpilot {

enum class Side : std::uint8_t { left, top, right, bottom };
inline constexpr std::array all_sides{Side::left, Side::top, Side::right, Side::bottom};

inline bool& at_side(Sides& sides, Side side) {
    return *std::array{&sides.left, &sides.top, &sides.right, &sides.bottom}[static_cast<std::size_t>(side)];
}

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

/// Whether the picture just past the side is even along it, as a frame or a margin is. Any stub of a line of
/// cells, however thin, repeats with the cells. Where it is `framed`, some dithering and noise may show.
bool is_plain_beyond(const BorderStrip& strip, bool framed);

/// Whether a straight edge at the side runs on past both corners, as the edge of a window in front would.
/// It may lie up to `beyond` cells outside the board.
bool edge_passes_corners(const BorderStrip& strip, double beyond);

/// Whether the two sides that meet this one both run on past it, as they would beside something laid over the
/// board's end. Above a board, its own header does the same.
bool adjacent_sides_continue(const BorderStrip& strip);

/// Whether most of the side is lined with one of the profile's frame colours.
bool is_framed(const BorderStrip& strip, const Detection& detection);

}  // namespace gridpilot
