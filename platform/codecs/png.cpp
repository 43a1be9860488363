#include <png.h>

#include <cstring>
#include <new>
#include <opencv2/imgproc.hpp>
#include <string>

#include "platform/codecs/codecs.hpp"
#include "platform/image.hpp"

namespace gridpilot::codecs {
namespace {

[[noreturn]] void on_png_error(png_structp png, png_const_charp message) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = message;
    png_longjmp(png, 1);
}

void on_png_warning(png_structp /*png*/, png_const_charp /*message*/) {}

/// Finds a file that was cut short without inflating any of it.
void check_chunks_are_whole(std::string_view bytes) {
    constexpr std::size_t signature_bytes = 8;
    constexpr std::uint64_t bytes_around_data = 12;  // Length, type and checksum.
    bytes.remove_prefix(signature_bytes);
    for (bool ended = false; !ended;) {
        const std::uint64_t length = number_at(bytes, 0, 4, ByteOrder::big) + bytes_around_data;
        if (length > bytes.size()) throw Damaged(cut_short);
        ended = bytes.substr(4, 4) == "IEND";
        bytes.remove_prefix(static_cast<std::size_t>(length));
    }
}

/// Not `png_image_finish_read`, which applies gAMA, inflates text chunks without bound, and in Debian 12
/// garbles interlaced 16-bit files. libpng reports errors by longjmp, so `decode` has no local with a
/// destructor.
class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes) : unread_(bytes) {}
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    cv::Mat decode() {
        if (info_ == nullptr) throw std::bad_alloc();
        if (setjmp(png_jmpbuf(png_)) != 0) throw Damaged(problem_);
        png_set_read_fn(png_, &unread_, take_bytes);
        // Text is of no use here, and can inflate to any size. So can a colour profile, but there is only
        // one.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("iCCP"), 1);
        png_set_chunk_malloc_max(png_, largest_colour_profile);
        png_set_benign_errors(png_, 1);
#ifdef PNG_IGNORE_ADLER32
        png_set_option(png_, PNG_IGNORE_ADLER32,
                       PNG_OPTION_ON);  // The chunks' own checksums cover the pixels.
#endif
        png_read_info(png_, info_);
        const int passes = ask_for_bgra();
        image_.create(static_cast<int>(png_get_image_height(png_, info_)),
                      static_cast<int>(png_get_image_width(png_, info_)), CV_8UC4);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < image_.rows; ++y) png_read_row(png_, image_.ptr(y), nullptr);
        }
        convert_to_srgb(image_, colour_profile());
        return image_;
    }

private:
    static constexpr png_alloc_size_t largest_colour_profile = 8'000'000;

    /// Empty if there is none, or libpng found fault with it.
    [[nodiscard]] std::string_view colour_profile() const {
        png_charp name = nullptr;
        int compression = 0;
        png_bytep profile = nullptr;
        png_uint_32 length = 0;
        png_get_iCCP(png_, info_, &name, &compression, &profile, &length);
        return {reinterpret_cast<const char*>(profile), length};
    }

    static void take_bytes(png_structp png, png_bytep target, std::size_t count) {
        auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > unread.size()) png_error(png, cut_short);
        std::memcpy(target, unread.data(), count);
        unread.remove_prefix(count);
    }

    /// Returns the number of interlace passes. Alpha is dropped rather than blended: screen grabbers leave
    /// anything in it.
    int ask_for_bgra() {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_strip_alpha(png_);
        png_set_filler(png_, 0xFF, PNG_FILLER_AFTER);
        png_set_bgr(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        return passes;
    }

    std::string_view unread_;
    std::string problem_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, &problem_, on_png_error, on_png_warning);
    png_infop info_ = png_create_info_struct(png_);
    cv::Mat image_;
};

}  // namespace

cv::Mat decode_png(std::string_view bytes) {
    constexpr std::size_t width_field = 16;
    constexpr std::size_t height_field = 20;
    const std::uint32_t height = number_at(bytes, height_field, 4, ByteOrder::big);
    if (bytes.substr(width_field - 4, 4) != "IHDR") throw Damaged("it has no header");
    check_size(number_at(bytes, width_field, 4, ByteOrder::big), height);
    check_chunks_are_whole(bytes);
    return PngDecoder(bytes).decode();
}

}  // namespace gridpilot::codecs

std::string gridpilot::encode_png(const cv::Mat& image) {
    CV_Assert(image.depth() == CV_8U);
    cv::Mat rgb;
    cv::cvtColor(image, rgb, image.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGRA2RGB);
    // "Fast" leaves out the row filters: a screen is flat colour and repeated tiles, which deflate finds
    // alone.
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(rgb.cols),
                  .height = static_cast<png_uint_32>(rgb.rows),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    cv::AutoBuffer<char> bytes(size);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, rgb.data, 0, nullptr) == 0)
        throw std::runtime_error(std::string("cannot encode a PNG: ") + png.message);
    return {bytes.data(), size};
}
