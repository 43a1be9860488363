#pragma once

#include <optional>

#include "vision/detection.hpp"
#include "vision/grid_locator.hpp"

// Reading a game in play that no profile knows, by the shapes of its marks and the rules.
namespace gridpilot::minesweeper {

struct FirstSight {
    Board board;  ///< A cell is unknown where more than one label remains.
    /// A tile for each look on the board, and nothing of rules or controls. The looks in doubt have the kind
    /// `unknown`, so that the classifier takes them for no other; drop them before saving it.
    Profile profile;
};

/// Nothing unless the cells make up a game with a number on it. The board may go on past `open_edges`.
std::optional<FirstSight> read_at_first_sight(const cv::Mat& image, const Geometry& geometry,
                                              Sides open_edges = {});

/// Minesweeper's `GameModule::detect_unknown`: the grids of a picture that read so, the best first.
std::vector<Detection> find_at_first_sight(const cv::Mat& image, const SearchHints& hints);

}  // namespace gridpilot::minesweeper
