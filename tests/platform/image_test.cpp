#include "platform/image.hpp"

#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "platform/file_kinds.hpp"
#include "platform/files.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot {
namespace {

using namespace std::string_literals;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Each picture in this folder has the quarters red, green, blue and white; those in grey/ are black and
/// white. In those of ramps/, red rises to the right and green downwards.
std::filesystem::path pictures() {
    return testing::source_dir() / "tests/platform/pictures";
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
}

/// A letter for the colour near each corner, in reading order.
std::string corners_of(const cv::Mat& image) {
    const std::map<char, cv::Vec4i> colours{{'r', {0, 0, 255, 255}},
                                            {'g', {0, 255, 0, 255}},
                                            {'b', {255, 0, 0, 255}},
                                            {'w', {255, 255, 255, 255}},
                                            {'k', {0, 0, 0, 255}}};
    std::string letters;
    for (const int y : {2, image.rows - 3}) {
        for (const int x : {2, image.cols - 3}) {
            for (const auto& [letter, colour] : colours) {
                if (cv::norm(cv::Vec4i(image.at<cv::Vec4b>(y, x)) - colour) < 12) letters += letter;
            }
        }
    }
    return letters;
}

auto refused_as(const std::string& words) {
    return ThrowsMessage<Error>(HasSubstr(words));
}

auto decoding(std::string bytes) {
    return [bytes = std::move(bytes)] { decode_image(bytes, "shot"); };
}

TEST(Image, EveryDepthAndEncodingGivesTheSameColours) {
    ASSERT_GE(files_in(pictures()).size(), 24U);
    for (const auto& file : files_in(pictures())) {
        const cv::Mat image = load_image(file);
        ASSERT_EQ(image.type(), CV_8UC4) << file;
        EXPECT_EQ(image.size(), cv::Size(33, 32)) << file;
        EXPECT_EQ(corners_of(image), "rgbw") << file;
    }
    for (const auto& file : files_in(pictures() / "grey"))
        EXPECT_EQ(corners_of(load_image(file)), "kwkw") << file;
}

TEST(Image, AnAnimationGivesItsFirstFrameInItsPlace) {
    for (const std::string extension : {".gif", ".webp"}) {
        EXPECT_EQ(corners_of(load_image(pictures() / "animations" / ("whole" + extension))), "rgbw");
        const cv::Mat offset = load_image(pictures() / "animations" / ("offset" + extension));
        ASSERT_EQ(offset.size(), cv::Size(50, 40));
        EXPECT_EQ(corners_of(offset(cv::Rect(10, 6, 33, 32))), "rgbw");
        EXPECT_EQ(offset.at<cv::Vec4b>(5, 9), cv::Vec4b(0, 0, 0, 255));
    }
}

TEST(Image, AGifWhosePixelsEndEarlyIsRefused) {
    std::string gif = testing::contents_of(pictures() / "palette.gif");
    gif[11] = 1;  // A background colour, to fill the gap with.
    gif[gif.find(",\0\0\0\0"s) + 7] += 1;
    EXPECT_THAT(decoding(gif), refused_as("some of its pixels are missing"));
}

TEST(Image, EveryFormatIsKnownByItsExtension) {
    for (const auto& file : files_in(pictures())) EXPECT_TRUE(has_image_extension(file)) << file;
}

TEST(Image, AJpegIsTurnedAsItsExifSays) {
    const std::string plain = testing::contents_of(pictures() / "baseline.jpg");
    char orientation = 1;
    for (const char* expected : {"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"}) {
        const std::string exif =
            "\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation++ + "\0\0"s;
        EXPECT_EQ(corners_of(decode_image(plain.substr(0, 2) + exif + plain.substr(2), "shot")), expected);
    }
}

TEST(Image, AFileCutAnywhereIsRefused) {
    for (const auto& file : files_in(pictures())) {
        const std::string whole = testing::contents_of(file);
        for (std::size_t length = 12; length + 4 < whole.size(); length += 7)
            ASSERT_THAT(decoding(whole.substr(0, length)), refused_as("shot is a damaged")) << file << length;
    }
    EXPECT_THAT(decoding(""), refused_as("shot is empty"));
}

TEST(Image, AHugeSizeInTheHeaderIsRefused) {
    std::string png = testing::contents_of(pictures() / "rgb.png");
    std::string bmp = testing::contents_of(pictures() / "rgb.bmp");
    std::string jpeg = testing::contents_of(pictures() / "baseline.jpg");
    std::string gif = testing::contents_of(pictures() / "palette.gif");
    std::string webp = testing::contents_of(pictures() / "lossless.webp");
    std::string animation = testing::contents_of(pictures() / "animations/whole.webp");
    const std::string gif_frame = std::string(gif).replace(gif.find(",\0\0\0\0"s) + 5, 4, "\0\x40\0\x40"s);
    for (const std::string& huge :
         {gif_frame, gif.replace(6, 4, "\0\x40\0\x40"s), webp.replace(21, 4, "\xFF\xFF\xFF\x0F"),
          animation.replace(24, 6, "\xFF\x3F\0\xFF\x3F\0"s), png.replace(16, 8, "\0\0\x40\0\0\0\x40\0"s),
          bmp.replace(18, 8, "\0\x40\0\0\0\x40\0\0"s),
          jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x40\0\x40\0"s)})
        EXPECT_THAT(decoding(huge), refused_as("16384x16384 pixels, over the limit of 64 megapixels"));
}

TEST(Image, OtherFormatsAreRefusedWithTheNamesOfThoseThatAreRead) {
    for (const std::string& other :
         {"II*\0\x08\0\0\0"s, "RIFF\1\2\0\0AVI LIST"s, "\0\0\0\x18"s + "ftypheic"}) {
        EXPECT_FALSE(looks_like_image(other));
        EXPECT_THAT(decoding(other), refused_as("save it as PNG, JPEG, WebP, GIF or BMP"));
    }
    EXPECT_THAT(decoding("mines 10\n###\n"), refused_as("is not a picture"));
    EXPECT_FALSE(looks_like_image("mines 10\n###\n"));
    EXPECT_FALSE(looks_like_image("\xFF\xFE#\0#\0\n\0"s));
}

TEST(Image, APngGivesItsStoredValuesWhateverItsGammaOrInterlacing) {
    for (const char* name : {"gamma-1.8.png", "interlaced16.png"}) {
        const cv::Mat image = load_image(pictures() / "ramps" / name);
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 16; ++x)
                ASSERT_EQ(cv::Vec4i(image.at<cv::Vec4b>(y, x)), cv::Vec4i(192, 16 * y, 16 * x, 255)) << name;
        }
    }
}

TEST(Image, AJpegThatDrawsOnlyHarmlessWarningsIsRead) {
    std::string padded = testing::contents_of(pictures() / "baseline.jpg");
    padded.insert(padded.size() - 2, 20, '\0');
    padded.insert(padded.find("\xFF\xC0"), 3, '\0');
    EXPECT_EQ(corners_of(decode_image(padded, "shot")), "rgbw");
}

TEST(Image, GreyAndBgrPicturesAreSavedToo) {
    const auto saved = [](const cv::Mat& image) {
        return decode_image(encode_png(image), "shot").at<cv::Vec4b>(0);
    };
    EXPECT_EQ(saved(cv::Mat(1, 1, CV_8UC1, cv::Scalar(7))), cv::Vec4b(7, 7, 7, 255));
    EXPECT_EQ(saved(cv::Mat(1, 1, CV_8UC3, cv::Scalar(1, 2, 3))), cv::Vec4b(1, 2, 3, 255));
}

TEST(Image, PartOfAPictureIsSavedExactlyUnderAnyName) {
    cv::Mat noise(40, 50, CV_8UC4);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    const cv::Mat part = noise(cv::Rect(3, 4, 21, 17));
    const testing::ScratchDir scratch;
    const auto file = scratch.path() / path_from("Démineur 扫雷.png");
    save_png(file, part);
    EXPECT_EQ(cv::norm(load_image(file), part | cv::Scalar(0, 0, 0, 255)), 0);
}

}  // namespace
}  // namespace gridpilot
