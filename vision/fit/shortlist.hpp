#pragma once

#include <span>
#include <vector>

#include "vision/fit/lighting.hpp"

namespace gridpilot {

/// A profile, ready to be tried on grid after grid.
struct ProfileCandidate {
    const Profile* profile = nullptr;
    Classifier classifier;
    FittedGain coarse_score;  ///< How it did on the last grid, before any alignment.
};

/// One for each of a game's profiles, in their order.
std::vector<ProfileCandidate> candidates_among(std::span<const Profile> profiles, Game game);

/// The few that are worth refining on this grid, the most promising first, each with its gain set.
std::vector<const ProfileCandidate*> shortlist(const cv::Mat& image, const Geometry& geometry,
                                               std::vector<ProfileCandidate>& candidates);

}  // namespace gridpilot
