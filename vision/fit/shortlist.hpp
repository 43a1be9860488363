#pragma once

#include <span>
#include <vector>

#include "vision/fit/lighting.hpp"

namespace gridpilot {

/// A profile, ready to be tried on grid after grid.
struct Candidate {
    const Profile* profile = nullptr;
    Classifier classifier;
    FittedGain coarse_score;  ///< How it did on the last grid, before any alignment.
};

/// One for each Minesweeper profile, in their order.
std::vector<Candidate> candidates_among(std::span<const Profile> profiles);

/// The few that deserve a close look at this grid, the most promising first, each with its gain set.
std::vector<const Candidate*> shortlist(const cv::Mat& image, const Geometry& geometry,
                                        std::vector<Candidate>& candidates);

}  // namespace gridpilot
