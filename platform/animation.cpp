#include "platform/animation.hpp"

#include <fmt/format.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <memory>
#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "platform/interrupt.hpp"

namespace gridpilot {
namespace {

bool add_still(WebPAnimEncoder* encoder, const cv::Mat& image, int milliseconds) {
    WebPPicture picture;
    if (WebPPictureInit(&picture) == 0) return false;
    const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> release(&picture, WebPPictureFree);
    picture.width = image.cols;
    picture.height = image.rows;
    picture.use_argb = 1;
    // With no configuration, a frame is lossless.
    return WebPPictureImportBGRX(&picture, image.data, static_cast<int>(image.step[0])) != 0 &&
           WebPAnimEncoderAdd(encoder, &picture, milliseconds, nullptr) != 0;
}

}  // namespace

void Animation::add(const cv::Mat& picture, std::chrono::milliseconds shown_for) {
    stills_.push_back({encode_png(picture), shown_for});
    size_ = {std::max(size_.width, picture.cols), std::max(size_.height, picture.rows)};
}

void Animation::save(const std::filesystem::path& path) const {
    const std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder(
        WebPAnimEncoderNew(size_.width, size_.height, nullptr), WebPAnimEncoderDelete);
    bool encoded = encoder != nullptr;
    int time = 0;
    for (const Still& still : stills_) {
        InterruptWatch::check();
        cv::Mat image = decode_image(still.png, "a frame");
        cv::copyMakeBorder(image, image, 0, size_.height - image.rows, 0, size_.width - image.cols,
                           cv::BORDER_CONSTANT, image.at<cv::Vec4b>(image.rows - 1, image.cols - 1));
        encoded = encoded && add_still(encoder.get(), image, time);
        time += static_cast<int>(still.shown_for.count());
    }
    WebPData data{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> release(&data, WebPDataClear);
    if (!encoded || WebPAnimEncoderAdd(encoder.get(), nullptr, time, nullptr) == 0 ||
        WebPAnimEncoderAssemble(encoder.get(), &data) == 0) {
        throw Error(ExitCode::bad_input,
                    fmt::format("The frames are too large for {}, or none shows a board; use --html instead.",
                                name_of_input(path)));
    }
    write_file(path, {reinterpret_cast<const char*>(data.bytes), data.size});
}

}  // namespace gridpilot
