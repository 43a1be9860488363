#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/cell.hpp"
#include "vision/detection.hpp"

namespace gridpilot {

struct MineCount {
    enum class Source : std::uint8_t { stated, counter, standard_size };

    int mines = 0;  ///< On the whole board, flagged ones included.
    Source source = Source::stated;
};

/// The user's word, or else the game's counter, or else the profile's count for a board of this size. The
/// last two are passed over where no mine layout fits them, so that neither can make a good board impossible.
std::optional<MineCount> count_mines(std::optional<int> stated, const cv::Mat& image,
                                     const Detection& detection, const Board& board);

}  // namespace gridpilot
