#include "games/minesweeper/sight/marked_looks.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The share of all the weight that a look's kind must have.
constexpr float sure_share = 0.9F;

using Weights = std::array<float, minesweeper_cells.size()>;

float& weight_of(Weights& weights, Cell kind) {
    return weights[static_cast<std::size_t>(kind)];
}

bool is_picture(const SeenLook& look) {
    return look.odds[Cell::unknown] > 0.3F && look.odds[Cell::unknown] + look.odds[Cell::mine] > 0.8F;
}

class MarkLabeller {
public:
    explicit MarkLabeller(SeenLooks& seen) : seen_(&seen), board_(seen.board()), solver_(seen.solver()) {}

    /// Whether the look has got a kind.
    bool settle(SeenLook& look) {
        Weights weights = by_shape(look);
        weigh_by_likeness(look, weights);
        weigh_by_ground(look, weights);
        weigh_by_rules(look, weights);
        const auto* const best = std::ranges::max_element(weights);
        const auto kind = static_cast<Cell>(best - weights.data());
        const float share = *best / std::max(1e-9F, std::reduce(weights.begin(), weights.end()));
        const MarkGuess shape = look.odds.best();
        spdlog::debug("{} marked cells from {}: {} at {:.3f} by shape, {} at {:.3f} in all",
                      look.cells.size(), to_text(look.cells[0]), name_of(shape.kind), shape.probability,
                      name_of(kind), share);
        if (share < sure_share || shape_forbids(look, kind)) return false;
        look.kind = kind;
        for (const Point cell : look.cells) board_[cell] = kind;
        return true;
    }

    bool breaks_rules(const SeenLook& look) {
        return look.plain_kind() != Cell::unknown && !fits(look, look.plain_kind());
    }

private:
    [[nodiscard]] bool is_lone(const SeenLook& look) const {
        return look.cells.size() == 1 && board_.count_neighbours(look.cells[0], is_number) == 0;
    }

    [[nodiscard]] bool is_on_covered_ground(const SeenLook& look) const {
        return std::ranges::any_of(seen_->looks, [&](const SeenLook& other) {
            return other.kind == Cell::covered && ground_distance(look.features, other.features) < 1;
        });
    }

    /// A shape is not overruled, only doubted.
    [[nodiscard]] bool shape_forbids(const SeenLook& look, Cell kind) const {
        // The only flag, far from all numbers and on strange ground, is more likely a pointer on a number.
        if (kind == Cell::flag && is_lone(look) && !seen_->has(kind) && !is_on_covered_ground(look))
            return true;
        if (look.plain_kind() != Cell::unknown) return kind != look.plain_kind();
        // Flags and question marks obey the same rules, so nothing else can choose between them.
        if (kind == Cell::question) return look.odds[Cell::flag] > look.odds[kind];
        // Among digits, a picture is no number, whatever it hides; nor is a mark a zero among blank ones.
        const auto is_digit = [](const SeenLook& other) { return is_number(other.plain_kind()); };
        const auto is_bare_zero = [](const SeenLook& other) {
            return other.bare && other.kind == Cell::zero;
        };
        if (kind == Cell::zero && look.odds[Cell::covered] < 0.8F &&
            std::ranges::any_of(seen_->looks, is_bare_zero))
            return true;
        return is_number(kind) && is_picture(look) && std::ranges::any_of(seen_->looks, is_digit);
    }

    /// A picture that the network does not know may stand for anything, but in play few games have any other
    /// than numbers and flags.
    Weights by_shape(const SeenLook& look) {
        constexpr float seldom = 0.01F;
        const bool in_play = look.odds[Cell::unknown] > seldom && !may_be_lost_by(look);
        Weights weights{};
        for (const Cell kind : minesweeper_cells) {
            const float usual = in_play && kind > Cell::flag ? seldom : 1;
            weight_of(weights, kind) = look.odds[kind] + usual * look.odds[Cell::unknown] / weights.size();
        }
        weight_of(weights, Cell::zero) += look.odds[Cell::covered];
        weight_of(weights, Cell::question) *= 0.25F;  // Far more players use flags.
        if (in_play) weight_of(weights, Cell::wrong_flag) *= seldom;
        return weights;
    }

    /// Whether the game may be over. It then shows every mine, or only the one that was hit.
    bool may_be_lost_by(const SeenLook& look) {
        if (seen_->has(Cell::mine) || is_lone(look)) return true;
        Board trial = board_;
        std::ranges::replace(trial, Cell::unknown, Cell::flag);
        std::ranges::replace(trial, Cell::covered, Cell::unknown);
        return Solver(
                   {.strategy = Strategy::safest, .unknown_is_open = true, .open_edges = seen_->open_edges})
            .fits(trial);
    }

    /// A look is most likely of the kind of one that it resembles, and not of a kind that looks quite
    /// different.
    void weigh_by_likeness(const SeenLook& look, Weights& weights) const {
        constexpr float neither = 1.3F;  // Marks of one kind are nearer than 1, even blurred.
        constexpr float most = 100;
        // Pictures may differ in colour alone, as dots do.
        const float greatest = is_picture(look) ? 0 : 1;
        for (const Cell kind : minesweeper_cells) {
            std::optional<float> nearest;
            for (const SeenLook& other : seen_->looks) {
                if (other.kind != kind) continue;
                Difference parts = difference(look.features, other.features);
                if (!other.blank) parts.face = parts.rim = 0;
                nearest = std::min(parts.total(), nearest.value_or(parts.total()));
            }
            // A flag changes with the shade of its cell, and the mine that was hit may have its own picture.
            const float least = kind < Cell::flag ? -1 : (kind == Cell::flag ? -0.5F : 0);
            if (nearest)
                weight_of(weights, kind) *=
                    std::pow(most, std::clamp(2 * (neither - *nearest), least, greatest));
        }
    }

    /// A mark on a covered cell's face and rim is hardly a number.
    void weigh_by_ground(const SeenLook& look, Weights& weights) const {
        constexpr float hardly = 0.03F;
        const auto is_like_number = [&](const SeenLook& other) {
            return is_number(other.kind) && ground_distance(look.features, other.features) < 2;
        };
        if (!seen_->has(Cell::one) || !is_on_covered_ground(look) ||
            std::ranges::any_of(seen_->looks, is_like_number))
            return;
        for (int number = 0; number <= 8; ++number) weight_of(weights, number_cell(number)) *= hardly;
    }

    void weigh_by_rules(const SeenLook& look, Weights& weights) {
        constexpr float slip = 0.03F;  // How often a player flags a cell that is plainly safe.
        const auto beside = [&](Cell kind) {
            return std::ranges::any_of(look.cells,
                                       [&](Point cell) { return count_neighbours(board_, cell, kind) > 0; });
        };
        const bool beside_zero = beside(Cell::zero);
        // The best kinds go first, so that the solver is spared those that could not matter.
        std::array kinds = minesweeper_cells;
        std::ranges::stable_sort(kinds, std::greater{}, [&](Cell kind) { return weight_of(weights, kind); });
        float most = 0;
        for (const Cell kind : kinds) {
            float& weight = weight_of(weights, kind);
            if (weight < most / 300) break;
            if (beside_zero && !is_number(kind)) weight *= kind == Cell::covered ? 0 : slip;
            if (!fits(look, kind)) weight = 0;
            if (kind == Cell::flag && !fits(look, Cell::mine)) weight *= slip;
            most = std::max(most, weight);
        }
    }

    bool fits(const SeenLook& look, Cell kind) {
        Board trial = board_;
        for (const Point cell : look.cells) trial[cell] = kind;
        const auto is_unfinished = [&](Point cell) {
            return count_neighbours(trial, cell, Cell::covered) > 0;
        };
        return !(kind == Cell::zero && std::ranges::any_of(look.cells, is_unfinished)) && solver_.fits(trial);
    }

    SeenLooks* seen_;
    Board board_;  ///< An unknown cell may hide a mine.
    Solver solver_;
};

/// The surest and commonest first.
std::vector<SeenLook*> unsettled_marks(SeenLooks& seen) {
    std::vector<SeenLook*> open;
    for (SeenLook& look : seen.looks) {
        if (!look.blank && look.kind == Cell::unknown) open.push_back(&look);
    }
    std::ranges::stable_sort(open, std::greater{}, [](const SeenLook* look) {
        const MarkGuess shape = look->odds.best();
        return shape.kind == Cell::unknown
                   ? 0
                   : static_cast<float>(look->cells.size()) / (1.001F - shape.probability);
    });
    return open;
}

}  // namespace

void label_plain_marks(SeenLooks& seen) {
    MarkLabeller labeller(seen);
    for (SeenLook* look : unsettled_marks(seen)) {
        if (look->plain_kind() != Cell::unknown) labeller.settle(*look);
    }
}

int label_other_marks(SeenLooks& seen) {
    std::vector<SeenLook*> open = unsettled_marks(seen);
    MarkLabeller labeller(seen);
    // Each that is settled is a clue to the rest.
    while (std::erase_if(open, [&](SeenLook* look) { return labeller.settle(*look); }) > 0) {
    }
    int broken = 0;
    for (const SeenLook* look : open)
        broken += labeller.breaks_rules(*look) ? static_cast<int>(look->cells.size()) : 0;
    return broken;
}

}  // namespace gridpilot::minesweeper
