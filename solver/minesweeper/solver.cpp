#include "solver/minesweeper/solver.hpp"

#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {
namespace {

void add_guess(Reasoner& reasoner, Decision& decision) {
    const Settings& settings = reasoner.settings();
    if (settings.strategy == Strategy::chains)
        reasoner.prove_by_chains();  // The count may have proved mines.
    const auto guess = reasoner.guess();
    decision.reason = guess ? guess->reason : Reason::finished;
    if (!guess) return;
    decision.open = {reasoner.known().point_of(guess->cell)};
    decision.guess = guess->reason != Reason::first_click || settings.first_click == FirstClick::any;
    decision.safety = guess->safety;
    decision.win_chance = guess->win_chance;
}

std::optional<Decision> decide_on(const Board& board, Reasoner& reasoner, bool by_counting) {
    KnownBoard& known = reasoner.known();
    known.load(board, reasoner.settings());
    const bool by_chains = reasoner.settings().strategy == Strategy::chains;
    if (!known.settle() || (by_chains && !reasoner.prove_by_chains())) return std::nullopt;
    const Reason proof = known.next_safe() ? Reason::chains : Reason::counting;
    if (!(by_counting ? reasoner.prove_by_counting() : reasoner.count())) return std::nullopt;

    Decision decision{.exact = by_counting && reasoner.counts().exact(), .reason = proof};
    for (const Point point : board.points()) {
        const CellIndex cell = known.index_of(point);
        if (!known.is_playable(cell)) continue;
        if (known.status(cell) == Status::safe) decision.open.push_back(point);
        if (known.status(cell) == Status::mine) decision.mines.push_back(point);
    }
    if (decision.open.empty()) add_guess(reasoner, decision);
    return decision;
}

Grid<std::optional<double>> probabilities_of(const KnownBoard& known, const LayoutCount& counts) {
    const std::vector<double> risks = estimate_risks(known, counts);
    Grid<std::optional<double>> grid(known.size());
    for (const Point point : grid.points()) {
        const CellIndex cell = known.index_of(point);
        if (known.is_open(cell)) continue;
        grid[point] = known.is_covered(cell) ? risks[cell] : known.status(cell) == Status::mine ? 1 : 0;
    }
    return grid;
}

}  // namespace

Solver::Solver(const Settings& settings) : reasoner_(std::make_unique<Reasoner>(settings)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;

const Settings& Solver::settings() const {
    return reasoner_->settings();
}

std::optional<Decision> Solver::decide(const Board& board) {
    return decide_on(board, *reasoner_, settings().strategy != Strategy::chains);
}

std::optional<Analysis> Solver::analyse(const Board& board) {
    auto decision = decide_on(board, *reasoner_, true);
    if (!decision) return std::nullopt;
    Analysis analysis{std::move(*decision), probabilities_of(reasoner_->known(), reasoner_->counts())};
    if (analysis.decision.reason == Reason::lowest_ratio)
        analysis.decision.safety = 1 - analysis.probabilities[analysis.decision.open.front()].value_or(0);
    return analysis;
}

bool Solver::fits(const Board& board) {
    reasoner_->known().load(board, settings());
    return reasoner_->count();
}

bool layout_fits(const Board& board, const Settings& settings) {
    return Solver(settings).fits(board);
}

}  // namespace gridpilot::minesweeper
