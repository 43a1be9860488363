#include "games/minesweeper/click_planner.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

/// What is known of a cell, and what the batch so far does with it.
enum class PlanStatus : std::uint8_t { open, undecided, mine, flagged_mine, safe, will_open, may_open };

class ClickPlanner {
public:
    ClickPlanner(const Board& board, const Decision& decision)
        : board_(board), safe_(decision.open), statuses_(board.size(), PlanStatus::undecided) {
        for (const Point cell : board.points()) {
            if (is_number(board[cell])) statuses_[cell] = PlanStatus::open;
        }
        for (const Point cell : decision.mines) {
            statuses_[cell] = board[cell] == Cell::flag ? PlanStatus::flagged_mine : PlanStatus::mine;
        }
        for (const Point cell : safe_) statuses_[cell] = PlanStatus::safe;
        plan_.guess = decision.guess;
    }

    Plan take() { return std::move(plan_); }

    void flag(Point cell) {
        if (statuses_[cell] != PlanStatus::mine) return;
        // A question mark turns into a plain cell first, and gets its flag in a later batch.
        (board_[cell] == Cell::question ? plan_.unflag : plan_.flag).push_back(cell);
        statuses_[cell] = PlanStatus::flagged_mine;
    }

    /// A flag that the user placed, and that may be wrong.
    [[nodiscard]] bool has_doubtful_flag() const {
        for (const Point cell : board_.points()) {
            if (board_[cell] == Cell::flag && statuses_[cell] != PlanStatus::flagged_mine) return true;
        }
        return false;
    }

    void clear_marks_on_safe_cells() {
        for (const Point cell : safe_) {
            if (board_[cell] == Cell::covered) continue;
            plan_.unflag.push_back(cell);
            statuses_[cell] = PlanStatus::undecided;
        }
    }

    void open_one() {
        const auto cell =
            std::ranges::find_if(safe_, [this](Point each) { return statuses_[each] == PlanStatus::safe; });
        if (cell != safe_.end()) plan_.open.push_back(*cell);
    }

    void add_chords() {
        while (const std::optional<Point> centre = best_chord()) {
            plan_.chord.push_back(*centre);
            board_.for_each_neighbour(*centre, [this](Point cell) {
                flag(cell);
                if (statuses_[cell] == PlanStatus::safe || statuses_[cell] == PlanStatus::may_open)
                    expect_open(cell);
            });
        }
    }

    /// The fewer undecided neighbours a cell has, the likelier it is a zero.
    void open_likely_zeros() {
        std::vector<Point> cells = safe_;
        std::ranges::stable_sort(cells, {},
                                 [this](Point cell) { return around(cell, PlanStatus::undecided); });
        for (const Point cell : cells) {
            if (statuses_[cell] != PlanStatus::safe || !may_be_zero(cell)) continue;
            plan_.open.push_back(cell);
            expect_open(cell);
        }
    }

    void open_the_rest() {
        for (const Point cell : safe_) {
            if (statuses_[cell] == PlanStatus::safe) plan_.open.push_back(cell);
        }
    }

private:
    [[nodiscard]] int around(Point cell, PlanStatus status) const {
        return statuses_.count_neighbours(cell, [status](PlanStatus other) { return other == status; });
    }

    [[nodiscard]] bool may_be_zero(Point cell) const {
        return around(cell, PlanStatus::mine) + around(cell, PlanStatus::flagged_mine) == 0;
    }

    void expect_open(Point cell) {
        statuses_[cell] = PlanStatus::will_open;
        if (!may_be_zero(cell)) return;
        statuses_.for_each_neighbour(cell, [this](Point other) {
            if (statuses_[other] == PlanStatus::safe) statuses_[other] = PlanStatus::may_open;
        });
    }

    /// The clicks that a chord here saves; nothing if it cannot be played.
    [[nodiscard]] std::optional<int> saving_at(Point centre) const {
        if (statuses_[centre] != PlanStatus::open) return std::nullopt;
        const int flags_needed = around(centre, PlanStatus::mine);
        if (flags_needed + around(centre, PlanStatus::flagged_mine) != number_of(board_[centre]))
            return std::nullopt;
        if (count_neighbours(board_, centre, Cell::question) > 0) return std::nullopt;
        return around(centre, PlanStatus::safe) - flags_needed - 1;
    }

    /// One that only breaks even is worth playing, because its flags serve later chords too.
    [[nodiscard]] std::optional<Point> best_chord() const {
        std::optional<Point> best;
        int best_saving = -1;
        for (const Point cell : safe_) {
            if (statuses_[cell] != PlanStatus::safe) continue;
            board_.for_each_neighbour(cell, [&](Point centre) {
                const std::optional<int> saving = saving_at(centre);
                if (!saving || *saving <= best_saving || around(centre, PlanStatus::safe) < 2) return;
                best = centre;
                best_saving = *saving;
            });
        }
        return best;
    }

    const Board& board_;
    const std::vector<Point>& safe_;
    Grid<PlanStatus> statuses_;
    Plan plan_;
};

}  // namespace

Plan plan_clicks(const Board& board, const Decision& decision, const ClickStyle& style) {
    ClickPlanner planner(board, decision);
    const bool doubtful_flag = planner.has_doubtful_flag();
    if (style.flag_mines) {
        for (const Point cell : decision.mines) planner.flag(cell);
    }
    planner.clear_marks_on_safe_cells();
    if (doubtful_flag) {
        // In some games a click on a cell that has just opened is a chord, and a wrong flag makes that fatal.
        planner.open_one();
        return planner.take();
    }
    if (style.chord && !decision.guess) planner.add_chords();
    planner.open_likely_zeros();
    planner.open_the_rest();
    return planner.take();
}

}  // namespace gridpilot::minesweeper
