#include "platform/codecs/codecs.hpp"

#include <string>

#include "board/limits.hpp"

namespace gridpilot::codecs {

void check_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) throw Damaged("it has no pixels");
    if (width > limits::image_pixels / height)
        throw TooLarge(std::to_string(width) + "x" + std::to_string(height));
}

std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t length, ByteOrder order) {
    if (offset > bytes.size() || length > bytes.size() - offset) throw Damaged(cut_short);
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const char byte = bytes[offset + (order == ByteOrder::big ? i : length - 1 - i)];
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

}  // namespace gridpilot::codecs
