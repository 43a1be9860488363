#include "solver/snake/fixed_cycle.hpp"

#include <cassert>

namespace gridpilot::snake {
namespace {

/// Skipped cells are out of reach until the tail has passed them, and each meal meanwhile narrows the gap
/// ahead. To close a gap of this many meals, one new food after another would have to fall just ahead of the
/// head.
constexpr int meals_in_reserve = 7;
constexpr int meals_in_reserve_per_food = 4;
/// Before the board is full the tail moves about room * room / (4 * foods * growth) cells, and it must pass
/// the whole body to free a skipped cell. This asks for three times that far.
constexpr int tail_travel_margin = 12;

}  // namespace

CycleFollower::CycleFollower(const SearchState& state, const Cycle& cycle, const AlternateCells& alternates)
    : state_(&state), cycle_(&cycle), alternates_(alternates) {
    int span = 0;
    int previous = state.tail();
    for (const int cell : state.body()) {
        if (!cycle.includes(alternates.place_of(cell))) return;
        if (cell != previous) span += distance(previous, cell);
        if (span >= cycle.length()) return;
        previous = cell;
    }
    in_order_ = true;
    unbroken_ = span == state.length() - 1;
}

std::optional<CycleFollower> CycleFollower::start(const SearchState& state, const CycleSet& cycle_set) {
    std::optional<CycleFollower> chosen;
    for (const Cycle& cycle : cycle_set.cycles) {
        if (!cycle.includes(cycle_set.alternates.place_of(state.head()))) continue;
        const CycleFollower follower(state, cycle, cycle_set.alternates);
        if (follower.next_cell() == cycle_set.alternates.place_of(state.behind())) continue;
        if (follower.unbroken_) return follower;
        if ((!chosen || follower.in_order_) && follower.way_is_clear()) chosen = follower;
    }
    return chosen;
}

CellPath CycleFollower::follow() const {
    CellPath path{next_cell()};
    for (int left = distance_to_food() - 1; left > 0; --left) path.push_back(cycle_->next(path.back()));
    return alternates_.resolved(*state_, std::move(path));
}

CellPath CycleFollower::follow_with_shortcuts() const {
    assert(in_order_);
    CellPath path;
    SearchState now = *state_;
    for (int left = distance_to_food(); left > 0;) {
        const int head = now.head();
        const int furthest = std::min(left, longest_safe_skip(now));
        int next = cycle_->next(alternates_.place_of(head));
        for (const int cell : now.terrain().neighbours(head)) {
            if (!cycle_->includes(cell) || cell == now.behind()) continue;
            if (distance(head, cell) > distance(head, next) && distance(head, cell) <= furthest) next = cell;
        }
        left -= distance(head, next);
        if (next == alternates_.cell && now.has_food(alternates_.spare)) next = alternates_.spare;
        path.push_back(next);
        if (now.enter(next) != MoveResult::moved) break;
    }
    return path;
}

/// From 1 up: a cell is a whole lap from itself.
int CycleFollower::distance(int from, int to) const {
    const int ahead = cycle_->distance(alternates_.place_of(from), alternates_.place_of(to));
    return ahead == 0 ? cycle_->length() : ahead;
}

int CycleFollower::distance_to_food() const {
    int nearest = cycle_->length();
    for (const int food : state_->foods()) {
        if (cycle_->includes(alternates_.place_of(food)))
            nearest = std::min(nearest, distance(state_->head(), food));
    }
    return nearest;
}

bool CycleFollower::way_is_clear() const {
    int growth = 0;
    int place = alternates_.place_of(state_->head());
    for (int moves = 1; moves < cycle_->length() && moves <= state_->length() + state_->owed() + growth;
         ++moves) {
        place = cycle_->next(place);
        const int alternate = place == alternates_.cell ? alternates_.spare : place;
        growth = std::min(growth + std::max(state_->growth_at(place), state_->growth_at(alternate)),
                          cycle_->length());
        const int free_at = std::max(state_->free_at(place), state_->free_at(alternate));
        if (free_at > 0 && moves < free_at + growth) return false;
    }
    return true;
}

int CycleFollower::longest_safe_skip(const SearchState& now) const {
    // Past half full, the cells that a shortcut strands cost more later than it saves.
    if (2 * (now.length() + now.owed()) > cycle_->length()) return 1;
    const std::int64_t length = now.length() + now.owed();
    const std::int64_t room = cycle_->length() - length;
    if (room * room < tail_travel_margin * length * std::ssize(now.foods()) * now.rules().growth) return 1;
    const auto meals =
        meals_in_reserve + meals_in_reserve_per_food * static_cast<std::int64_t>(now.foods().size());
    const std::int64_t reserve = now.owed() + meals * now.rules().growth + 2;
    return static_cast<int>(std::max<std::int64_t>(1, distance(now.head(), now.tail()) - reserve));
}

}  // namespace gridpilot::snake
