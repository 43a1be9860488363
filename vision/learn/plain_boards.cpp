#include "vision/learn/plain_boards.hpp"

namespace gridpilot {

std::vector<Geometry> propose_plain_boards(const cv::Mat&, const SearchHints&) {
    return {};
}

}  // namespace gridpilot
