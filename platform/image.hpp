#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

// Every picture in the program is 8-bit BGRA, as screens give it. The fourth byte means nothing.
namespace gridpilot {

/// Room for the largest picture allowed, stored with no compression.
constexpr std::size_t max_image_file_bytes = std::size_t{250} << 20;

/// Whether the bytes start like a picture that can be decoded.
bool looks_like_image(std::string_view bytes);

/// PNG, JPEG, WebP, GIF or BMP, in sRGB; of an animation, the first frame. Throws a `bad_input` error, naming
/// `source`, for other formats and damaged or huge files.
cv::Mat decode_image(std::string_view bytes, std::string_view source);

/// A limit for `read_file` that refuses, from its first bytes, a file that cannot be decoded.
std::size_t image_file_limit(std::string_view start, std::string_view source);

/// "-" is standard input.
cv::Mat load_image(const std::filesystem::path& path);

/// Quick rather than small, and without alpha. Also takes BGR and grey pictures.
std::string encode_png(const cv::Mat& image);
void save_png(const std::filesystem::path& path, const cv::Mat& image);

}  // namespace gridpilot
