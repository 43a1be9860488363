#pragma once

#include <span>
#include <string>

#include "tests/scoring/score.hpp"

namespace gridpilot::testing {

/// Pictures and cells by verdict: for each skin in and past the range, for each distortion, and in all.
std::string score_tables(std::span<const ScoredCase> cases);

/// A line for each case that fails: "winemine/03 | warmth 0.8 | 1 wrong (5 as 0)".
std::string failure_lines(std::span<const ScoredCase> cases);

/// A line for each case, with all that was read.
std::string result_lines(std::span<const ScoredCase> cases);

/// A hash of `result_lines`, which hold no fractions for processors to disagree on.
std::string signature_of(std::span<const ScoredCase> cases);

}  // namespace gridpilot::testing
