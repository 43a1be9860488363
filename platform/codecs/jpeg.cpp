#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <opencv2/core.hpp>

#include "platform/codecs/codecs.hpp"

// These need <cstdio> first, and each other in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace gridpilot::codecs {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int icc_marker = JPEG_APP0 + 2;
constexpr int upright = 1;

/// Real files have about ten. Each costs a pass over the whole picture, however few bytes it takes.
constexpr int most_scans = 64;

/// The orientation tag of an EXIF block, from 1 to 8.
int exif_orientation(std::string_view block) {
    constexpr std::string_view signature("Exif\0\0", 6);
    constexpr std::uint32_t orientation_tag = 0x0112;
    constexpr std::size_t entry_bytes = 12;
    if (!block.starts_with(signature)) return upright;
    const std::string_view tiff = block.substr(signature.size());
    const ByteOrder order = tiff.starts_with("MM") ? ByteOrder::big : ByteOrder::little;
    try {
        const std::size_t directory = number_at(tiff, 4, 4, order);
        for (std::size_t i = 0; i < number_at(tiff, directory, 2, order); ++i) {
            const std::size_t entry = directory + 2 + i * entry_bytes;
            if (number_at(tiff, entry, 2, order) == orientation_tag)
                return static_cast<int>(number_at(tiff, entry + 8, 2, order));
        }
    } catch (const Damaged&) {
        return upright;  // Broken metadata does not spoil the pixels.
    }
    return upright;
}

void turn_upright(cv::Mat& image, int orientation) {
    if (orientation <= upright || orientation > 8) return;
    if (orientation >= 5) image = image.t();
    // Either four, once transposed, are: as it is, mirrored, turned half way, upside down.
    constexpr std::array flip_codes{1, -1, 0};
    if (const int flip = (orientation - 1) % 4; flip > 0) cv::flip(image, image, flip_codes.at(flip - 1));
}

/// Adobe's programs, and those that follow them, store each ink inverted.
void cmyk_to_bgra(cv::Mat& image, bool inverted) {
    for (cv::Vec4b& pixel : cv::Mat_<cv::Vec4b>(image)) {
        const cv::Vec4b light = inverted ? pixel : cv::Vec4b::all(255) - pixel;
        const auto shaded = [&](int ink) { return static_cast<uchar>(light[ink] * light[3] / 255); };
        pixel = {shaded(2), shaded(1), shaded(0), 255};
    }
}

/// Not TurboJPEG, which cannot tell a warning of lost data from a harmless one, and so refuses sound files.
/// libjpeg reports errors by longjmp, so nothing that `decode` calls it from has a local with a destructor.
class JpegDecoder {
public:
    JpegDecoder() = default;
    ~JpegDecoder() {
        jpeg_destroy_decompress(&jpeg_);
        std::free(icc_);
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;

    cv::Mat decode(std::string_view bytes) {
        if (setjmp(escape_) != 0) throw Damaged(problem_.data());
        read_header(bytes);
        check_size(jpeg_.image_width, jpeg_.image_height);
        const bool cmyk = jpeg_.num_components == 4;
        jpeg_.out_color_space = cmyk ? JCS_CMYK : JCS_EXT_BGRA;
        read_pixels();
        if (cmyk) cmyk_to_bgra(image_, jpeg_.saw_Adobe_marker != FALSE);
        if (jpeg_.num_components == 3)
            convert_to_srgb(image_, {reinterpret_cast<const char*>(icc_), icc_bytes_});
        turn_upright(image_, orientation());
        return image_;
    }

private:
    static JpegDecoder& owner(j_common_ptr jpeg) { return *static_cast<JpegDecoder*>(jpeg->client_data); }

    [[noreturn]] void give_up(const char* problem) {
        std::snprintf(problem_.data(), problem_.size(), "%s", problem);
        std::longjmp(escape_, 1);
    }

    [[noreturn]] static void on_error(j_common_ptr jpeg) {
        std::array<char, JMSG_LENGTH_MAX> message{};
        jpeg->err->format_message(jpeg, message.data());
        owner(jpeg).give_up(jpeg->err->msg_code == JWRN_JPEG_EOF ? cut_short : message.data());
    }

    /// libjpeg only warns of lost data and goes on with made-up pixels, which could read as cells.
    static void on_message(j_common_ptr jpeg, int /*level*/) {
        for (const int lost : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC}) {
            if (jpeg->err->msg_code == lost) on_error(jpeg);
        }
    }

    static void on_progress(j_common_ptr jpeg) {
        if (owner(jpeg).jpeg_.input_scan_number > most_scans) owner(jpeg).give_up("it has too many scans");
    }

    void read_header(std::string_view bytes) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
        jpeg_create_decompress(&jpeg_);
        progress_.progress_monitor = on_progress;
        jpeg_.progress = &progress_;
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned long>(bytes.size()));
        jpeg_save_markers(&jpeg_, exif_marker, 0xFFFF);
        jpeg_save_markers(&jpeg_, icc_marker, 0xFFFF);
        jpeg_read_header(&jpeg_, TRUE);
        jpeg_read_icc_profile(&jpeg_, &icc_, &icc_bytes_);
    }

    void read_pixels() {
        jpeg_start_decompress(&jpeg_);
        image_.create(static_cast<int>(jpeg_.output_height), static_cast<int>(jpeg_.output_width), CV_8UC4);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            JSAMPROW row = image_.ptr(static_cast<int>(jpeg_.output_scanline));
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
    }

    [[nodiscard]] int orientation() const {
        for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const int found =
                exif_orientation({reinterpret_cast<const char*>(marker->data), marker->data_length});
            if (found != upright) return found;
        }
        return upright;
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> problem_{};
    JOCTET* icc_ = nullptr;
    unsigned int icc_bytes_ = 0;
    cv::Mat image_;
};

}  // namespace

cv::Mat decode_jpeg(std::string_view bytes) {
    return JpegDecoder().decode(bytes);
}

}  // namespace gridpilot::codecs
