#pragma once

#include <memory>

#include "vision/board_reader.hpp"

namespace gridpilot::minesweeper {

/// The cells of a new board that a tutorial's picture hides. None unless the profile says that its game has
/// one, all that shows is covered, and the unread cells make a small block clear of the board's sides.
std::vector<Point> cells_under_tutorial(const Profile& profile, const Board& board);

/// Minesweeper's `GameModule::make_reader`: a `TemplateReader` to which those cells are covered.
std::unique_ptr<BoardReader> make_reader(const Detection& detection);

}  // namespace gridpilot::minesweeper
