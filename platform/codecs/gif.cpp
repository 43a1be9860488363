#include <opencv2/core.hpp>
#include <string>

#include "platform/codecs/codecs.hpp"

namespace gridpilot::codecs {
namespace {

constexpr std::size_t gif_header_bytes = 13;
constexpr std::size_t gif_frame_header_bytes = 10;
constexpr std::uint32_t gif_extension = '!';
constexpr std::uint32_t gif_frame = ',';

int gif_number(std::string_view bytes, std::size_t at, std::size_t length = 1) {
    return static_cast<int>(number_at(bytes, at, length, ByteOrder::little));
}

std::size_t gif_palette_bytes(int flags) {
    return (flags & 0x80) != 0 ? std::size_t{6} << (flags & 7) : 0;
}

/// Data comes in blocks that each start with their length, up to an empty one.
std::size_t end_of_gif_blocks(std::string_view bytes, std::size_t at) {
    while (const int length = gif_number(bytes, at++)) at += length;
    return at;
}

}  // namespace

cv::Mat decode_gif(std::string_view bytes) {
    const std::size_t palette_end = gif_header_bytes + gif_palette_bytes(gif_number(bytes, 10));
    std::size_t start = palette_end;
    while (gif_number(bytes, start) == gif_extension) start = end_of_gif_blocks(bytes, start + 2);
    if (gif_number(bytes, start) != gif_frame) throw Damaged("it has no frame");
    const cv::Rect area(gif_number(bytes, start + 1, 2), gif_number(bytes, start + 3, 2),
                        gif_number(bytes, start + 5, 2), gif_number(bytes, start + 7, 2));
    // As in browsers, the picture grows to hold its first frame.
    const cv::Size size(std::max(gif_number(bytes, 6, 2), area.br().x),
                        std::max(gif_number(bytes, 8, 2), area.br().y));
    check_size(size.width, size.height);
    check_size(area.width, area.height);
    const std::size_t codes =
        start + gif_frame_header_bytes + gif_palette_bytes(gif_number(bytes, start + 9));
    const std::size_t end = end_of_gif_blocks(bytes, codes + 1);
    constexpr std::size_t most_pixels_per_byte = 4096;  // LZW's longest string.
    if (area.area() / most_pixels_per_byte > end - codes) throw Damaged(cut_short);

    // stb gets the frame alone, with no offset, background or transparent colour. Then the only pixels that
    // it leaves transparent are those whose data is missing, which it does not report.
    std::string alone(bytes.substr(0, palette_end));
    alone.replace(6, 4, bytes.substr(start + 5, 4));
    alone[11] = 0;
    alone.append(bytes.substr(start, end - start)).replace(palette_end + 1, 4, 4, '\0');
    cv::Mat frame = decode_with_stb(alone, Alpha::keep);
    if (cv::sum(frame)[3] != 255.0 * area.area()) throw Damaged("some of its pixels are missing");
    return on_canvas(frame, area.tl(), size);
}

}  // namespace gridpilot::codecs
