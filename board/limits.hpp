#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these is refused before its memory is taken.
namespace gridpilot::limits {

constexpr int board_side = 256;
constexpr int board_cells = board_side * board_side;
constexpr std::int64_t image_pixels = 64'000'000;
constexpr std::size_t text_file_bytes = std::size_t{1} << 20;

}  // namespace gridpilot::limits
