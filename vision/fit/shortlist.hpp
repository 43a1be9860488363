#pragma once

#include <span>
#include <vector>

#include "vision/fit/lighting.hpp"

namespace gridpilot {

/// A profile, ready to be tried on grid after grid.
struct Contender {
    const Profile* profile = nullptr;
    Classifier classifier;
    FittedGain glance;  ///< How it did on the last grid, before any alignment.
};

/// One for each Minesweeper profile, in their order.
std::vector<Contender> contenders_among(std::span<const Profile> profiles);

/// The few that deserve a close look at this grid, the most promising first, each with its gain set.
std::vector<const Contender*> shortlist(const cv::Mat& image, const Geometry& geometry,
                                        std::vector<Contender>& contenders);

}  // namespace gridpilot
