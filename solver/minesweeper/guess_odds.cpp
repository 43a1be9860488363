#include "solver/minesweeper/guess_odds.hpp"

#include <algorithm>

#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {
namespace {

bool has_sure_move(const LayoutCount& counts) {
    const double least_risk = counts.least_risk();
    return least_risk == 0 || least_risk == 1 ||
           std::ranges::any_of(counts.groups(), [](const GroupOdds& odds) { return odds.risk == 0; });
}

std::optional<double> chance_of_progress(KnownBoard& known, const LayoutCount& before, CellIndex cell) {
    LayoutCount after;
    double chance = 0;
    known.suppose_open(cell);
    const bool countable = after.branch(before, known, cell);
    for (int missing = 0; countable && missing <= known.covered_around(cell); ++missing) {
        known.suppose_missing(cell, missing);
        if (after.recount(known) && has_sure_move(after))
            chance += (after.layouts() / before.layouts()).to_double();
    }
    known.retract(cell);
    return countable ? std::optional(std::min(chance, 1 - before.risk(cell))) : std::nullopt;
}

/// Plays out every layout, where they are few enough.
bool add_endgame_wins(const KnownBoard& known, const LayoutCount& counts, const EndgameLimits& limits,
                      const std::vector<CellIndex>& cells, std::vector<GuessOdds>& guesses) {
    LayoutTable table;
    if (!counts.exact() || std::round(counts.layouts().to_double()) > limits.narrow_layouts ||
        !table.list(known, counts, counts.sweeps(), true, known.mines_left().value()))
        return false;
    Endgame endgame;
    std::vector<EndgameMove> moves;
    if (table.layouts() <= limits.exact_layouts) moves = endgame.compare(table, cells, {}, limits.work);
    if (moves.empty()) moves = endgame.compare(table, cells, limits.narrow, limits.work);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        guesses[i].win_chance = static_cast<double>(moves[i].wins) / table.layouts();
        guesses[i].win_is_exact = moves[i].proved;
    }
    return !moves.empty();
}

/// The safest cell is the one that a player will ask about.
void add_rivals(KnownBoard& known, const LayoutCount& counts, LookaheadLimits limits, int count,
                std::vector<CellIndex>& cells) {
    const auto add = [&](CellIndex cell) {
        if (std::ssize(cells) < count && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    };
    if (std::ssize(cells) >= count) return;
    if (const std::optional<Guess> safest = safest_guess(known, counts)) add(safest->cell);
    if (!counts.complete()) return;
    limits.depth = 0;
    Lookahead lookahead(fitted_win_model());
    for (const ScoredCell& rival : lookahead.rank(known, counts, limits)) add(rival.cell);
    // Where all others are far behind, the player is still shown how far.
    std::vector<ScoredCell> others;
    for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
        if (known.is_playable(cell) && counts.is_undecided(cell))
            others.push_back({cell, 1 - counts.risk(cell)});
    }
    keep_best(others, count);
    for (const ScoredCell& other : others) add(other.cell);
}

}  // namespace

std::vector<GuessOdds> compare_guesses(const Board& board, const Settings& settings,
                                       const std::vector<Point>& cells, int count) {
    Reasoner reasoner(settings);
    KnownBoard& known = reasoner.known();
    known.load(board, settings);
    if (!reasoner.prove_by_counting()) return {};
    const LayoutCount& counts = reasoner.counts();
    const SearchLimits limits = SearchLimits::for_effort(settings.effort);

    std::vector<CellIndex> compared;
    compared.reserve(cells.size());
    for (const Point cell : cells) compared.push_back(known.index_of(cell));
    add_rivals(known, counts, limits.lookahead, count, compared);

    const std::vector<double> risks = estimate_risks(known, counts);
    std::vector<GuessOdds> guesses;
    for (const CellIndex cell : compared) {
        GuessOdds& guess = guesses.emplace_back(GuessOdds{known.point_of(cell), 1 - risks[cell]});
        if (!counts.complete()) continue;
        const Sweep* sweep = counts.sweep_of(cell);
        guess.progress = chance_of_progress(known, counts, cell);
        guess.forced =
            is_forced(known, counts, cell) || (sweep != nullptr && is_sealed(known, counts, *sweep));
    }
    if (counts.exact() && !add_endgame_wins(known, counts, limits.endgame, compared, guesses)) {
        const auto wins = Lookahead(fitted_win_model()).compare(known, counts, compared, limits.lookahead);
        for (std::size_t i = 0; i < wins.size(); ++i) guesses[i].win_chance = wins[i];
    }
    // An unread cell may show the number that settles a guess.
    for (GuessOdds& guess : guesses) {
        if (count_cells(board, Cell::unknown) > 0) guess.forced = guess.win_is_exact = false;
    }
    std::stable_sort(guesses.begin() + std::ssize(cells), guesses.end(),
                     [](const GuessOdds& a, const GuessOdds& b) {
                         return a.win_chance.value_or(a.safety) > b.win_chance.value_or(b.safety);
                     });
    return guesses;
}

bool is_forced_guess(const Board& board, const Settings& settings, Point cell) {
    Reasoner reasoner(settings);
    KnownBoard& known = reasoner.known();
    known.load(board, settings);
    return reasoner.prove_by_counting() && reasoner.counts().complete() &&
           is_forced(known, reasoner.counts(), known.index_of(cell));
}

}  // namespace gridpilot::minesweeper
