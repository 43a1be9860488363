#include <gmock/gmock.h>
#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>
#include <zlib.h>

#include <opencv2/core.hpp>

#include "platform/image.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot {
namespace {

using namespace std::string_literals;

std::string bytes_of(cmsHPROFILE profile) {
    cmsUInt32Number length = 0;
    cmsSaveProfileToMem(profile, nullptr, &length);
    std::string bytes(length, '\0');
    cmsSaveProfileToMem(profile, bytes.data(), &length);
    cmsCloseProfile(profile);
    return bytes;
}

constexpr cmsCIExyY d65{0.3127, 0.3290, 1};

cmsHPROFILE adobe_rgb() {
    const cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
    cmsToneCurve* curve = cmsBuildGamma(nullptr, 563.0 / 256);
    const std::array curves{curve, curve, curve};
    cmsHPROFILE profile = cmsCreateRGBProfile(&d65, &primaries, curves.data());
    cmsFreeToneCurve(curve);
    return profile;
}

/// As cameras and browsers embed it: version 2, with its curve in a short table.
cmsHPROFILE compact_srgb() {
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    const auto* exact = static_cast<const cmsToneCurve*>(cmsReadTag(profile, cmsSigRedTRCTag));
    std::array<cmsUInt16Number, 52> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = cmsEvalToneCurve16(exact, static_cast<cmsUInt16Number>(i * 0xFFFF / (table.size() - 1)));
    cmsToneCurve* curve = cmsBuildTabulatedToneCurve16(nullptr, table.size(), table.data());
    cmsSetProfileVersion(profile, 2.1);
    for (const auto tag : {cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag})
        cmsWriteTag(profile, tag, curve);
    cmsFreeToneCurve(curve);
    return profile;
}

std::string big_endian(std::size_t number, int length) {
    std::string bytes;
    while (length-- > 0) bytes += static_cast<char>(number >> 8 * length);
    return bytes;
}

std::string riff_length(std::size_t number) {
    const std::string bytes = big_endian(number, 4);
    return {bytes.rbegin(), bytes.rend()};
}

std::string tagged_png(std::string png, const std::string& icc) {
    // Stored, since libpng 1.6 takes a chunk that is very short for a broken one.
    uLongf length = compressBound(icc.size());
    std::string packed(length, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(icc.data()),
              icc.size(), Z_NO_COMPRESSION);
    const std::string chunk = "iCCPname\0\0"s + packed.substr(0, length);
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    constexpr std::size_t after_header = 33;
    return png.insert(after_header, big_endian(chunk.size() - 4, 4) + chunk + big_endian(sum, 4));
}

/// In two markers, as a large profile comes.
std::string tagged_jpeg(std::string jpeg, const std::string& icc) {
    const auto marker = [](char place, const std::string& part) {
        return "\xFF\xE2" + big_endian(part.size() + 16, 2) + "ICC_PROFILE\0"s + place + '\2' + part;
    };
    return jpeg.insert(2, marker(1, icc.substr(0, icc.size() / 2)) + marker(2, icc.substr(icc.size() / 2)));
}

std::string tagged_webp(const std::string& webp, const std::string& icc) {
    const std::string body = "WEBPVP8X\x0A\0\0\0\x20\0\0\0\x20\0\0\x1F\0\0ICCP"s + riff_length(icc.size()) +
                             icc + std::string(icc.size() % 2, '\0') + webp.substr(12);
    return "RIFF" + riff_length(body.size()) + body;
}

/// The most that a profile changes a pixel, in a PNG, a JPEG and a WebP.
std::vector<double> changes_by(const std::string& icc) {
    const auto folder = testing::source_dir() / "tests/platform/pictures";
    const auto change = [&](const std::string& plain, const auto& tagged) {
        return cv::norm(decode_image(plain, "plain"), decode_image(tagged(plain, icc), "tagged"),
                        cv::NORM_INF);
    };
    cv::Mat noise(64, 64, CV_8UC4);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    return {change(encode_png(noise), tagged_png),
            change(testing::contents_of(folder / "ramps/untagged.jpg"), tagged_jpeg),
            change(testing::contents_of(folder / "lossy.webp"), tagged_webp)};
}

TEST(ColourProfile, AdobeRgbBecomesSrgb) {
    // sRGB's red, green and blue, and a grey, by the two standards' matrices and curves.
    const cv::Mat stored =
        (cv::Mat_<cv::Vec4b>(1, 4) << cv::Vec4b(0, 0, 219, 255), cv::Vec4b(60, 255, 144, 255),
         cv::Vec4b(250, 0, 0, 255), cv::Vec4b(190, 190, 190, 255));
    const cv::Mat shown = (cv::Mat_<cv::Vec4b>(1, 4) << cv::Vec4b(0, 0, 255, 255), cv::Vec4b(0, 255, 0, 255),
                           cv::Vec4b(255, 0, 0, 255), cv::Vec4b(191, 191, 191, 255));
    const cv::Mat read = decode_image(tagged_png(encode_png(stored), bytes_of(adobe_rgb())), "shot");
    EXPECT_LE(cv::norm(read, shown, cv::NORM_INF), 2) << read;
    EXPECT_THAT(changes_by(bytes_of(adobe_rgb())), ::testing::Each(::testing::Gt(10)));
}

TEST(ColourProfile, SrgbKeepsEveryPixel) {
    for (cmsHPROFILE profile : {cmsCreate_sRGBProfile(), compact_srgb()})
        EXPECT_THAT(changes_by(bytes_of(profile)), ::testing::Each(0));
}

TEST(ColourProfile, OneThatIsBrokenOrNotForRgbIsIgnored) {
    const std::string sound = bytes_of(adobe_rgb());
    cmsHPROFILE no_green = adobe_rgb();
    const cmsCIEXYZ black{};
    cmsWriteTag(no_green, cmsSigGreenColorantTag, &black);
    cmsToneCurve* curve = cmsBuildGamma(nullptr, 1.8);
    cmsHPROFILE grey = cmsCreateGrayProfile(&d65, curve);
    cmsFreeToneCurve(curve);
    for (const std::string& icc :
         {""s, std::string(999, 'x'), sound.substr(0, 200), std::string(sound).replace(16, 4, "CMYK"),
          std::string(sound).replace(sound.find("rTRC"), 4, "none"), bytes_of(no_green), bytes_of(grey),
          bytes_of(cmsCreateLab4Profile(nullptr))})
        EXPECT_THAT(changes_by(icc), ::testing::Each(0)) << icc.size();
}

TEST(ColourProfile, NoDamageToItMakesThePictureUnreadable) {
    const std::string sound = bytes_of(adobe_rgb());
    for (std::size_t at = 0; at < sound.size(); at += 11) {
        std::string icc = sound;
        icc[at] = static_cast<char>(~icc[at]);
        EXPECT_NO_THROW(changes_by(icc)) << at;
    }
}

}  // namespace
}  // namespace gridpilot
