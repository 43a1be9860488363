#include "solver/minesweeper/clicks/click_board.hpp"

#include <algorithm>

#include "solver/minesweeper/known_board.hpp"

namespace gridpilot::minesweeper {

ClickBoard::ClickBoard(const Board& board, const Decision& decision)
    : stride_(board.width() + 2 * reach),
      steps_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
      cells_(static_cast<std::size_t>(stride_) * (board.height() + 2 * reach)) {
    for (const Point cell : decision.mines)
        set(index_of(cell), board[cell] == Cell::flag ? ClickState::flagged : ClickState::mine);
    for (const Point cell : decision.open) {
        if (board[cell] == Cell::covered) set(index_of(cell), ClickState::safe);
    }
    for (const Point point : board.points()) {
        const int cell = index_of(point);
        if (is_number(board[point])) {
            cells_[cell].state = ClickState::open;
            cells_[cell].number = static_cast<std::int8_t>(number_of(board[point]));
        } else if (state(cell) == ClickState::absent && board[point] != Cell::unknown) {
            set(cell, ClickState::undecided);
        }
    }
    for (const Point point : board.points()) {
        if (board[point] != Cell::question) continue;
        for (const int step : steps_) cells_[index_of(point) + step].number = -1;
    }
}

float ClickBoard::risk(int cell) const {
    const ClickState known = state(cell);
    if (known != ClickState::undecided)
        return known == ClickState::mine || known == ClickState::flagged ? 1 : 0;
    float highest = 0;
    for (const int step : steps_) {
        const int clue = cell + step;
        if (cells_[clue].number <= 0) continue;
        highest = std::max(highest, static_cast<float>(cells_[clue].number - mines_around(clue)) /
                                        static_cast<float>(around(clue, ClickState::undecided)));
    }
    return highest > 0 ? std::min(highest, 1.0F) : static_cast<float>(usual_density);
}

void ClickBoard::set(int cell, ClickState state) {
    const auto from = static_cast<std::size_t>(cells_[cell].state);
    cells_[cell].state = state;
    for (const int step : steps_) {
        --cells_[cell + step].around[from];
        ++cells_[cell + step].around[static_cast<std::size_t>(state)];
    }
}

}  // namespace gridpilot::minesweeper
