#include "games/minesweeper/learn/end_evidence.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

/// What lay under one look, wherever it showed at the end of a game.
struct EndEvidence {
    std::set<Point> places;
    std::set<Cell> replaced;
    bool in_plain_view = false;  ///< On a board that was not dimmed or overlaid.
    bool in_loss = false;
    bool on_mine = false;
    bool on_safe_cell = false;
    bool with_numbers = false;  ///< In a loss that uncovered the numbers too.
};

bool was_clicked(const LastMove& last, Point cell) {
    return std::ranges::count(last.clicked, cell) > 0;
}

bool uncovers_numbers(const LastMove& last, const LabelSolver& labels) {
    const Board after = labels.read(last.after);
    for (const Point cell : after.points()) {
        if (is_closed(labels.kind_of(last.before[cell])) && labels.is_opened(last.after[cell])) return true;
    }
    return count_cells(after, Cell::covered) == 0;
}

void collect_evidence(const LastMove& last, const LabelSolver& labels,
                      std::map<LookId, EndEvidence>& evidence_by_look) {
    const bool lost = is_loss(last, labels);
    if (!lost && !won_board(last, labels)) return;
    const Board before = labels.read(last.before);
    Board known = before;
    if (lost) known[last.clicked.front()] = Cell::mine;
    const std::optional<Analysis> proofs = lenient_solver().analyse(known);
    if (!proofs) return;
    const bool plain = !is_overlaid(last, labels);
    const bool with_numbers = lost && uncovers_numbers(last, labels);

    for (const Point cell : before.points()) {
        const LookId look = last.after[cell];
        if (labels.is_opened(look) || labels.kind_of(look) != Cell::unknown) continue;
        if (!lost && was_clicked(last, cell)) continue;
        EndEvidence& evidence = evidence_by_look[look];
        evidence.places.insert(cell);
        evidence.replaced.insert(before[cell]);
        evidence.in_plain_view |= plain;
        evidence.in_loss |= lost;
        evidence.on_mine |= known[cell] == Cell::mine || proofs->probabilities[cell] == 1.0;
        evidence.on_safe_cell |= proofs->probabilities[cell] == 0.0;
        evidence.with_numbers |= with_numbers;
    }
}

Cell kind_from(const EndEvidence& evidence, const CellFeatures& features) {
    // A piece of a banner always lies in the same place.
    const bool singled_out = evidence.on_mine || evidence.replaced == std::set{Cell::flag};
    if (evidence.places.size() < 2 && !(evidence.in_plain_view && singled_out)) return Cell::unknown;
    if (!std::ranges::all_of(evidence.replaced, is_closed)) {
        return evidence.replaced.size() == 1 ? *evidence.replaced.begin() : Cell::unknown;
    }
    // A win may show its mines, but a player would take the look of a mine for a loss.
    if (!evidence.in_loss) return evidence.on_safe_cell ? Cell::unknown : Cell::flag;
    if (evidence.replaced == std::set{Cell::flag}) {
        if (!evidence.on_safe_cell) return Cell::flag;
        return evidence.with_numbers || evidence.on_mine ? Cell::unknown : Cell::wrong_flag;
    }
    if (!has_mark(features) && !(evidence.in_plain_view && evidence.on_mine)) return Cell::unknown;
    if (evidence.on_safe_cell) return Cell::unknown;
    return evidence.on_mine || (evidence.in_plain_view && !evidence.with_numbers) ? Cell::mine
                                                                                  : Cell::unknown;
}

}  // namespace

// A few numbers may change for reasons of their own, as when a game marks those with too many flags.
bool is_overlaid(const LastMove& last, const LabelSolver& labels) {
    constexpr int few = 3;
    int opened = 0;
    int altered = 0;
    for (const Point cell : last.before.points()) {
        if (!labels.is_opened(last.before[cell])) continue;
        ++opened;
        if (labels.kind_of(last.after[cell]) != labels.kind_of(last.before[cell])) ++altered;
    }
    return altered >= std::min(few, opened);
}

std::optional<Board> won_board(const LastMove& last, const LabelSolver& labels) {
    if (last.clicked.empty() || is_loss(last, labels)) return std::nullopt;
    Board board = labels.read(last.before);
    for (const Point cell : board.points()) {
        if (!is_closed(board[cell])) continue;
        board[cell] = was_clicked(last, cell) ? Cell::unknown : Cell::mine;
        if (labels.is_opened(last.after[cell])) board[cell] = labels.kind_of(last.after[cell]);
    }
    // If the covered cells are the mines, they account for every number.
    if (count_open(board) == 0 || !lenient_solver().fits(board)) return std::nullopt;
    return board;
}

bool is_loss(const LastMove& last, const LabelSolver& labels) {
    if (last.proved_safe || last.clicked.size() != 1) return false;
    const LookId struck = last.after[last.clicked.front()];
    if (labels.is_opened(struck) || labels.kind_of(struck) == Cell::covered) return false;
    // Only a win plants flags.
    return count_cells(labels.read(last.after), Cell::flag) <=
           count_cells(labels.read(last.before), Cell::flag);
}

LabelSolver with_end_looks(LabelSolver labels, std::span<const LastMove> last_moves,
                           const CellClusters& looks) {
    std::map<LookId, EndEvidence> evidence_by_look;
    for (const LastMove& last : last_moves) collect_evidence(last, labels, evidence_by_look);
    for (const auto& [look, evidence] : evidence_by_look) {
        const Cell kind = kind_from(evidence, looks.features(look));
        if (kind != Cell::unknown) labels.name(look, kind);
    }
    return labels;
}

std::optional<int> mines_in(std::span<const LastMove> last_moves, const LabelSolver& labels) {
    std::map<int, int> votes;
    for (const LastMove& last : last_moves) {
        if (const auto board = won_board(last, labels)) votes[count_cells(*board, Cell::mine)] += 2;
        const Board after = labels.read(last.after);
        const int shown = count_cells(after, Cell::mine);
        if (shown > 1 && count_cells(after, Cell::unknown) + count_cells(after, Cell::flag) == 0)
            ++votes[shown];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return most != votes.end() && most->second >= 2 ? std::optional(most->first) : std::nullopt;
}

Board final_board(const LastMove& last, const LabelSolver& labels, std::optional<int> total) {
    if (auto won = won_board(last, labels)) return *std::move(won);
    Board board = labels.read(last.before);
    const Board after = labels.read(last.after);
    for (const Point cell : board.points()) {
        if (after[cell] == Cell::mine || labels.is_opened(last.after[cell])) board[cell] = after[cell];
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
