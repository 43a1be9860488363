#include "vision/main_colours.hpp"

#include <algorithm>
#include <cmath>

namespace gridpilot {
namespace {

constexpr int tally_bits = 4;
constexpr double merged_within = 16;

/// Rare colours in a photograph would otherwise each start a group of their own.
constexpr std::size_t most_colour_groups = 256;

bool is_flat_at(const cv::Mat& image, int x, int y) {
    constexpr int noise = 4;
    const auto& pixel = image.at<cv::Vec4b>(y, x);
    const auto is_alike = [&](const cv::Vec4b& other) { return std::abs(pixel[1] - other[1]) <= noise; };
    return x + 2 < image.cols && y + 2 < image.rows && is_alike(image.at<cv::Vec4b>(y, x + 2)) &&
           is_alike(image.at<cv::Vec4b>(y + 2, x)) && is_alike(image.at<cv::Vec4b>(y + 1, x + 1));
}

}  // namespace

double colour_distance(Colour a, Colour b) {
    return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

ColourTally::ColourTally() : bins_(std::size_t{1} << (3 * tally_bits)) {}

void ColourTally::add(const cv::Mat& image, const cv::Mat& mask, int stride) {
    constexpr int dropped = 8 - tally_bits;
    for (int y = 0; y < image.rows; y += stride) {
        for (int x = 0; x < image.cols; x += stride) {
            if (!mask.empty() && mask.at<uchar>(y, x) == 0) continue;
            const auto& pixel = image.at<cv::Vec4b>(y, x);
            if (stride > 1 && !is_flat_at(image, x, y)) continue;
            int bin = 0;
            for (int channel = 0; channel < 3; ++channel) bin = bin << tally_bits | pixel[channel] >> dropped;
            bins_[bin] += cv::Vec4d(pixel[0], pixel[1], pixel[2], 1);
        }
    }
}

std::vector<ColourShare> ColourTally::main_colours(double least_share) const {
    double total = 0;
    for (const cv::Vec4d& bin : bins_) total += bin[3];
    std::vector<ColourShare> used;
    for (const cv::Vec4d& bin : bins_) {
        if (bin[3] > 0) used.push_back({colour_of(bin / bin[3]), bin[3] / total});
    }
    std::ranges::stable_sort(used, std::ranges::greater(), &ColourShare::share);

    std::vector<ColourShare> groups;
    for (const ColourShare& bin : used) {
        const auto group = std::ranges::find_if(groups, [&](const ColourShare& leader) {
            return colour_distance(leader.colour, bin.colour) < merged_within;
        });
        if (group != groups.end()) {
            group->share += bin.share;
        } else if (groups.size() < most_colour_groups) {
            groups.push_back(bin);
        }
    }
    std::erase_if(groups, [&](const ColourShare& group) { return group.share < least_share; });
    std::ranges::stable_sort(groups, std::ranges::greater(), &ColourShare::share);
    return groups;
}

std::vector<ColourShare> main_colours(const cv::Mat& image, double least_share, const cv::Mat& mask) {
    ColourTally tally;
    tally.add(image, mask);
    return tally.main_colours(least_share);
}

}  // namespace gridpilot
