#include "vision/blobs.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/main_colours.hpp"

namespace gridpilot {

std::vector<Blob> blobs_in(const cv::Mat& mask, cv::Mat& labels) {
    cv::Mat stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(mask, labels, stats, centres);
    std::vector<Blob> blobs;
    for (int label = 1; label < count; ++label) {
        const int* row = stats.ptr<int>(label);
        blobs.push_back({{row[0], row[1], row[2], row[3]}, row[cv::CC_STAT_AREA], label});
    }
    std::ranges::stable_sort(blobs, std::ranges::greater(), &Blob::area);
    return blobs;
}

cv::Mat pixels_like(const cv::Mat& image, Colour colour, double reach) {
    const cv::Scalar middle(colour.blue, colour.green, colour.red, 128);
    const cv::Scalar spread(reach, reach, reach, 128);
    cv::Mat mask;
    cv::inRange(image, middle - spread, middle + spread, mask);
    return mask;
}

bool is_among(Colour colour, const std::vector<Colour>& colours, double within) {
    return std::ranges::any_of(colours,
                               [&](Colour other) { return colour_distance(colour, other) < within; });
}

cv::Mat changed_pixels(const cv::Mat& before, const cv::Mat& after) {
    constexpr double noise = 10;
    cv::Mat difference;
    cv::absdiff(before, after, difference);
    cv::Mat same;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar(noise, noise, noise, 255), same);
    return ~same;
}

}  // namespace gridpilot
