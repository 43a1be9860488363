#pragma once

#include <cassert>
#include <cstring>
#include <opencv2/core.hpp>
#include <optional>

#include "board/point.hpp"

namespace gridpilot {

// board/ knows no OpenCV, so its rectangles meet pictures here.

inline cv::Rect to_cv(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

inline Rect from_cv(const cv::Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

inline Rect bounds_of(const cv::Mat& image) {
    return {0, 0, image.cols, image.rows};
}

/// The part of a picture that lies in a region, or all of it.
inline Rect part_within(const cv::Mat& image, const std::optional<Rect>& region) {
    return region.value_or(bounds_of(image)).overlap(bounds_of(image));
}

/// Shares the picture's pixels. Empty if the area lies outside it.
inline cv::Mat crop(const cv::Mat& image, const Rect& area) {
    const Rect part = part_within(image, area);
    return part.empty() ? cv::Mat() : image(to_cv(part));
}

/// Whether two pictures of one size have the same bytes in an area within them.
inline bool same_pixels(const cv::Mat& a, const cv::Mat& b, const cv::Rect& area) {
    assert(a.size() == b.size());
    for (int y = area.y; y < area.br().y; ++y) {
        if (std::memcmp(a.ptr(y, area.x), b.ptr(y, area.x), area.width * a.elemSize()) != 0) return false;
    }
    return true;
}

}  // namespace gridpilot
