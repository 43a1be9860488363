#include "solver/snake/way_out.hpp"

namespace gridpilot::snake {
namespace {

/// Breadth-first search from the head. Of two equally short paths it keeps the one that runs along more walls
/// and body, since that one leaves the free cells together.
class TimedFlood {
public:
    /// With `first`, only paths that start there.
    TimedFlood(const SearchState& state, FoodRule food_rule, int first = no_cell)
        : state_(&state), food_rule_(food_rule), first_(first), visits_(state.terrain().cell_count()) {}

    /// The nearest cell that `is_goal`, or `no_cell`.
    template <typename IsGoal>
    int run(IsGoal is_goal) {
        std::vector<int> queue{state_->head()};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const int cell = queue[i];
            if (i > 0 && is_goal(cell)) return cell;
            for (const int next : state_->terrain().neighbours(cell)) {
                if (visit(cell, next)) queue.push_back(next);
            }
        }
        farthest_ = queue.back();
        return no_cell;
    }

    [[nodiscard]] CellPath path_to(int cell) const {
        CellPath path(visits_[cell].moves);
        for (auto step = path.rbegin(); step != path.rend(); ++step, cell = visits_[cell].from) *step = cell;
        return path;
    }

    /// After a run that found nothing: the path to the body cell that it missed by the fewest moves' wait, or
    /// with no body in reach, the longest path.
    [[nodiscard]] CellPath nearest_miss() const {
        if (oldest_blocker_ == no_cell) return path_to(farthest_);
        CellPath path = path_to(blocked_at_);
        path.push_back(oldest_blocker_);
        return path;
    }

private:
    struct Visit {
        int from = no_cell;
        int moves = 0;
        int growth = 0;  ///< From the foods on the way.
        int cover = 0;   ///< Walls and body beside the way.
    };

    /// True if this is the first visit.
    bool visit(int from, int cell) {
        const Visit& before = visits_[from];
        if (cell == state_->head() || (food_rule_ == FoodRule::avoid && state_->has_food(cell))) return false;
        if (before.moves == 0 && (cell == state_->behind() || (first_ != no_cell && cell != first_)))
            return false;
        const Visit now{from, before.moves + 1, before.growth + state_->growth_at(cell),
                        before.cover + 4 - state_->free_sides(cell)};
        if (state_->holds_body(cell) && now.moves < state_->free_at(cell) + now.growth) {
            if (oldest_blocker_ == no_cell || state_->free_at(cell) <= state_->free_at(oldest_blocker_)) {
                oldest_blocker_ = cell;
                blocked_at_ = from;
            }
            return false;
        }
        Visit& known = visits_[cell];
        const bool is_new = known.moves == 0;
        if (is_new || (now.moves == known.moves && now.growth <= known.growth && now.cover > known.cover))
            known = now;
        return is_new;
    }

    const SearchState* state_;
    FoodRule food_rule_;
    int first_;
    std::vector<Visit> visits_;
    int farthest_ = no_cell;
    int oldest_blocker_ = no_cell;
    int blocked_at_ = no_cell;
};

CellPath lengthened(const SearchState& state, const CellPath& path, int wanted) {
    std::vector<std::uint8_t> spare(state.terrain().cell_count());
    for (const int cell : state.terrain().open_cells())
        spare[cell] = !state.holds_body(cell) && !state.has_food(cell) && cell != state.behind() ? 1 : 0;
    return with_detours(state.terrain(), state.head(), path, std::move(spare), wanted);
}

struct Attempt {
    CellPath path;
    bool gets_out = false;
};

Attempt attempt_way_out(const SearchState& state, FoodRule food_rule, int first = no_cell) {
    // A single cell has no trail to follow, and can turn round wherever it finds a square to go round.
    constexpr std::size_t room_to_turn = 3;
    TimedFlood flood(state, food_rule, first);
    const int exit = flood.run([&](int cell) {
        return state.length() > 1 ? state.holds_body(cell) : flood.path_to(cell).size() >= room_to_turn;
    });
    if (exit != no_cell) return {flood.path_to(exit), true};

    const CellPath miss = flood.nearest_miss();
    if (miss.empty() || !state.holds_body(miss.back())) return {miss, false};
    int wait = state.free_at(miss.back());
    for (const int cell : miss)
        wait = std::min(wait + state.growth_at(cell), state.terrain().cell_count() + 1);
    CellPath path = lengthened(state, miss, wait);
    const bool in_time = std::ssize(path) >= wait;
    if (!in_time) path.pop_back();
    return {std::move(path), in_time};
}

/// Tries every path in turn, which is feasible just where it is needed: in a small pocket.
class PocketSearch {
public:
    explicit PocketSearch(const SearchState& state)
        : state_(&state), on_path_(state.terrain().cell_count()) {}

    Attempt run() {
        const bool gets_out = extend(state_->head(), 0);
        return {gets_out ? path_ : longest_, gets_out};
    }

private:
    static constexpr std::size_t deepest = 1000;

    bool extend(int from, int growth) {  // NOLINT(misc-no-recursion): bounded by `deepest`
        if (path_.size() > longest_.size()) longest_ = path_;
        if (--steps_left_ < 0 || path_.size() == deepest) return false;
        for (const int cell : state_->terrain().neighbours(from)) {
            if (on_path_[cell] != 0 || cell == state_->head() || (path_.empty() && cell == state_->behind()))
                continue;
            const int grown = growth + state_->growth_at(cell);
            if (state_->holds_body(cell) && std::ssize(path_) + 1 < state_->free_at(cell) + grown) continue;
            path_.push_back(cell);
            on_path_[cell] = 1;
            if (state_->holds_body(cell) || extend(cell, grown)) return true;
            on_path_[cell] = 0;
            path_.pop_back();
        }
        return false;
    }

    const SearchState* state_;
    std::vector<std::uint8_t> on_path_;
    CellPath path_;
    CellPath longest_;
    int steps_left_ = 20'000;
};

}  // namespace

CellPath path_to_food(const SearchState& state, int first) {
    TimedFlood flood(state, FoodRule::may_eat, first);
    const int food = flood.run([&](int cell) { return state.has_food(cell); });
    return food == no_cell ? CellPath{} : flood.path_to(food);
}

std::optional<CellPath> find_way_out(const SearchState& state, FoodRule food_rule) {
    Attempt attempt = attempt_way_out(state, food_rule);
    if (!attempt.gets_out) return std::nullopt;
    return std::move(attempt.path);
}

std::optional<CellPath> random_way_out(const SearchState& state, Random& random) {
    const Terrain::Neighbours& choices = state.terrain().neighbours(state.head());
    if (choices.count == 0) return std::nullopt;
    const int turn = random.below(choices.count);
    for (int i = 0; i < choices.count; ++i) {
        const int first = choices.cells[(turn + i) % choices.count];
        if (!state.can_enter(first)) continue;
        const Attempt attempt = attempt_way_out(state, FoodRule::avoid, first);
        if (attempt.gets_out) return lengthened(state, attempt.path, random.below(state.length()));
    }
    return find_way_out(state, FoodRule::avoid);
}

CellPath longest_survival(const SearchState& state) {
    const Attempt plain = attempt_way_out(state, FoodRule::may_eat);
    if (plain.gets_out) return plain.path;
    const Attempt searched = PocketSearch(state).run();
    return searched.gets_out || searched.path.size() >= plain.path.size() ? searched.path : plain.path;
}

}  // namespace gridpilot::snake
