#pragma once

#include <vector>

#include "vision/classifier.hpp"

namespace gridpilot {

struct FittedGain {
    Gain gain = no_gain;
    double fit = 0;  ///< The cells' fit under it, times its likelihood.
};

/// The gain that best undoes a night light for these cells, and none unless it helps.
/// Leaves it set in the classifier.
FittedGain fit_gain(Classifier& classifier, const std::vector<CellFeatures>& cells);

/// Just under 1 for a strong tint: of two profiles that fit equally, the one that needs no tint is right.
double likelihood_of(const Gain& gain);

/// The blur and gain under which a profile's looks come nearest to these cells.
Lighting fit_lighting(const Profile& profile, const std::vector<CellFeatures>& cells, Gain first_guess);

}  // namespace gridpilot
