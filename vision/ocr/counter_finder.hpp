#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "profiles/profile.hpp"

namespace gridpilot {

/// The counter near a board, from two BGRA pictures of a window: with no cell marked, and with one. It is the
/// number that goes down by one, or the fraction that goes from "0/40" to "1/40". `read_counter` reads both
/// pictures with it.
std::optional<Counter> find_counter(const cv::Mat& unmarked, const cv::Mat& marked, const Geometry& board);

}  // namespace gridpilot
