#include "solver/snake/picture.hpp"

#include "board/text.hpp"
#include "solver/snake/backtracking.hpp"
#include "solver/snake/disjoint_sets.hpp"
#include "solver/snake/ring_cover.hpp"

namespace gridpilot::snake {
namespace {

constexpr int body_cover_attempts = 8;

/// A terrain whose only open cells are the snake's.
Terrain body_terrain(const Board& board, const SnakeRules& rules) {
    std::vector<Point> others;
    for (const Point cell : board.points()) {
        if (board[cell] != Cell::body && board[cell] != Cell::head) others.push_back(cell);
    }
    return {board.size(), others, rules.wrap};
}

[[noreturn]] void refuse_broken_body(const std::string& how) {
    throw Error(ExitCode::no_board,
                "The snake's body is broken: " + how +
                    "; check that nothing hides it, and whether the game wraps round its edges.");
}

void require_one_piece(const Terrain& body) {
    if (body.open_count() == 0)
        throw Error(ExitCode::no_board, "There is no snake on the board; start a game and try again.");
    DisjointSets pieces(body.cell_count());
    for (const int cell : body.open_cells()) {
        for (const int next : body.neighbours(cell)) pieces.unite(cell, next);
    }
    const int first = body.open_cells().front();
    for (const int cell : body.open_cells()) {
        if (pieces.find(cell) == pieces.find(first)) continue;
        refuse_broken_body(to_text(body.point_of(cell)) + " is not joined to " +
                           to_text(body.point_of(first)));
    }
}

Point find_head(const Board& board, const SnakeRules& rules, const Terrain& body,
                std::optional<Point> given) {
    const std::vector<Point> ends = body_ends(board, rules);
    if (ends.size() > 2) {
        refuse_broken_body("it has ends at " + to_text(ends[0]) + ", " + to_text(ends[1]) + " and " +
                           to_text(ends[2]));
    }
    std::string where;
    for (const Point end : ends)
        where += (where.empty() ? "; the body has an end at " : " and one at ") + to_text(end);
    if (given) {
        if (body.cell_at(*given) != no_cell) return *given;
        throw HeadError(ExitCode::bad_input, "The head " + to_text(*given) + " is not on the snake" + where);
    }
    const std::vector<Point> heads = cells_showing(board, Cell::head);
    if (heads.size() > 1) {
        throw HeadError(ExitCode::no_board, "Both " + to_text(heads[0]) + " and " + to_text(heads[1]) +
                                                " look like the snake's head");
    }
    if (heads.size() == 1) return heads.front();
    if (body.open_count() == 1) return ends.front();
    throw HeadError(ExitCode::bad_input,
                    "One picture cannot show which end of this snake is its head" + where);
}

/// For a body too tangled to search. With one link for the head, the cover leaves one cell a link short: the
/// tail.
std::vector<int> order_by_cover(const Terrain& body, int head) {
    std::vector<int> links_wanted(body.cell_count(), 2);
    links_wanted[head] = 1;
    Random random(0);
    for (int attempt = 0; attempt < body_cover_attempts; ++attempt) {
        RingCover cover(body, links_wanted, random);
        cover.join_pieces(random);
        std::vector<int> order = cover.piece_from(head);
        if (std::ssize(order) == body.open_count()) return order;
    }
    return {};
}

}  // namespace

PicturedState state_from_picture(const Board& board, const SnakeRules& rules, std::optional<Point> head) {
    if (const std::vector<Point> unread = cells_showing(board, Cell::unknown); !unread.empty()) {
        throw Error(ExitCode::no_board,
                    "The cell " + to_text(unread.front()) +
                        " could not be read, so no route is safe; try a clearer picture.");
    }
    const Terrain body = body_terrain(board, rules);
    require_one_piece(body);
    const Point start = find_head(board, rules, body, head);

    const Tours tours = search_tours(body, body.cell_at(start), TourKind::open, 2);
    std::vector<int> order = tours.found.empty() ? std::vector<int>{} : tours.found.front();
    if (order.empty() && !tours.searched_all) order = order_by_cover(body, body.cell_at(start));
    if (order.empty() && !tours.searched_all) {
        throw Error(ExitCode::no_board,
                    "The snake's body is broken, or too tangled to follow from a head at " + to_text(start) +
                        "; check the head, or try another picture.");
    }
    if (order.empty()) refuse_broken_body("no path from a head at " + to_text(start) + " takes in all of it");

    PicturedState pictured{.state = {.size = board.size(),
                                     .walls = cells_showing(board, Cell::wall),
                                     .foods = cells_showing(board, Cell::food),
                                     .rules = rules},
                           .certain = tours.searched_all && tours.found.size() == 1};
    for (const int cell : order) pictured.state.body.push_back(body.point_of(cell));
    return pictured;
}

std::vector<Point> body_ends(const Board& board, const SnakeRules& rules) {
    const Terrain body = body_terrain(board, rules);
    std::vector<Point> ends;
    for (const int cell : body.open_cells()) {
        if (body.neighbours(cell).count <= 1) ends.push_back(body.point_of(cell));
    }
    return ends;
}

}  // namespace gridpilot::snake
