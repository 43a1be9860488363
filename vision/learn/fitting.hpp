#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "profiles/profile.hpp"

// From labelled cells to the few tiles that a profile needs.
namespace gridpilot {

struct Example {
    Cell kind = Cell::unknown;
    cv::Mat tile;
    std::string origin;  ///< For messages: "cell [3, 4] of 01.png".
};

/// A sentence that names two cells, or a cell and one of the profile's looks, that look the same and are
/// labelled differently.
std::optional<std::string> find_contradiction(const Profile& profile, std::span<const Example> examples);

/// The tiles that the profile lacks to read every example with room to spare. They have no names yet.
std::vector<Look> tiles_to_add(const Profile& profile, std::span<const Example> examples);

/// The inset for a new profile: none, unless the rims of cells vary and say nothing of their kind.
double fitting_inset(std::span<const Example> examples);

/// Whether two examples are too alike to be told apart.
bool are_indistinct(const Example& a, const Example& b);

}  // namespace gridpilot
