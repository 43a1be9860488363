#include "vision/snake/snake_finder.hpp"

namespace gridpilot {

std::vector<Sighting> find_snake_boards(const cv::Mat&, std::span<const Profile>, const SearchHints&) {
    return {};
}

}  // namespace gridpilot
