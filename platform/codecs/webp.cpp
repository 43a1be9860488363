#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>
#include <new>
#include <opencv2/core.hpp>

#include "platform/codecs/codecs.hpp"

namespace gridpilot::codecs {
namespace {

cv::Mat decode_webp_frame(const WebPIterator& frame) {
    cv::Mat image(frame.height, frame.width, CV_8UC4);
    WebPDecoderConfig config;
    CV_Assert(WebPInitDecoderConfig(&config) != 0);
    config.output.colorspace = MODE_BGRA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {image.data, static_cast<int>(image.step[0]), image.total() * image.elemSize()};
    const VP8StatusCode status = WebPDecode(frame.fragment.bytes, frame.fragment.size, &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
    if (status != VP8_STATUS_OK || cv::Size(config.output.width, config.output.height) != image.size())
        throw Damaged("its pixels are broken");
    image |= cv::Scalar(0, 0, 0, 255);
    return image;
}

std::string_view webp_colour_profile(const WebPDemuxer* file) {
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(file, "ICCP", 1, &found) == 0) return {};
    const std::string_view profile(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return profile;
}

}  // namespace

cv::Mat decode_webp(std::string_view bytes) {
    constexpr std::size_t riff_header_bytes = 8;
    if (number_at(bytes, 4, 4, ByteOrder::little) > bytes.size() - riff_header_bytes)
        throw Damaged(cut_short);
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> file(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator first;
    if (!file || WebPDemuxGetFrame(file.get(), 1, &first) == 0) throw Damaged("its header is broken");
    const std::unique_ptr<WebPIterator, void (*)(WebPIterator*)> release(&first, WebPDemuxReleaseIterator);
    // The demuxer has checked that every frame lies within this.
    const cv::Size size(static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH)),
                        static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT)));
    check_size(size.width, size.height);
    cv::Mat frame = decode_webp_frame(first);
    convert_to_srgb(frame, webp_colour_profile(file.get()));
    return on_canvas(frame, {first.x_offset, first.y_offset}, size);
}

}  // namespace gridpilot::codecs
