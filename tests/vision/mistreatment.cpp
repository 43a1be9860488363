#include "tests/vision/mistreatment.hpp"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "vision/board_finder.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace gridpilot::testing {

cv::Mat Mistreatment::applied_to(const cv::Mat& picture) const {
    cv::Mat result;
    cv::resize(picture, result, {}, scale, scale, cv::INTER_LINEAR);
    cv::multiply(result, cv::Scalar(1 - warmth, 1 - 0.45 * warmth, 1, 1), result);
    if (jpeg_quality == 0) return result;

    cv::cvtColor(result, result, cv::COLOR_BGRA2RGB);
    std::string jpeg;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, result.cols, result.rows, 3, result.data, jpeg_quality);
    return decode_image(jpeg, name());
}

std::string Mistreatment::name() const {
    return cv::format("scale %.2f, JPEG %d, warmth %.2f", scale, jpeg_quality, warmth);
}

std::string read_minesweeper(const cv::Mat& picture) {
    const std::vector<Sighting> found = find_boards(picture, built_in());
    if (found.empty()) return "no board";
    return found.front().hidden.any() ? "hidden" : to_text(BoardReader(found.front()).read(picture).board);
}

const std::vector<Profile>& built_in() {
    static const std::vector<Profile> profiles = built_in_profiles();
    return profiles;
}

const Profile& built_in(const std::string& name) {
    return *std::find_if(built_in().begin(), built_in().end(),
                         [&](const Profile& profile) { return profile.name == name; });
}

}  // namespace gridpilot::testing
