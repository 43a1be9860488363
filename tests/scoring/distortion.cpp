#include "tests/scoring/distortion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "platform/image.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace gridpilot::testing {
namespace {

using Pixels = cv::Mat_<cv::Vec4b>;

void warm(Pixels pixels, double warmth) {
    for (cv::Vec4b& pixel : pixels) {
        pixel[0] = cv::saturate_cast<uchar>(pixel[0] * (1 - warmth));
        pixel[1] = cv::saturate_cast<uchar>(pixel[1] * (1 - 0.45 * warmth));
    }
}

/// A black body's colour in XYZ, by Krystek's approximation.
cv::Vec3d black_body(double kelvin) {
    const auto quadratic = [&](double a, double b, double c) { return a + (b + c * kelvin) * kelvin; };
    const double u =
        quadratic(0.860117757, 1.54118254e-4, 1.28641212e-7) / quadratic(1, 8.42420235e-4, 7.08145163e-7);
    const double v =
        quadratic(0.317398726, 4.22806245e-5, 4.20481691e-8) / quadratic(1, -2.89741816e-5, 1.61456053e-7);
    return {3 * u, 2 * v, 4 - u - 10 * v};
}

/// Bradford's chromatic adaptation of linear RGB, from the screen's white to a black body's.
cv::Matx33d adaptation_to(int kelvin) {
    const cv::Matx33d rgb_to_xyz{0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505};
    const cv::Matx33d xyz_to_cones{0.8951, 0.2664, -0.1614, -0.7502, 1.7135, 0.0367, 0.0389, -0.0685, 1.0296};
    const cv::Matx33d rgb_to_cones = xyz_to_cones * rgb_to_xyz;
    const cv::Vec3d white = cv::Vec3d::all(1);
    const cv::Matx31d gains = (xyz_to_cones * black_body(kelvin)).div(rgb_to_cones * white);
    const cv::Matx33d adaptation = rgb_to_cones.inv() * cv::Matx33d::diag(gains) * rgb_to_cones;
    return adaptation * (1 / (adaptation * white)[0]);
}

/// Unlike `warm`, this works in linear light and mixes the channels, so no gain undoes it exactly.
void adapt_white(Pixels pixels, int kelvin) {
    const auto decoded = [](uchar level) {
        const double value = level / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto encoded = [](double light) {
        return cv::saturate_cast<uchar>(
            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    };
    const cv::Matx33d adaptation = adaptation_to(kelvin);
    // Most pixels repeat the one before, which saves the powers.
    cv::Vec4b from;
    cv::Vec4b to;
    for (cv::Vec4b& pixel : pixels) {
        if (pixel != from) {
            from = pixel;
            const cv::Vec3d rgb =
                adaptation * cv::Vec3d(decoded(from[2]), decoded(from[1]), decoded(from[0]));
            to = {encoded(rgb[2]), encoded(rgb[1]), encoded(rgb[0]), from[3]};
        }
        pixel = to;
    }
}

cv::Mat compressed(const cv::Mat& picture, int quality) {
    cv::Mat rgb;
    cv::cvtColor(picture, rgb, cv::COLOR_BGRA2RGB);
    std::string jpeg;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, rgb.cols, rgb.rows, 3, rgb.data, quality);
    return decode_image(jpeg, "a distorted picture");
}

}  // namespace

cv::Mat Distortion::applied_to(const cv::Mat& picture) const {
    cv::Mat result;
    cv::resize(picture, result, {}, scale, scale, cv::INTER_LINEAR_EXACT);
    if (warmth != 0) warm(result, warmth);
    if (kelvin != 0) adapt_white(result, kelvin);
    return jpeg_quality == 0 ? result : compressed(result, jpeg_quality);
}

std::string Distortion::name() const {
    std::vector<std::string> parts;
    if (scale != 1) parts.push_back(fmt::format("scale {:g}", scale));
    if (warmth != 0) parts.push_back(fmt::format("warmth {:g}", warmth));
    if (kelvin != 0) parts.push_back(fmt::format("{} K", kelvin));
    if (jpeg_quality != 0) parts.push_back(fmt::format("JPEG {}", jpeg_quality));
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, " + "));
}

}  // namespace gridpilot::testing
