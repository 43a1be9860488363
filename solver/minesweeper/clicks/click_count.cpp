#include "solver/minesweeper/clicks/click_count.hpp"

#include <functional>

#include "solver/minesweeper/simulator.hpp"
#include "solver/minesweeper/three_bv.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Returns how many cells have opened.
int open_with_zeros(Point first, const Grid<bool>& mines, Board& board) {
    int opened = 0;
    for (std::vector<Point> cells{first}; !cells.empty();) {
        const Point cell = cells.back();
        cells.pop_back();
        if (board[cell] != Cell::covered) continue;
        assert(!mines[cell]);
        board[cell] = number_cell(mines.count_neighbours(cell, std::identity()));
        ++opened;
        if (board[cell] == Cell::zero)
            board.for_each_neighbour(cell, [&](Point near) { cells.push_back(near); });
    }
    return opened;
}

}  // namespace

std::optional<ClickCount> ClickCounter::play(Random random, const ClickStyle& style,
                                             const ClickWeights& weights) {
    SimulatedGame game(size_, solver_.settings());
    game.start(random);
    Grid<bool> mines(size_);
    for (const Point cell : mines.points())
        mines[cell] = game.is_mine(game.reasoner().known().index_of(cell));

    Board board(size_, Cell::covered);
    ClickCount count{.three_bv = three_bv_left(mines, board)};
    for (int closed = size_.area() - solver_.settings().mines.value(); closed > 0; ++count.batches) {
        Clicks clicks = plan_clicks(board, solver_.decide(board).value(), style, weights);
        if (!clicks.open.empty() && mines[clicks.open[0]]) {
            if (!survives_guesses) return std::nullopt;
            clicks.open = {safest_cell(board, mines)};
        }
        for (const Point cell : clicks.flag) board[cell] = Cell::flag;
        for (const Point centre : clicks.chord)
            board.for_each_neighbour(centre,
                                     [&](Point cell) { closed -= open_with_zeros(cell, mines, board); });
        count.clicks += static_cast<int>(clicks.flag.size() + clicks.chord.size() + clicks.open.size());
        for (const Point cell : clicks.open) closed -= open_with_zeros(cell, mines, board);
    }
    return count;
}

Point ClickCounter::safest_cell(const Board& board, const Grid<bool>& mines) {
    const auto risks = solver_.analyse(board).value().probabilities;
    return std::ranges::min(
        board.points_where([&](Point cell) { return board[cell] == Cell::covered && !mines[cell]; }), {},
        [&](Point cell) { return risks[cell]; });
}

}  // namespace gridpilot::minesweeper
