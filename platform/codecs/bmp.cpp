#include <cstdlib>
#include <string>

#include "platform/codecs/codecs.hpp"

namespace gridpilot::codecs {
namespace {

constexpr std::size_t bmp_depth_field = 28;
constexpr std::size_t bmp_compression_field = 30;

struct BmpHeader {
    std::size_t pixels_start = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::uint32_t depth = 0;
    bool run_length = false;

    /// Rows are padded to whole 32-bit words.
    [[nodiscard]] std::int64_t row_bytes(std::int64_t bits) const { return (width * bits + 31) / 32 * 4; }
};

BmpHeader read_bmp_header(std::string_view bytes) {
    const auto field = [&](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, ByteOrder::little);
    };
    constexpr std::uint32_t os2_header_bytes = 12;
    if (field(14, 4) == os2_header_bytes) return {field(10, 4), field(18, 2), field(20, 2), field(24, 2)};
    const std::int64_t height = static_cast<std::int32_t>(field(22, 4));  // Negative if the top row is first.
    const std::uint32_t compression = field(bmp_compression_field, 4);
    return {field(10, 4), static_cast<std::int32_t>(field(18, 4)), std::abs(height),
            field(bmp_depth_field, 2), compression == 1 || compression == 2};
}

/// The same picture as a plain 8-bit file. stb reads no run lengths, and converters write them for palettes.
std::string without_run_lengths(std::string_view bytes, const BmpHeader& header) {
    enum Escape : std::uint8_t { end_of_row, end_of_picture, jump };
    std::string plain(bytes.substr(0, header.pixels_start));
    plain.replace(bmp_depth_field, 6, std::string_view("\x08\0\0\0\0\0", 6));
    plain.resize(header.pixels_start + static_cast<std::size_t>(header.row_bytes(8) * header.height));

    std::size_t read = header.pixels_start;
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto next = [&] { return number_at(bytes, read++, 1, ByteOrder::little); };
    const auto put = [&](std::uint32_t byte, std::uint32_t place_in_run) {
        const std::uint32_t index = header.depth == 8 ? byte : place_in_run % 2 == 0 ? byte >> 4 : byte & 0xF;
        if (x < header.width)
            plain[header.pixels_start + y * header.row_bytes(8) + x++] = static_cast<char>(index);
    };
    while (y < header.height) {
        const std::uint32_t repeats = next();
        const std::uint32_t value = next();
        if (repeats > 0) {
            for (std::uint32_t i = 0; i < repeats && x < header.width; ++i) put(value, i);
        } else if (value == end_of_row) {
            x = 0;
            ++y;
        } else if (value == end_of_picture) {
            break;
        } else if (value == jump) {
            x += next();
            y += next();
        } else {
            for (std::uint32_t i = 0, byte = 0; i < value; ++i) {
                if (header.depth == 8 || i % 2 == 0) byte = next();
                put(byte, i);
            }
            read += (read - header.pixels_start) % 2;
        }
    }
    return plain;
}

}  // namespace

cv::Mat decode_bmp(std::string_view bytes) {
    const BmpHeader header = read_bmp_header(bytes);
    check_size(header.width, header.height);
    if (header.pixels_start > bytes.size()) throw Damaged(cut_short);
    if (header.run_length) {
        if (header.pixels_start < bmp_compression_field + 4) throw Damaged("its header is broken");
        return decode_with_stb(without_run_lengths(bytes, header), Alpha::drop);
    }
    // stb would fill in missing rows with black.
    const auto present = static_cast<std::int64_t>(bytes.size() - header.pixels_start);
    if (header.row_bytes(header.depth) * header.height > present) throw Damaged(cut_short);
    return decode_with_stb(bytes, Alpha::drop);
}

}  // namespace gridpilot::codecs
