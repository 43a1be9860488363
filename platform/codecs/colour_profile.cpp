#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <algorithm>
#include <array>
#include <memory>
#include <opencv2/core.hpp>

#include "platform/codecs/codecs.hpp"

namespace gridpilot::codecs {
namespace {

using IccProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using IccTransform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// The many published sRGB profiles differ by their rounding, and by how finely they sample the curve.
constexpr int srgb_tolerance = 2;

/// A screen's own profile leaves black and white within this. One with damaged numbers seldom does.
constexpr int neutral_tolerance = 48;

/// Null if the profile cannot be used.
IccTransform transform_to_srgb(const IccProfile& from, cmsUInt32Number flags) {
    const IccProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return {cmsCreateTransform(from.get(), TYPE_BGRA_8, srgb.get(), TYPE_BGRA_8, INTENT_RELATIVE_COLORIMETRIC,
                               flags),
            cmsDeleteTransform};
}

/// Leaves the fourth byte as it is.
void apply_transform(const IccTransform& transform, cv::Mat& image) {
    for (int y = 0; y < image.rows; ++y)
        cmsDoTransform(transform.get(), image.ptr(y), image.ptr(y), image.cols);
}

/// One row that samples the colour cube, from black to white.
cv::Mat_<cv::Vec4b> sample_colours() {
    constexpr std::array<uchar, 5> levels{0, 24, 96, 176, 255};
    cv::Mat_<cv::Vec4b> colours(1, static_cast<int>(levels.size() * levels.size() * levels.size()));
    int x = 0;
    for (const uchar blue : levels) {
        for (const uchar green : levels) {
            for (const uchar red : levels) colours(0, x++) = {blue, green, red, 255};
        }
    }
    return colours;
}

/// Judged by what it does to a few colours, since a profile's name proves nothing.
bool is_sound_and_not_srgb(const IccProfile& profile) {
    const IccTransform transform = transform_to_srgb(profile, cmsFLAGS_NOOPTIMIZE);  // Builds no tables.
    if (!transform) return false;
    const cv::Mat_<cv::Vec4b> before = sample_colours();
    cv::Mat after = before.clone();
    apply_transform(transform, after);
    const auto change = [&](int x) { return cv::norm(before.col(x), after.col(x), cv::NORM_INF); };
    return std::max(change(0), change(before.cols - 1)) <= neutral_tolerance &&
           cv::norm(before, after, cv::NORM_INF) > srgb_tolerance;
}

}  // namespace

void convert_to_srgb(cv::Mat& image, std::string_view icc) {
    if (icc.empty()) return;
    const IccProfile profile(cmsOpenProfileFromMem(icc.data(), static_cast<cmsUInt32Number>(icc.size())),
                             cmsCloseProfile);
    if (!profile || cmsGetColorSpace(profile.get()) != cmsSigRgbData || !is_sound_and_not_srgb(profile))
        return;
    if (const IccTransform transform = transform_to_srgb(profile, 0)) apply_transform(transform, image);
}

}  // namespace gridpilot::codecs
