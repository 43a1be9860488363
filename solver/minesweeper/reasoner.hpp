#pragma once

#include <optional>

#include "solver/minesweeper/best_guess.hpp"
#include "solver/minesweeper/census.hpp"
#include "solver/minesweeper/chains.hpp"

namespace gridpilot::minesweeper {

/// A strategy at work on a field: proofs first, a guess last. `Solver` fills the field from a board each
/// time; the simulator keeps it up to date instead.
class Reasoner {
public:
    explicit Reasoner(const Settings& settings)
        : settings_(settings), best_(SearchLimits::for_effort(settings.effort)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] Field& field() { return field_; }
    [[nodiscard]] const Field& field() const { return field_; }
    /// Of the field as it is, after `prove_by_counting`.
    [[nodiscard]] const Census& census() const { return census_; }

    /// Each records all that it can prove in the field, and is false if it finds that no layout fits.
    bool prove_by_chains();
    bool prove_by_counting();

    /// Whether any layout fits. Proves next to nothing.
    bool count();

    /// Stops at the cheapest step of the strategy that gives a safe cell. The field must be possible.
    std::optional<Spot> find_safe_cell();

    /// Where to start, if nothing is open yet.
    [[nodiscard]] std::optional<Guess> first_click() const;

    /// After the strategy's proofs found no safe cell. Nothing if there is no cell to open.
    std::optional<Guess> guess();

private:
    bool record_certain_cells();

    Settings settings_;
    Field field_;
    Chains chains_;
    Census census_;
    BestGuesser best_;
};

}  // namespace gridpilot::minesweeper
