#pragma once

#include <string>

#include "hints/marks.hpp"

// Boards as text for people. With `colour` it holds ANSI codes, and without them says the same.
namespace gridpilot::cli {

std::string grid_view(const Board& board, bool colour);

/// The board with its columns and rows numbered, the marks in place of the cells that they are on, and a
/// key to those marks.
std::string marked_view(const Board& board, const Marks& marks, bool colour);

}  // namespace gridpilot::cli
