#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/minesweeper/big_count.hpp"
#include "solver/minesweeper/sweep.hpp"

namespace gridpilot::minesweeper {

/// Shares the mines out among the components and the *interior*: the covered cells that touch no clue. A
/// layout of the components counts once for each way to put the other mines in the interior.
class MineSharing {
public:
    /// With no total, each cell is taken to be a mine with a usual density. False if the mines do not fit.
    bool share(std::span<const Sweep* const> sweeps, int interior_cells, std::optional<int> mines);

    /// False if a density stood in for the total: because there is none, or because the components are too
    /// many.
    [[nodiscard]] bool exact() const { return exact_; }
    /// The layouts of the whole board; with a density, their summed weight.
    [[nodiscard]] BigCount total() const { return total_; }
    [[nodiscard]] double interior_risk() const { return interior_risk_; }
    [[nodiscard]] std::int64_t work() const { return work_; }
    /// For `Sweep::weigh`.
    [[nodiscard]] std::span<const double> weights_of(int sweep) const;

private:
    BigCount ways_to_choose(int cells, int mines);
    void multiply_components(std::span<const Sweep* const> sweeps);
    bool weigh_interior(int cells, int most_mines);
    void weigh_components(std::span<const Sweep* const> sweeps);
    double share_by_density(std::span<const Sweep* const> sweeps, int interior_cells, double density);

    bool exact_ = true;
    std::int64_t work_ = 0;
    BigCount total_;
    double interior_risk_ = 0;
    std::vector<double> weights_;
    std::vector<int> weight_starts_;

    // These are indexed by the mines beyond the least that the components in question can hold.
    std::vector<BigCount>
        before_;  ///< For each component, and then for all: the layouts of the components before it.
    std::vector<int> before_starts_;
    std::vector<BigCount> after_;  ///< The layouts of the later components and the interior.
    std::vector<BigCount> factorials_{BigCount(1)};
};

}  // namespace gridpilot::minesweeper
