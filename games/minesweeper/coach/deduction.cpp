#include "games/minesweeper/coach/deduction.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Nobody follows more in their head, and each round tries every pair.
constexpr std::size_t most_clues_followed = 12;

std::vector<Point> own_cells(const ReducedClue& clue, const ReducedClue& other) {
    std::vector<Point> own = clue.cells;
    std::erase_if(own, [&](Point cell) { return std::ranges::binary_search(other.cells, cell); });
    return own;
}

class Deducer {
public:
    Deducer(const Board& board, Sides open_edges, const Proof& proof)
        : board_(board), open_edges_(open_edges), proof_(proof) {}

    Deduction run(bool by_contradiction) {
        Deduction deduction{.by_contradiction = by_contradiction};
        decided_.clear();
        if (by_contradiction) decided_[proof_.cell] = !proof_.mine;
        while (const std::optional<DeductionStep> step = next_step()) {
            deduction.steps.push_back(*step);
            const std::map<Point, bool> found = outcome_of(*step);
            if (!is_broken(*step) && !found.contains(proof_.cell)) {
                decided_.insert(found.begin(), found.end());
                continue;
            }
            decided_.erase(proof_.cell);
            for (const auto& [cell, is_mine] : decided_) {
                if (are_neighbours(cell, step->larger.cell) ||
                    (step->smaller && are_neighbours(cell, step->smaller->cell)))
                    deduction.given[cell] = is_mine;
            }
            return deduction;
        }
        return {};
    }

private:
    [[nodiscard]] bool may_hide_mine(Point cell) const {
        if (board_.contains(cell)) return !is_number(board_[cell]);
        return (cell.x >= 0 || open_edges_.left) && (cell.x < board_.width() || open_edges_.right) &&
               (cell.y >= 0 || open_edges_.top) && (cell.y < board_.height() || open_edges_.bottom);
    }

    [[nodiscard]] ReducedClue reduced(Point number) const {
        ReducedClue clue{number, number_of(board_[number])};
        for (const Point offset : points_in({3, 3})) {
            const Point cell = number + Point{offset.y - 1, offset.x - 1};
            if (!may_hide_mine(cell)) continue;
            if (const auto known = decided_.find(cell); known != decided_.end()) {
                clue.mines -= known->second ? 1 : 0;
            } else if (board_.contains(cell) && board_[cell] == Cell::mine) {
                --clue.mines;
            } else {
                clue.cells.push_back(cell);
            }
        }
        return clue;
    }

    static std::map<Point, bool> outcome_of(const DeductionStep& step) {
        std::map<Point, bool> found;
        const ReducedClue& larger = step.larger;
        if (!step.smaller) {
            for (const Point cell : larger.cells) found[cell] = larger.mines > 0;
            return found;
        }
        for (const Point cell : own_cells(larger, *step.smaller)) found[cell] = true;
        for (const Point cell : own_cells(*step.smaller, larger)) found[cell] = false;
        return found;
    }

    /// The mines that a step's own cells must hold, beyond what they have room for.
    static std::ptrdiff_t shortfall(const DeductionStep& step) {
        if (step.smaller)
            return step.larger.mines - step.smaller->mines -
                   std::ssize(own_cells(step.larger, *step.smaller));
        return std::max<std::ptrdiff_t>(-step.larger.mines,
                                        step.larger.mines - std::ssize(step.larger.cells));
    }

    static bool is_broken(const DeductionStep& step) { return shortfall(step) > 0; }

    /// One number before two, and a contradiction before anything else.
    [[nodiscard]] std::optional<DeductionStep> next_step() const {
        std::vector<DeductionStep> steps;
        for (const Point number : proof_.clues) steps.push_back({reduced(number)});
        for (std::size_t a = 0; a < proof_.clues.size(); ++a) {
            for (std::size_t b = 0; b < proof_.clues.size(); ++b) {
                const bool overlap =
                    std::ranges::find_first_of(steps[a].larger.cells, steps[b].larger.cells) !=
                    steps[a].larger.cells.end();
                if (a != b && overlap) steps.push_back({steps[a].larger, steps[b].larger});
            }
        }
        auto step = std::ranges::find_if(steps, is_broken);
        if (step == steps.end()) {
            step = std::ranges::find_if(steps, [](const DeductionStep& each) {
                return shortfall(each) == 0 && !outcome_of(each).empty();
            });
        }
        return step == steps.end() ? std::nullopt : std::optional(*step);
    }

    const Board& board_;
    Sides open_edges_;
    const Proof& proof_;
    std::map<Point, bool> decided_;
};

}  // namespace

Deduction deduce(const Board& board, Sides open_edges, const Proof& proof) {
    if (proof.clues.size() > most_clues_followed) return {};
    Deducer deducer(board, open_edges, proof);
    const Deduction direct = deducer.run(false);
    return direct.steps.empty() ? deducer.run(true) : direct;
}

}  // namespace gridpilot::minesweeper
