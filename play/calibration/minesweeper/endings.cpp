#include "play/calibration/minesweeper/endings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "play/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

/// What lay under one look, wherever it showed at the end of a game.
struct Testimony {
    std::set<Point> places;
    std::set<Cell> replaced;
    bool in_plain_view = false;  ///< On a board that was not dimmed or overlaid.
    bool in_loss = false;
    bool on_mine = false;
    bool on_safe_cell = false;
    bool with_numbers = false;  ///< In a loss that uncovered the numbers too.
};

bool was_clicked(const Ending& ending, Point cell) {
    return std::ranges::count(ending.clicked, cell) > 0;
}

bool uncovers_numbers(const Ending& ending, const Legend& legend) {
    const Board after = legend.read(ending.after);
    for (const Point cell : after.points()) {
        if (is_closed(legend.kind_of(ending.before[cell])) && legend.is_opened(ending.after[cell]))
            return true;
    }
    return count_cells(after, Cell::covered) == 0;
}

void hear(const Ending& ending, const Legend& legend, std::map<LookId, Testimony>& testimonies) {
    const bool lost = is_loss(ending, legend);
    if (!lost && !won_board(ending, legend)) return;
    const Board before = legend.read(ending.before);
    Board known = before;
    if (lost) known[ending.clicked.front()] = Cell::mine;
    const std::optional<Analysis> proofs = learners_solver().analyse(known);
    if (!proofs) return;
    const bool plain = !is_overlaid(ending, legend);
    const bool with_numbers = lost && uncovers_numbers(ending, legend);

    for (const Point cell : before.points()) {
        const LookId look = ending.after[cell];
        if (legend.is_opened(look) || legend.kind_of(look) != Cell::unknown) continue;
        if (!lost && was_clicked(ending, cell)) continue;
        Testimony& testimony = testimonies[look];
        testimony.places.insert(cell);
        testimony.replaced.insert(before[cell]);
        testimony.in_plain_view |= plain;
        testimony.in_loss |= lost;
        testimony.on_mine |= known[cell] == Cell::mine || proofs->probabilities[cell] == 1.0;
        testimony.on_safe_cell |= proofs->probabilities[cell] == 0.0;
        testimony.with_numbers |= with_numbers;
    }
}

Cell verdict_on(const Testimony& testimony, const Appearance& appearance) {
    // A piece of a banner always lies in the same place.
    const bool singled_out = testimony.on_mine || testimony.replaced == std::set{Cell::flag};
    if (testimony.places.size() < 2 && !(testimony.in_plain_view && singled_out)) return Cell::unknown;
    if (!std::ranges::all_of(testimony.replaced, is_closed)) {
        return testimony.replaced.size() == 1 ? *testimony.replaced.begin() : Cell::unknown;
    }
    // A win may show its mines, but a player would take the look of a mine for a loss.
    if (!testimony.in_loss) return testimony.on_safe_cell ? Cell::unknown : Cell::flag;
    if (testimony.replaced == std::set{Cell::flag}) {
        if (!testimony.on_safe_cell) return Cell::flag;
        return testimony.with_numbers || testimony.on_mine ? Cell::unknown : Cell::wrong_flag;
    }
    if (!has_mark(appearance) && !(testimony.in_plain_view && testimony.on_mine)) return Cell::unknown;
    if (testimony.on_safe_cell) return Cell::unknown;
    return testimony.on_mine || (testimony.in_plain_view && !testimony.with_numbers) ? Cell::mine
                                                                                     : Cell::unknown;
}

}  // namespace

// A few numbers may change for reasons of their own, as when a game marks those with too many flags.
bool is_overlaid(const Ending& ending, const Legend& legend) {
    constexpr int few = 3;
    int opened = 0;
    int altered = 0;
    for (const Point cell : ending.before.points()) {
        if (!legend.is_opened(ending.before[cell])) continue;
        ++opened;
        if (legend.kind_of(ending.after[cell]) != legend.kind_of(ending.before[cell])) ++altered;
    }
    return altered >= std::min(few, opened);
}

std::optional<Board> won_board(const Ending& ending, const Legend& legend) {
    if (ending.clicked.empty() || is_loss(ending, legend)) return std::nullopt;
    Board board = legend.read(ending.before);
    for (const Point cell : board.points()) {
        if (!is_closed(board[cell])) continue;
        board[cell] = was_clicked(ending, cell) ? Cell::unknown : Cell::mine;
        if (legend.is_opened(ending.after[cell])) board[cell] = legend.kind_of(ending.after[cell]);
    }
    // If the covered cells are the mines, they account for every number.
    if (count_open(board) == 0 || !learners_solver().fits(board)) return std::nullopt;
    return board;
}

bool is_loss(const Ending& ending, const Legend& legend) {
    if (ending.proved_safe || ending.clicked.size() != 1) return false;
    const LookId struck = ending.after[ending.clicked.front()];
    if (legend.is_opened(struck) || legend.kind_of(struck) == Cell::covered) return false;
    // Only a win plants flags.
    return count_cells(legend.read(ending.after), Cell::flag) <=
           count_cells(legend.read(ending.before), Cell::flag);
}

void name_end_looks(std::span<const Ending> endings, const LookBook& looks, Legend& legend) {
    std::map<LookId, Testimony> testimonies;
    for (const Ending& ending : endings) hear(ending, legend, testimonies);
    for (const auto& [look, testimony] : testimonies) {
        const Cell kind = verdict_on(testimony, looks.appearance(look));
        if (kind != Cell::unknown) legend.name(look, kind);
    }
}

std::optional<int> mines_in(std::span<const Ending> endings, const Legend& legend) {
    std::map<int, int> votes;
    for (const Ending& ending : endings) {
        if (const auto board = won_board(ending, legend)) votes[count_cells(*board, Cell::mine)] += 2;
        const Board after = legend.read(ending.after);
        const int shown = count_cells(after, Cell::mine);
        if (shown > 1 && count_cells(after, Cell::unknown) + count_cells(after, Cell::flag) == 0)
            ++votes[shown];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return most != votes.end() && most->second >= 2 ? std::optional(most->first) : std::nullopt;
}

Board with_hindsight(const Ending& ending, const Legend& legend, std::optional<int> total) {
    if (auto won = won_board(ending, legend)) return *std::move(won);
    Board board = legend.read(ending.before);
    const Board after = legend.read(ending.after);
    for (const Point cell : board.points()) {
        if (after[cell] == Cell::mine || legend.is_opened(ending.after[cell])) board[cell] = after[cell];
    }
    if (count_cells(board, Cell::mine) != total) return board;
    for (const Point cell : board.points()) {
        if (!is_closed(board[cell])) continue;
        const bool newly_shown = board[cell] == Cell::covered && after[cell] == Cell::unknown;
        board[cell] = newly_shown ? Cell::unknown : number_cell(count_neighbours(board, cell, Cell::mine));
    }
    return board;
}

}  // namespace gridpilot::minesweeper
