#include "solver/minesweeper/solver.hpp"

#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {

class Solver::Mind {
public:
    explicit Mind(const Settings& settings) : reasoner_(settings) {}

    [[nodiscard]] const Settings& settings() const { return reasoner_.settings(); }

    bool fits(const Board& board) {
        field().load(board, settings());
        return reasoner_.count();
    }

    std::optional<Decision> decide(const Board& board, bool by_counting) {
        field().load(board, settings());
        const bool by_chains = settings().strategy == Strategy::chains;
        if (!field().settle() || (by_chains && !reasoner_.prove_by_chains())) return std::nullopt;
        const Reason proof = field().next_safe() ? Reason::chains : Reason::counting;
        if (!(by_counting ? reasoner_.prove_by_counting() : reasoner_.count())) return std::nullopt;

        Decision decision{.exact = by_counting && reasoner_.census().exact(), .reason = proof};
        for (const Point cell : board.points()) {
            const Spot spot = field().spot_of(cell);
            if (!field().is_playable(spot)) continue;
            if (field().status(spot) == Status::safe) decision.open.push_back(cell);
            if (field().status(spot) == Status::mine) decision.mines.push_back(cell);
        }
        if (decision.open.empty()) add_guess(decision, by_chains);
        return decision;
    }

    Grid<std::optional<double>> probabilities() {
        const std::vector<double> risks = estimate_risks(field(), reasoner_.census());
        Grid<std::optional<double>> grid(field().size());
        for (const Point cell : grid.points()) {
            const Spot spot = field().spot_of(cell);
            if (field().is_open(spot)) continue;
            grid[cell] = field().is_covered(spot)               ? risks[spot]
                         : field().status(spot) == Status::mine ? 1
                                                                : 0;
        }
        return grid;
    }

private:
    Field& field() { return reasoner_.field(); }

    void add_guess(Decision& decision, bool by_chains) {
        if (by_chains) reasoner_.prove_by_chains();  // The count may have proved mines since.
        const auto guess = reasoner_.guess();
        decision.reason = guess ? guess->reason : Reason::finished;
        if (!guess) return;
        decision.open = {field().point_of(guess->spot)};
        decision.guess = guess->reason != Reason::first_click || settings().first_click == FirstClick::any;
        decision.safety = guess->safety;
        decision.win_chance = guess->win_chance;
    }

    Reasoner reasoner_;
};

Solver::Solver(const Settings& settings) : mind_(std::make_unique<Mind>(settings)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;

const Settings& Solver::settings() const {
    return mind_->settings();
}

std::optional<Decision> Solver::decide(const Board& board) {
    return mind_->decide(board, settings().strategy != Strategy::chains);
}

std::optional<Analysis> Solver::analyse(const Board& board) {
    auto decision = mind_->decide(board, true);
    if (!decision) return std::nullopt;
    Analysis analysis{std::move(*decision), mind_->probabilities()};
    if (analysis.decision.reason == Reason::lowest_ratio)
        analysis.decision.safety = 1 - analysis.probabilities[analysis.decision.open.front()].value_or(0);
    return analysis;
}

bool Solver::fits(const Board& board) {
    return mind_->fits(board);
}

bool layout_fits(const Board& board, const Settings& settings) {
    return Solver(settings).fits(board);
}

}  // namespace gridpilot::minesweeper
