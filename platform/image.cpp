#include "platform/image.hpp"

#include <fmt/format.h>

#include <array>
#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/codecs/codecs.hpp"
#include "platform/files.hpp"

namespace gridpilot {
namespace {

struct ImageFormat {
    std::string_view name;
    std::string_view signature;
    cv::Mat (*decode)(std::string_view);
    std::size_t signature_offset = 0;
};

constexpr std::array image_formats{
    ImageFormat{"PNG", "\x89PNG\r\n\x1A\n", codecs::decode_png},
    ImageFormat{"JPEG", "\xFF\xD8\xFF", codecs::decode_jpeg},
    ImageFormat{"WebP", "WEBP", codecs::decode_webp, 8},
    ImageFormat{"GIF", "GIF8", codecs::decode_gif},
    ImageFormat{"BMP", "BM", codecs::decode_bmp},
};

const ImageFormat* format_of(std::string_view bytes) {
    for (const ImageFormat& format : image_formats) {
        if (bytes.substr(std::min(format.signature_offset, bytes.size())).starts_with(format.signature))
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
        throw image_refusal(source,
                            "is not a picture that gridpilot reads; save it as PNG, JPEG, WebP, GIF or BMP");
    return *format;
}

}  // namespace

bool looks_like_image(std::string_view bytes) {
    return format_of(bytes) != nullptr;
}

cv::Mat decode_image(std::string_view bytes, std::string_view source) {
    constexpr const char* out_of_memory = "does not fit in memory; crop it to the board";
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
        throw image_refusal(source, out_of_memory);
    } catch (const std::bad_alloc&) {
        throw image_refusal(source, out_of_memory);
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
