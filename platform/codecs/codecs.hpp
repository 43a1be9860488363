#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <stdexcept>
#include <string_view>

// The decoders behind platform/image.hpp. Each gives BGRA with every fourth byte 255.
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
void check_size(std::int64_t width, std::int64_t height);

enum class ByteOrder : std::uint8_t { little, big };

/// The unsigned number in a header's field. Throws `Damaged` past the end of the bytes.
std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t length, ByteOrder order);

cv::Mat decode_png(std::string_view bytes);
cv::Mat decode_jpeg(std::string_view bytes);
cv::Mat decode_bmp(std::string_view bytes);

}  // namespace gridpilot::codecs
