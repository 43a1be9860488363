#include "platform/image.hpp"

#include <fmt/format.h>

#include <array>
#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "platform/codecs/codecs.hpp"
#include "platform/files.hpp"

namespace gridpilot {
namespace {

using namespace std::string_view_literals;

struct ImageFormat {
    std::string_view name;
    std::string_view signature;  ///< A "_" stands for any byte.
    cv::Mat (*decode)(std::string_view) = nullptr;
};

constexpr std::array image_formats{
    ImageFormat{"PNG", "\x89PNG\r\n\x1A\n", codecs::decode_png},
    ImageFormat{"JPEG", "\xFF\xD8\xFF", codecs::decode_jpeg},
    ImageFormat{"BMP", "BM", codecs::decode_bmp},
    ImageFormat{"GIF", "GIF8"},
    ImageFormat{"WebP", "RIFF____WEBP"},
    ImageFormat{"TIFF", "II*\0"sv},
    ImageFormat{"TIFF", "MM\0*"sv},
    ImageFormat{"AVIF", "____ftypavi"},
    ImageFormat{"HEIC", "____ftyphe"},
    ImageFormat{"HEIF", "____ftypmif"},
    ImageFormat{"MP4 video", "____ftyp"},
    ImageFormat{"JPEG XL", "\xFF\x0A"},
    ImageFormat{"JPEG XL", "\0\0\0\x0CJXL "sv},
    ImageFormat{"JPEG 2000", "\0\0\0\x0CjP  "sv},
    ImageFormat{"ICO", "\0\0\1\0"sv},
    ImageFormat{"Photoshop", "8BPS"},
    ImageFormat{"QOI", "qoif"},
    ImageFormat{"XWD", "\0\0__\0\0\0\7"sv},
    ImageFormat{"XPM", "/* XPM */"},
    ImageFormat{"PBM", "P4\n"},
    ImageFormat{"PGM", "P5\n"},
    ImageFormat{"PPM", "P6\n"},
    ImageFormat{"PPM", "P3\n"},
    ImageFormat{"PDF", "%PDF"},
    ImageFormat{"SVG", "<svg"},
    ImageFormat{"SVG or XML", "<?xml"},
};

const ImageFormat* format_of(std::string_view bytes) {
    for (const ImageFormat& format : image_formats) {
        if (std::ranges::equal(format.signature, bytes.substr(0, format.signature.size()),
                               [](char wanted, char found) { return wanted == '_' || wanted == found; }))
            return &format;
    }
    return nullptr;
}

Error image_refusal(std::string_view source, const std::string& problem) {
    return {ExitCode::bad_input, fmt::format("{} {}.", source, problem)};
}

const ImageFormat& decodable_format(std::string_view bytes, std::string_view source) {
    const ImageFormat* format = format_of(bytes);
    if (bytes.empty()) throw image_refusal(source, "is empty; save the screenshot again");
    if (format == nullptr)
        throw image_refusal(source, "is not a picture that gridpilot knows; give a PNG, JPEG or BMP file");
    if (format->decode == nullptr) {
        throw image_refusal(
            source, fmt::format("is in {} format, which gridpilot cannot decode; save it as PNG, JPEG or BMP",
                                format->name));
    }
    return *format;
}

}  // namespace

bool looks_like_image(std::string_view bytes) {
    return format_of(bytes) != nullptr;
}

cv::Mat decode_image(std::string_view bytes, std::string_view source) {
    const ImageFormat& format = decodable_format(bytes, source);
    try {
        return format.decode(bytes);
    } catch (const codecs::Damaged& damage) {
        throw image_refusal(source, fmt::format("is a damaged {} file ({}); save the screenshot again",
                                                format.name, damage.what()));
    } catch (const codecs::TooLarge& size) {
        throw image_refusal(source,
                            fmt::format("is {} pixels, over the limit of {} megapixels; crop it to the board",
                                        size.what(), limits::image_pixels / 1'000'000));
    } catch (const cv::Exception& failure) {
        if (failure.code != cv::Error::StsNoMem) throw;
        throw image_refusal(source, "does not fit in memory; crop it to the board");
    }
}

std::size_t image_file_limit(std::string_view start, std::string_view source) {
    decodable_format(start, source);
    return max_image_file_bytes;
}

cv::Mat load_image(const std::filesystem::path& path) {
    const std::string source = name_of_input(path);
    return decode_image(
        read_file(path, [&](std::string_view start) { return image_file_limit(start, source); }), source);
}

void save_png(const std::filesystem::path& path, const cv::Mat& image) {
    write_file(path, encode_png(image));
}

}  // namespace gridpilot
