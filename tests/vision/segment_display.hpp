#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <string_view>

namespace gridpilot::testing {

/// Lamps on black in a grey frame, with the unlit segments glowing.
inline cv::Mat segment_display(std::string_view text, const cv::Scalar& lit = {0, 0, 255}) {
    const std::array<cv::Rect, 7> segments{{{2, 0, 7, 3},
                                            {8, 1, 3, 9},
                                            {8, 11, 3, 9},
                                            {2, 18, 7, 3},
                                            {0, 11, 3, 9},
                                            {0, 1, 3, 9},
                                            {2, 9, 7, 3}}};
    const std::array<std::string_view, 11> lamps{"abcdef", "bc",  "abdeg",   "abcdg",  "bcfg", "acdfg",
                                                 "acdefg", "abc", "abcdefg", "abcdfg", "g"};
    cv::Mat picture(45, 13 * static_cast<int>(text.size()) + 30, CV_8UC4, cv::Scalar::all(192));
    picture(cv::Rect(5, 5, picture.cols - 10, 35)) = cv::Scalar::all(0);
    cv::Point corner(16, 12);
    for (const char symbol : text) {
        for (const cv::Rect& segment : segments) picture(segment + corner) = lit / 5;
        for (const char lamp : lamps[symbol == '-' ? 10 : symbol - '0'])
            picture(segments[lamp - 'a'] + corner) = lit;
        corner.x += 13;
    }
    return picture;
}

}  // namespace gridpilot::testing
