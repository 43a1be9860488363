#include "solver/minesweeper/solver.hpp"

#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {

class Solver::Impl {
public:
    explicit Impl(const Settings& settings) : reasoner_(settings) {}

    [[nodiscard]] const Settings& settings() const { return reasoner_.settings(); }

    bool fits(const Board& board) {
        known().load(board, settings());
        return reasoner_.count();
    }

    std::optional<Decision> decide(const Board& board, bool by_counting) {
        known().load(board, settings());
        const bool by_chains = settings().strategy == Strategy::chains;
        if (!known().settle() || (by_chains && !reasoner_.prove_by_chains())) return std::nullopt;
        const Reason proof = known().next_safe() ? Reason::chains : Reason::counting;
        if (!(by_counting ? reasoner_.prove_by_counting() : reasoner_.count())) return std::nullopt;

        Decision decision{.exact = by_counting && reasoner_.counts().exact(), .reason = proof};
        for (const Point point : board.points()) {
            const CellIndex cell = known().index_of(point);
            if (!known().is_playable(cell)) continue;
            if (known().status(cell) == Status::safe) decision.open.push_back(point);
            if (known().status(cell) == Status::mine) decision.mines.push_back(point);
        }
        if (decision.open.empty()) add_guess(decision, by_chains);
        return decision;
    }

    Grid<std::optional<double>> probabilities() {
        const std::vector<double> risks = estimate_risks(known(), reasoner_.counts());
        Grid<std::optional<double>> grid(known().size());
        for (const Point point : grid.points()) {
            const CellIndex cell = known().index_of(point);
            if (known().is_open(cell)) continue;
            grid[point] = known().is_covered(cell)               ? risks[cell]
                          : known().status(cell) == Status::mine ? 1
                                                                 : 0;
        }
        return grid;
    }

private:
    KnownBoard& known() { return reasoner_.known(); }

    void add_guess(Decision& decision, bool by_chains) {
        if (by_chains) reasoner_.prove_by_chains();  // The count may have proved mines since.
        const auto guess = reasoner_.guess();
        decision.reason = guess ? guess->reason : Reason::finished;
        if (!guess) return;
        decision.open = {known().point_of(guess->cell)};
        decision.guess = guess->reason != Reason::first_click || settings().first_click == FirstClick::any;
        decision.safety = guess->safety;
        decision.win_chance = guess->win_chance;
    }

    Reasoner reasoner_;
};

Solver::Solver(const Settings& settings) : impl_(std::make_unique<Impl>(settings)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;

const Settings& Solver::settings() const {
    return impl_->settings();
}

std::optional<Decision> Solver::decide(const Board& board) {
    return impl_->decide(board, settings().strategy != Strategy::chains);
}

std::optional<Analysis> Solver::analyse(const Board& board) {
    auto decision = impl_->decide(board, true);
    if (!decision) return std::nullopt;
    Analysis analysis{std::move(*decision), impl_->probabilities()};
    if (analysis.decision.reason == Reason::lowest_ratio)
        analysis.decision.safety = 1 - analysis.probabilities[analysis.decision.open.front()].value_or(0);
    return analysis;
}

bool Solver::fits(const Board& board) {
    return impl_->fits(board);
}

bool layout_fits(const Board& board, const Settings& settings) {
    return Solver(settings).fits(board);
}

}  // namespace gridpilot::minesweeper
