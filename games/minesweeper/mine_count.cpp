#include "games/minesweeper/mine_count.hpp"

#include <spdlog/spdlog.h>

#include "solver/minesweeper/solver.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot {

std::optional<MineCount> count_mines(std::optional<int> stated, const cv::Mat& image,
                                     const Detection& detection, const Board& board) {
    if (stated) return MineCount{*stated, MineCount::Source::stated};
    const auto fits = [&](int mines) { return minesweeper::layout_fits(board, {.mines = mines}); };
    if (const auto counted = read_mine_total(image, detection, board)) {
        if (fits(*counted)) return MineCount{*counted, MineCount::Source::counter};
        spdlog::debug("The counter seems to give {} mines, which no layout fits", *counted);
    }
    for (const StandardSize& standard : detection.profile->minesweeper.sizes) {
        if (standard.board == board.size() && fits(standard.mines))
            return MineCount{standard.mines, MineCount::Source::standard_size};
    }
    return std::nullopt;
}

}  // namespace gridpilot
