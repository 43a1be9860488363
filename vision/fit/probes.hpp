#pragma once

#include <vector>

#include "vision/classifier.hpp"

namespace gridpilot {

/// A few cells that stand for a whole grid: some spread evenly over it, then one of each further look.
struct Probes {
    std::vector<Point> cells;
    std::size_t evenly_spread = 0;  ///< How many of the first cells were chosen by place alone.
};

Probes choose_probes(const cv::Mat& image, const Geometry& geometry);

std::vector<Appearance> appearances_at(const cv::Mat& image, const Geometry& geometry,
                                       const std::vector<Point>& cells, double inset);

/// From 0 to 1: how near the cells come to a classifier's looks. It falls smoothly with distance, so that a
/// search can climb it from a poor start, and levels off, so that a few foreign cells do not steer it.
double fit_of(const Classifier& classifier, const std::vector<Appearance>& cells);

}  // namespace gridpilot
