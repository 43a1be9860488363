#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "board/limits.hpp"

// The decoders behind platform/image.hpp. Each gives sRGB colours as BGRA, with every fourth byte 255.
namespace gridpilot::codecs {

/// Says what is wrong with the data; `decode_image` adds the file's name and the advice.
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct TooLarge : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr const char* cut_short = "it is cut short";

/// Every decoder calls this with the size in its header, before it takes any memory.
inline void check_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) throw Damaged("it has no pixels");
    if (width > limits::image_pixels / height)
        throw TooLarge(std::to_string(width) + "x" + std::to_string(height));
}

enum class ByteOrder : std::uint8_t { little, big };

/// The unsigned number in a header's field. Throws `Damaged` past the end of the bytes.
inline std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t length,
                               ByteOrder order) {
    if (offset > bytes.size() || length > bytes.size() - offset) throw Damaged(cut_short);
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const char byte = bytes[offset + (order == ByteOrder::big ? i : length - 1 - i)];
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

/// An animation's first frame in its place. What it leaves out of the picture is black.
inline cv::Mat on_canvas(const cv::Mat& frame, cv::Point corner, cv::Size size) {
    if (frame.size() == size) return frame;
    cv::Mat canvas(size, CV_8UC4, cv::Scalar(0, 0, 0, 255));
    frame.copyTo(canvas(cv::Rect(corner, frame.size())));
    return canvas;
}

/// Converts from the colours of an embedded ICC profile. One that is empty, sRGB, broken or not for RGB
/// leaves every pixel as it is.
void convert_to_srgb(cv::Mat& image, std::string_view icc);

enum class Alpha : std::uint8_t { drop, keep };

/// A BMP or GIF whose size has been checked.
cv::Mat decode_with_stb(std::string_view bytes, Alpha alpha);

cv::Mat decode_png(std::string_view bytes);
cv::Mat decode_jpeg(std::string_view bytes);
cv::Mat decode_webp(std::string_view bytes);
cv::Mat decode_gif(std::string_view bytes);
cv::Mat decode_bmp(std::string_view bytes);

}  // namespace gridpilot::codecs
