#include <memory>
#include <new>
#include <opencv2/imgproc.hpp>

#include "platform/codecs/codecs.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

namespace gridpilot::codecs {

cv::Mat decode_with_stb(std::string_view bytes, Alpha alpha) {
    const int channels = alpha == Alpha::keep ? STBI_rgb_alpha : STBI_rgb;
    int width = 0;
    int height = 0;
    stbi__g_failure_reason = "its data is broken";  // Some failures set no reason, and none clears the last.
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &width, &height, nullptr, channels),
        stbi_image_free);
    if (!pixels && stbi_failure_reason() == std::string_view("Out of memory")) throw std::bad_alloc();
    if (!pixels) throw Damaged(stbi_failure_reason());
    cv::Mat image;
    cv::cvtColor(cv::Mat(height, width, CV_8UC(channels), pixels.get()), image,
                 alpha == Alpha::keep ? cv::COLOR_RGBA2BGRA : cv::COLOR_RGB2BGRA);
    return image;
}

}  // namespace gridpilot::codecs
