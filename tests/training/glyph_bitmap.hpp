#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <opencv2/core/mat.hpp>

#include "board/grid.hpp"

namespace gridpilot::training {

/// A mask, or BGRA with its colours multiplied by alpha. Empty for a blank glyph.
inline cv::Mat picture_of(const FT_Bitmap& bitmap) {
    const cv::Size size(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
    if (size.empty()) return {};
    if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
        const int type = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA ? CV_8UC4 : CV_8U;
        return cv::Mat(size, type, bitmap.buffer, bitmap.pitch).clone();
    }
    cv::Mat mask(size, CV_8U);
    for (const auto [x, y] : points_in({size.width, size.height}))
        mask.at<uchar>(y, x) = (bitmap.buffer[y * bitmap.pitch + x / 8] & (0x80 >> x % 8)) != 0 ? 255 : 0;
    return mask;
}

}  // namespace gridpilot::training
