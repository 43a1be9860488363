#pragma once

#include "calibration/unlabelled_board.hpp"

// What a grid may be, judged before any input is sent to it.
namespace gridpilot::minesweeper {

/// A board's cells share a few looks; those of a photograph, a calendar or a page of text do not.
bool may_be_a_board(const ClusterGrid& clusters);

/// Whether the cells differ only in shade, as on a new board.
bool is_uniform(const ClusterGrid& clusters, const CellClusters& looks);

/// Whether the grid is enough like a finished game to be worth a few keys: square cells, with a mark that
/// repeats.
bool may_be_finished(const UnlabelledBoard& board);

/// The look of nearly all cells, if there is one.
std::optional<LookId> prevailing_look(const ClusterGrid& clusters);

}  // namespace gridpilot::minesweeper
