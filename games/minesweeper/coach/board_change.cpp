#include "games/minesweeper/coach/board_change.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

bool is_one_chord(const Board& before, const std::vector<Reveal>& reveals) {
    for (const Point centre : before.points()) {
        if (!is_number(before[centre]) ||
            count_neighbours(before, centre, Cell::flag) != number_of(before[centre]))
            continue;
        const auto starts_beside = [&](const Reveal& reveal) {
            return std::ranges::any_of(reveal.starts,
                                       [&](Point start) { return are_neighbours(start, centre); });
        };
        if (std::ranges::all_of(reveals, starts_beside)) return true;
    }
    return false;
}

}  // namespace

bool is_new_game(const Board& now, const Board& before) {
    constexpr int most_misread = 2;
    constexpr int open_per_misread = 8;
    const auto is_taken_back = [&](Point cell) {
        return is_number(before[cell]) && now[cell] != before[cell] && now[cell] != Cell::unknown;
    };
    return std::ssize(now.points_where(is_taken_back)) >
           std::min(most_misread, count_open(before) / open_per_misread);
}

Board merged(const Board& before, const Board& now) {
    Board board = now;
    for (const Point cell : board.points()) {
        if (now[cell] == Cell::unknown || is_number(before[cell])) board[cell] = before[cell];
    }
    return board;
}

bool may_go_on(const Reveal& reveal, const Board& before, const Board& now) {
    bool touches = false;
    for (const Point cell : reveal.cells) {
        now.for_each_neighbour(cell, [&](Point near) {
            touches = touches || (now[near] == Cell::unknown && is_closed(before[near]));
        });
    }
    return touches;
}

std::vector<Reveal> reveals_between(const Board& before, const Board& after) {
    const auto is_opened = [&](Point cell) { return is_closed(before[cell]) && is_number(after[cell]); };
    const std::vector<Point> opened = after.points_where(is_opened);
    Grid<bool> is_taken(after.size(), false);
    std::vector<Reveal> reveals;
    for (const Point zero : opened) {
        if (after[zero] != Cell::zero || is_taken[zero]) continue;
        Reveal reveal{{zero}, {zero}};
        is_taken[zero] = true;
        for (std::size_t i = 0; i < reveal.starts.size(); ++i) {
            after.for_each_neighbour(reveal.starts[i], [&](Point cell) {
                if (!is_opened(cell) || is_taken[cell]) return;
                is_taken[cell] = true;
                reveal.cells.push_back(cell);
                if (after[cell] == Cell::zero) reveal.starts.push_back(cell);
            });
        }
        reveals.push_back(std::move(reveal));
    }
    for (const Point cell : opened) {
        if (!is_taken[cell]) reveals.push_back({{cell}, {cell}});
    }
    return reveals;
}

std::optional<Point> mine_of_chord(const Board& before, const Board& after,
                                   const std::vector<Point>& clicked) {
    std::optional<Point> mine;
    for (const Point centre : clicked) {
        if (!is_number(before[centre]) ||
            count_neighbours(before, centre, Cell::flag) != number_of(before[centre]))
            continue;
        before.for_each_neighbour(centre, [&](Point cell) {
            if (before[cell] == Cell::covered && after[cell] == Cell::mine) mine = cell;
        });
    }
    return mine;
}

int clicks_between(const Board& before, const Board& after, const std::vector<Reveal>& reveals) {
    const auto is_marked = [&](Point cell) {
        return is_closed(before[cell]) && is_closed(after[cell]) && before[cell] != after[cell];
    };
    const auto marks = static_cast<int>(after.points_where(is_marked).size());
    // Many games plant the last flags themselves.
    const bool are_planted = count_cells(after, Cell::covered) == 0 && (marks > 1 || !reveals.empty());
    const int openings =
        reveals.size() > 1 && is_one_chord(before, reveals) ? 1 : static_cast<int>(reveals.size());
    return openings + (are_planted ? 0 : marks);
}

}  // namespace gridpilot::minesweeper
