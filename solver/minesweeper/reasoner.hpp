#pragma once

#include <optional>

#include "solver/minesweeper/best_guess.hpp"
#include "solver/minesweeper/chains.hpp"
#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// Applies a strategy to a `KnownBoard`: proofs first, a guess last. `Solver` loads it from a board each
/// time; the simulator keeps it up to date instead.
class Reasoner {
public:
    explicit Reasoner(const Settings& settings)
        : settings_(settings), best_(SearchLimits::for_effort(settings.effort)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] KnownBoard& known() { return known_; }
    [[nodiscard]] const KnownBoard& known() const { return known_; }
    /// Of the board as it is, after `prove_by_counting`.
    [[nodiscard]] const LayoutCount& counts() const { return counts_; }

    /// Each records all that it can prove in the board, and is false if it finds that no layout fits.
    bool prove_by_chains();
    bool prove_by_counting();

    /// Whether any layout fits. Proves next to nothing.
    bool count();

    /// Stops at the cheapest step of the strategy that gives a safe cell. The board must be possible.
    std::optional<CellIndex> find_safe_cell();

    /// Where to start, if nothing is open yet.
    [[nodiscard]] std::optional<Guess> first_click() const;

    /// After the strategy's proofs found no safe cell. Nothing if there is no cell to open.
    std::optional<Guess> guess();

private:
    bool record_certain_cells();

    Settings settings_;
    KnownBoard known_;
    Chains chains_;
    LayoutCount counts_;
    BestGuesser best_;
};

}  // namespace gridpilot::minesweeper
