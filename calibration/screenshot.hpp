#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "vision/grid_locator.hpp"
#include "vision/learn/fitting.hpp"

namespace gridpilot {

struct Screenshot {
    std::string name;  ///< For messages.
    cv::Mat image;
    std::optional<Board> labels;  ///< From the grid text beside the image.
    Geometry geometry;
    std::optional<Board> proposed;  ///< With no labels: how it reads at first sight, if it does.
};

/// Reads the images and their labels, and finds the board in each. `known` is the profile so far, which may
/// have no looks. Throws a `bad_input` error for a bad file, and a `no_board` error for an image with no
/// grid.
std::vector<Screenshot> load_screenshots(std::span<const std::filesystem::path> files, const Profile& known,
                                         const SearchHints& hints);

/// Every labelled cell.
std::vector<Example> examples_in(std::span<const Screenshot> screenshots);

std::string name_cell(const Screenshot& screenshot, Point cell);

/// A sentence on the first place where a profile does not read a screenshot as it is labelled.
std::optional<std::string> find_misreading(const Profile& profile, const Screenshot& screenshot,
                                           const SearchHints& hints);

}  // namespace gridpilot
