#include "solver/minesweeper/mine_sharing.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace gridpilot::minesweeper {
namespace {

constexpr std::int64_t work_per_product = 4;
constexpr std::int64_t most_sharing_work = 10'000'000;
constexpr int density_halvings = 20;

/// What is possible must not round to impossible, or a cell would be called safe that is only nearly so.
double share_of(BigCount some, BigCount all) {
    constexpr double least_share = 1e-290;
    return some.is_zero() ? 0 : std::max((some / all).to_double(), least_share);
}

BigCount raised(BigCount base, int exponent) {
    BigCount result(1);
    for (; exponent > 0; exponent /= 2, base = base * base) {
        if (exponent % 2 == 1) result = result * base;
    }
    return result;
}

}  // namespace

std::span<const double> MineSharing::weights_of(int sweep) const {
    return std::span(weights_).subspan(weight_starts_[sweep],
                                       weight_starts_[sweep + 1] - weight_starts_[sweep]);
}

bool MineSharing::share(std::span<const Sweep* const> sweeps, int interior_cells, std::optional<int> mines) {
    int least = 0;
    int spread = 0;
    work_ = 0;
    weight_starts_.assign(1, 0);
    for (const Sweep* sweep : sweeps) {
        const int totals = static_cast<int>(sweep->layouts().size());
        if (totals == 0) return false;
        least += sweep->least_mines();
        spread += totals - 1;
        work_ += work_per_product * totals * (spread + 1);
        weight_starts_.push_back(weight_starts_.back() + totals);
    }
    weights_.resize(weight_starts_.back());
    if (mines && (*mines < least || *mines > least + spread + interior_cells)) return false;

    exact_ = mines && work_ <= most_sharing_work;
    if (exact_) {
        multiply_components(sweeps);
        if (!weigh_interior(interior_cells, *mines - least)) return false;
        weigh_components(sweeps);
    } else if (mines) {
        // With this many components, the density at which the expected total is the true one is nearly exact.
        double density = 0.5;
        double change = 0.25;
        for (int halving = 0; halving < density_halvings; ++halving, change /= 2)
            density += share_by_density(sweeps, interior_cells, density) < *mines ? change : -change;
    } else {
        share_by_density(sweeps, interior_cells, usual_density);
    }
    return true;
}

BigCount MineSharing::ways_to_choose(int cells, int mines) {
    assert(mines >= 0 && mines <= cells);
    while (std::ssize(factorials_) <= cells)
        factorials_.push_back(factorials_.back() * BigCount(static_cast<double>(factorials_.size())));
    return factorials_[cells] / (factorials_[mines] * factorials_[cells - mines]);
}

void MineSharing::multiply_components(std::span<const Sweep* const> sweeps) {
    before_.assign(1, BigCount(1));
    before_starts_.assign(1, 0);
    for (const Sweep* sweep : sweeps) {
        const auto layouts = sweep->layouts();
        const int start = before_starts_.back();
        const int end = static_cast<int>(before_.size());
        before_starts_.push_back(end);
        before_.resize(before_.size() + (end - start) + layouts.size() - 1);
        for (int own = 0; own < std::ssize(layouts); ++own) {
            const BigCount ways(layouts[own]);
            for (int i = 0; i < end - start; ++i) before_[end + own + i] += before_[start + i] * ways;
        }
    }
}

bool MineSharing::weigh_interior(int cells, int most_mines) {
    const auto frontier = std::span(before_).subspan(before_starts_.back());
    after_.assign(frontier.size(), {});
    BigCount mined;
    BigCount clear;
    total_ = {};
    for (int taken = std::max(0, most_mines - cells); taken < std::ssize(frontier) && taken <= most_mines;
         ++taken) {
        const int mines = most_mines - taken;
        after_[taken] = ways_to_choose(cells, mines);
        const BigCount layouts = frontier[taken] * after_[taken];
        total_ += layouts;
        mined += layouts * BigCount(mines);
        clear += layouts * BigCount(cells - mines);
    }
    constexpr double nearly_one = 1 - std::numeric_limits<double>::epsilon();
    interior_risk_ = clear.is_zero() ? 1 : std::min(share_of(mined, mined + clear), nearly_one);
    return !total_.is_zero();
}

void MineSharing::weigh_components(std::span<const Sweep* const> sweeps) {
    for (int index = static_cast<int>(sweeps.size()) - 1; index >= 0; --index) {
        const auto layouts = sweeps[index]->layouts();
        const int start = before_starts_[index];
        const int length = before_starts_[index + 1] - start;
        for (int own = 0; own < std::ssize(layouts); ++own) {
            BigCount others;
            for (int i = 0; i < length; ++i) others += before_[start + i] * after_[own + i];
            weights_[weight_starts_[index] + own] = layouts[own] > 0 ? share_of(others, total_) : 0;
        }
        for (int i = 0; i < length; ++i) {
            BigCount ways;
            for (int own = 0; own < std::ssize(layouts); ++own)
                ways += BigCount(layouts[own]) * after_[own + i];
            after_[i] = ways;
        }
    }
}

/// Each component then stands alone. Returns the number of mines to expect.
double MineSharing::share_by_density(std::span<const Sweep* const> sweeps, int interior_cells,
                                     double density) {
    const BigCount odds(density / (1 - density));
    interior_risk_ = density;
    total_ = raised(BigCount(1 / (1 - density)), interior_cells);
    double expected = density * interior_cells;
    for (int index = 0; index < std::ssize(sweeps); ++index) {
        const auto layouts = sweeps[index]->layouts();
        const int least = sweeps[index]->least_mines();
        BigCount sum;
        BigCount weight = raised(odds, least);
        after_.clear();
        for (const double ways : layouts) {
            after_.push_back(weight);
            sum += weight * BigCount(ways);
            weight = weight * odds;
        }
        for (int own = 0; own < std::ssize(layouts); ++own) {
            const double share = layouts[own] > 0 ? share_of(after_[own], sum) : 0;
            weights_[weight_starts_[index] + own] = share;
            expected += share * layouts[own] * (least + own);
        }
        total_ = total_ * sum;
    }
    return expected;
}

}  // namespace gridpilot::minesweeper
