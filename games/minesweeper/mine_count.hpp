#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/cell.hpp"
#include "vision/detection.hpp"

namespace gridpilot::minesweeper {

/// The mines on the whole board, by its counter and the flags that it shows. Nothing if the counter cannot
/// be read, if the flags cannot be counted, or if the board could not hold that many. The count may still fit
/// no layout: the caller then goes on without it.
std::optional<int> read_mine_total(const cv::Mat& image, const Detection& detection, const Board& board);

struct MineCount {
    enum class Source : std::uint8_t { stated, counter, standard_size };

    int mines = 0;  ///< On the whole board, flagged ones included.
    Source source = Source::stated;
};

/// The user's word, or else the game's counter, or else the profile's count for a board of this size. The
/// last two are passed over where no mine layout fits them, so that neither can make a good board impossible,
/// and the last also where a lost board shows another number of mines.
std::optional<MineCount> count_mines(std::optional<int> stated, const cv::Mat& image,
                                     const Detection& detection, const Board& board);

/// Throws a `bad_input` error if the board has no room for so many.
void check_mine_count(std::optional<int> mines, Size board);

}  // namespace gridpilot::minesweeper
