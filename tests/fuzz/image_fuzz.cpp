#include "board/limits.hpp"
#include "platform/image.hpp"
#include "tests/fuzz/fuzz.hpp"

void gridpilot::fuzz::try_input(std::string_view input) {
    const cv::Mat image = decode_image(input, "input");
    require(!image.empty() && image.type() == CV_8UC4, "a decoded picture is BGRA");
    require(image.total() <= limits::image_pixels, "a decoded picture is within the limit");
}
