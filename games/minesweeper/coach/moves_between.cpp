#include "games/minesweeper/coach/moves_between.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

using Risks = Grid<std::optional<double>>;

class MoveOrder {
public:
    MoveOrder(Board& board, const Board& after, std::vector<Reveal> reveals, const Settings& settings)
        : board_(board), after_(after), reveals_(std::move(reveals)), settings_(settings) {}

    std::vector<JudgedMove> judge(bool one_click_each) {
        Solver solver({.mines = settings_.mines, .strategy = Strategy::safest});
        while (!reveals_.empty()) {
            const std::optional<Analysis> analysis = solver.analyse(board_);
            if (!analysis) break;
            const Risks& risks = analysis->probabilities;
            if (!take_safe_reveals(risks) && (one_click_each || !take_safe_rims(risks))) take_guess();
        }
        for (const Reveal& reveal : reveals_) open(reveal.cells);
        return std::move(moves_);
    }

private:
    void open(const std::vector<Point>& cells) {
        for (const Point cell : cells) board_[cell] = after_[cell];
    }

    bool take_safe_reveals(const Risks& risks) {
        return std::erase_if(reveals_, [&](const Reveal& reveal) {
                   const auto start =
                       std::ranges::find_if(reveal.starts, [&](Point cell) { return risks[cell] == 0.0; });
                   if (start == reveal.starts.end()) return false;
                   moves_.push_back({.odds = {*start, 1}});
                   open(reveal.cells);
                   return true;
               }) > 0;
    }

    /// The numbers round an opening may have been opened by hand, and have led to it.
    bool take_safe_rims(const Risks& risks) {
        for (const Reveal& reveal : reveals_) {
            for (const Point cell : reveal.cells) {
                if (risks[cell] != 0.0) continue;
                moves_.push_back({.odds = {cell, 1}});
                open({cell});
                return true;
            }
        }
        return false;
    }

    void take_guess() {
        // A first click comes before its opening is known, and the largest is the likeliest to be its own.
        const bool is_first = count_open(board_) == 0;
        const auto largest =
            std::ranges::max_element(reveals_, {}, [](const Reveal& reveal) { return reveal.cells.size(); });
        std::vector<Point> starts;
        for (const Reveal& reveal : reveals_) {
            if (!is_first || &reveal == &*largest)
                starts.insert(starts.end(), reveal.starts.begin(), reveal.starts.end());
        }
        const std::optional<JudgedMove> move = judge_move(board_, settings_, starts);
        if (move) moves_.push_back(*move);
        const Point cell = move ? move->odds.cell : starts.front();
        const auto made = std::ranges::find_if(
            reveals_, [&](const Reveal& reveal) { return std::ranges::count(reveal.starts, cell) > 0; });
        open(made->cells);
        reveals_.erase(made);
    }

    Board& board_;
    const Board& after_;
    std::vector<Reveal> reveals_;
    const Settings& settings_;
    std::vector<JudgedMove> moves_;
};

}  // namespace

std::vector<JudgedMove> judge_reveals(Board& board, const Board& after, std::vector<Reveal> reveals,
                                      const KnownClicks& clicks, const Settings& settings) {
    for (Reveal& reveal : reveals) {
        std::vector<Point> known = reveal.starts;
        std::erase_if(known, [&](Point cell) { return std::ranges::count(clicks.cells, cell) == 0; });
        if (!known.empty()) reveal.starts = std::move(known);
    }
    return MoveOrder(board, after, std::move(reveals), settings).judge(clicks.one_each);
}

}  // namespace gridpilot::minesweeper
