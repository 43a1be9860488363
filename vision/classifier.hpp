#pragma once

#include <cstddef>
#include <vector>

#include "vision/cell_features.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

struct Match {
    /// Unknown unless the nearest look is near, and clearly nearer than other kinds.
    Cell cell = Cell::unknown;
    Cell nearest = Cell::unknown;
    float distance = 0;    ///< To the nearest look.
    std::size_t look = 0;  ///< Its index among the profile's looks.
};

/// Matches cells against a profile's looks, as they would appear under some lighting.
class Classifier {
public:
    explicit Classifier(const Profile& profile, const Lighting& lighting = {});

    /// The cell as it is in the picture, sampled with the profile's inset.
    [[nodiscard]] Match classify(const CellFeatures& cell) const;

    /// The cell in a box of a picture; unknown if a mouse pointer on it may have changed the answer.
    [[nodiscard]] Match classify(const cv::Mat& image, const cv::Rect2d& box) const;

    /// In the order of the profile's looks.
    [[nodiscard]] const std::vector<CellFeatures>& looks() const { return looks_; }

    void set_gain(const Gain& gain) { gain_ = gain; }

private:
    /// Scaling rounds each cell's place a little differently, so one that is unknown is sampled again from
    /// slightly to each side.
    [[nodiscard]] Match classify_nudged(const cv::Mat& image, const cv::Rect2d& box) const;

    std::vector<CellFeatures> looks_;
    std::vector<CellPatch> samples_;  ///< Of the looks, with no blur.
    std::vector<Cell> kinds_;
    std::span<const Cell> lookalikes_;
    Tolerance tolerance_;
    Gain gain_;
};

}  // namespace gridpilot
