#include "solver/minesweeper/three_bv.hpp"

#include <functional>

namespace gridpilot::minesweeper {

int three_bv_left(const Grid<bool>& mines, const Board& shown) {
    const auto is_zero = [&](Point cell) {
        return !mines[cell] && mines.count_neighbours(cell, std::identity()) == 0;
    };
    Grid<bool> done = mines;
    for (const Point cell : shown.points()) done[cell] = mines[cell] || is_number(shown[cell]);
    int clicks = 0;
    for (const Point start : mines.points()) {
        if (done[start] || !is_zero(start)) continue;
        ++clicks;
        done[start] = true;
        for (std::vector<Point> zeros{start}; !zeros.empty();) {
            const Point zero = zeros.back();
            zeros.pop_back();
            mines.for_each_neighbour(zero, [&](Point near) {
                if (!done[near] && is_zero(near)) zeros.push_back(near);
                done[near] = true;
            });
        }
    }
    return clicks + static_cast<int>(std::count(done.begin(), done.end(), false));
}

}  // namespace gridpilot::minesweeper
