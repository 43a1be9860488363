#include "vision/learn/contact_sheet.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <string>

namespace gridpilot {

cv::Mat contact_sheet(std::span<const cv::Mat> tiles) {
    constexpr int most_columns = 8;
    constexpr int tile_side = 64;
    constexpr int margin = 12;
    constexpr int caption_height = 24;
    constexpr double caption_scale = 0.52;
    const cv::Scalar paper(255, 255, 255, 255);
    const cv::Scalar ink(0, 0, 0, 255);
    const cv::Size slot(tile_side + margin, tile_side + caption_height + margin);

    const int count = static_cast<int>(tiles.size());
    const int columns = std::clamp(count, 1, most_columns);
    const int rows = (count + columns - 1) / columns;
    cv::Mat sheet(margin + rows * slot.height, margin + columns * slot.width, CV_8UC4, paper);
    for (int index = 0; index < count; ++index) {
        const cv::Rect box(margin + index % columns * slot.width, margin + index / columns * slot.height,
                           tile_side, tile_side);
        cv::resize(tiles[index], sheet(box), box.size(), 0, 0, cv::INTER_AREA);
        cv::rectangle(sheet, box.tl() - cv::Point(2, 2), box.br() + cv::Point(1, 1), ink);
        cv::putText(sheet, "no. " + std::to_string(index + 1), {box.x, box.br().y + caption_height - 4},
                    cv::FONT_HERSHEY_SIMPLEX, caption_scale, ink, 1, cv::LINE_AA);
    }
    return sheet;
}

}  // namespace gridpilot
