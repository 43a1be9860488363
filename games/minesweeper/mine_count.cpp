#include "games/minesweeper/mine_count.hpp"

#include <spdlog/spdlog.h>

#include "board/error.hpp"
#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "solver/minesweeper/solver.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::minesweeper {

std::optional<int> read_mine_total(const cv::Mat& image, const Detection& detection, const Board& board) {
    if (count_cells(board, Cell::unknown) > 0) return std::nullopt;
    const auto value = read_counter(image, detection);
    if (!value) return std::nullopt;
    // Some games show a lost board's mines in place of its flags.
    if (shows_mines(board) && !value->out_of) return std::nullopt;
    const int flags = count_cells(board, Cell::flag);
    if (value->out_of && !shows_mines(board) && value->number != flags) return std::nullopt;

    const int total = value->out_of.value_or(value->number + flags);
    const auto room = std::ranges::count_if(board, [](Cell cell) { return !is_number(cell); });
    if (total < 1 || total > room) return std::nullopt;
    return total;
}

void check_mine_count(std::optional<int> mines, Size board) {
    if (!mines || *mines < board.area()) return;
    throw Error(ExitCode::bad_input,
                fmt::format("A {} board has no room for {} mines; check --mines.", to_text(board), *mines));
}

std::optional<MineCount> count_mines(std::optional<int> stated, const cv::Mat& image,
                                     const Detection& detection, const Board& board) {
    if (stated) return MineCount{*stated, MineCount::Source::stated};
    const auto fits = [&](int mines) { return layout_fits(board, {.mines = mines}); };
    if (const auto counted = read_mine_total(image, detection, board)) {
        if (fits(*counted)) return MineCount{*counted, MineCount::Source::counter};
        spdlog::debug("The counter seems to give {} mines, which no layout fits", *counted);
    }
    if (detection.stops_short.any()) return std::nullopt;
    // A custom game may have a standard size, and a lost one shows how many mines it had.
    const int shown = count_cells(board, Cell::mine) + count_cells(board, Cell::flag);
    for (const StandardSize& standard : detection.profile->minesweeper.sizes) {
        const bool refuted = shows_mines(board) && shown != standard.mines;
        if (standard.board == board.size() && !refuted && fits(standard.mines))
            return MineCount{standard.mines, MineCount::Source::standard_size};
    }
    return std::nullopt;
}

}  // namespace gridpilot::minesweeper
