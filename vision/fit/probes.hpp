#pragma once

#include <vector>

#include "vision/classifier.hpp"

// Fitting a profile to a grid samples a few cells, the probes, which stand for all of them.
namespace gridpilot {

std::vector<Point> evenly_spread_cells(Size size);

/// Adds one cell of each look that the given cells lack: a board may be all covered but for a few digits.
std::vector<Point> with_other_looks(const cv::Mat& image, const Geometry& geometry, std::vector<Point> cells);

CellFeatures features_at(const cv::Mat& image, const Geometry& geometry, Point cell, double inset = 0);
std::vector<CellFeatures> features_at(const cv::Mat& image, const Geometry& geometry,
                                      const std::vector<Point>& cells, double inset);

/// From 0 to 1: how near the cells come to a classifier's looks. It falls smoothly with distance, so that a
/// search can climb it from a poor start, and levels off, so that a few foreign cells do not steer it.
double fit_of(const Classifier& classifier, const std::vector<CellFeatures>& cells);

}  // namespace gridpilot
