#include "solver/snake/way_out.hpp"

#include "solver/snake/detours.hpp"

namespace gridpilot::snake {
namespace {

/// Breadth-first search from the head. Of two equally short paths it keeps the one that runs along more walls
/// and body, since that one leaves the free cells together.
class TimedFlood {
public:
    /// With `first`, only paths that start there.
    TimedFlood(const Scene& scene, Appetite appetite, int first = no_cell)
        : scene_(&scene), appetite_(appetite), first_(first), visits_(scene.terrain().cell_count()) {}

    /// The nearest cell that `is_goal`, or `no_cell`.
    template <typename IsGoal>
    int run(IsGoal is_goal) {
        std::vector<int> queue{scene_->head()};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const int cell = queue[i];
            if (i > 0 && is_goal(cell)) return cell;
            for (const int next : scene_->terrain().neighbours(cell)) {
                if (visit(cell, next)) queue.push_back(next);
            }
        }
        farthest_ = queue.back();
        return no_cell;
    }

    [[nodiscard]] Path path_to(int cell) const {
        Path path(visits_[cell].moves);
        for (auto step = path.rbegin(); step != path.rend(); ++step, cell = visits_[cell].from) *step = cell;
        return path;
    }

    /// After a run that found nothing: the path to the body cell that it missed by the fewest moves' wait, or
    /// with no body in reach, the longest path.
    [[nodiscard]] Path nearest_miss() const {
        if (oldest_blocker_ == no_cell) return path_to(farthest_);
        Path path = path_to(blocked_at_);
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
        if (cell == scene_->head() || (appetite_ == Appetite::fasting && scene_->has_food(cell)))
            return false;
        if (before.moves == 0 && (cell == scene_->behind() || (first_ != no_cell && cell != first_)))
            return false;
        const Visit now{from, before.moves + 1, before.growth + scene_->growth_at(cell),
                        before.cover + closed_sides(cell)};
        if (scene_->holds_body(cell) && now.moves < scene_->free_at(cell) + now.growth) {
            if (oldest_blocker_ == no_cell || scene_->free_at(cell) <= scene_->free_at(oldest_blocker_)) {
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

    [[nodiscard]] int closed_sides(int cell) const {
        const auto is_free = [this](int next) { return !scene_->holds_body(next); };
        return 4 - static_cast<int>(std::ranges::count_if(scene_->terrain().neighbours(cell), is_free));
    }

    const Scene* scene_;
    Appetite appetite_;
    int first_;
    std::vector<Visit> visits_;
    int farthest_ = no_cell;
    int oldest_blocker_ = no_cell;
    int blocked_at_ = no_cell;
};

Path lengthened(const Scene& scene, const Path& path, int wanted) {
    std::vector<std::uint8_t> spare(scene.terrain().cell_count());
    for (const int cell : scene.terrain().open_cells())
        spare[cell] = !scene.holds_body(cell) && !scene.has_food(cell) && cell != scene.behind() ? 1 : 0;
    return with_detours(scene.terrain(), scene.head(), path, std::move(spare), wanted);
}

struct Attempt {
    Path path;
    bool gets_out = false;
};

Attempt attempt_way_out(const Scene& scene, Appetite appetite, int first = no_cell) {
    // A single cell has no trail to follow, and can turn round wherever it finds a square to go round.
    constexpr std::size_t room_to_turn = 3;
    TimedFlood flood(scene, appetite, first);
    const int exit = flood.run([&](int cell) {
        return scene.length() > 1 ? scene.holds_body(cell) : flood.path_to(cell).size() >= room_to_turn;
    });
    if (exit != no_cell) return {flood.path_to(exit), true};

    const Path miss = flood.nearest_miss();
    if (miss.empty() || !scene.holds_body(miss.back())) return {miss, false};
    int wait = scene.free_at(miss.back());
    for (const int cell : miss)
        wait = std::min(wait + scene.growth_at(cell), scene.terrain().cell_count() + 1);
    Path path = lengthened(scene, miss, wait);
    const bool in_time = std::ssize(path) >= wait;
    if (!in_time) path.pop_back();
    return {std::move(path), in_time};
}

/// Tries every path in turn, which is feasible just where it is needed: in a small pocket.
class PocketSearch {
public:
    explicit PocketSearch(const Scene& scene) : scene_(&scene), on_path_(scene.terrain().cell_count()) {}

    Attempt run() {
        const bool gets_out = extend(scene_->head(), 0);
        return {gets_out ? path_ : longest_, gets_out};
    }

private:
    static constexpr std::size_t deepest = 1000;

    bool extend(int from, int growth) {  // NOLINT(misc-no-recursion): bounded by `deepest`
        if (path_.size() > longest_.size()) longest_ = path_;
        if (--steps_left_ < 0 || path_.size() == deepest) return false;
        for (const int cell : scene_->terrain().neighbours(from)) {
            if (on_path_[cell] != 0 || cell == scene_->head() || (path_.empty() && cell == scene_->behind()))
                continue;
            const int grown = growth + scene_->growth_at(cell);
            if (scene_->holds_body(cell) && std::ssize(path_) + 1 < scene_->free_at(cell) + grown) continue;
            path_.push_back(cell);
            on_path_[cell] = 1;
            if (scene_->holds_body(cell) || extend(cell, grown)) return true;
            on_path_[cell] = 0;
            path_.pop_back();
        }
        return false;
    }

    const Scene* scene_;
    std::vector<std::uint8_t> on_path_;
    Path path_;
    Path longest_;
    int steps_left_ = 20'000;
};

}  // namespace

Path path_to_food(const Scene& scene, int first) {
    TimedFlood flood(scene, Appetite::eating, first);
    const int food = flood.run([&](int cell) { return scene.has_food(cell); });
    return food == no_cell ? Path{} : flood.path_to(food);
}

std::optional<Path> find_way_out(const Scene& scene, Appetite appetite) {
    Attempt attempt = attempt_way_out(scene, appetite);
    if (!attempt.gets_out) return std::nullopt;
    return std::move(attempt.path);
}

std::optional<Path> random_way_out(const Scene& scene, Random& random) {
    const Terrain::Neighbours& choices = scene.terrain().neighbours(scene.head());
    if (choices.count == 0) return std::nullopt;
    const int turn = random.below(choices.count);
    for (int i = 0; i < choices.count; ++i) {
        const int first = choices.cells[(turn + i) % choices.count];
        if (!scene.can_enter(first)) continue;
        const Attempt attempt = attempt_way_out(scene, Appetite::fasting, first);
        if (attempt.gets_out) return lengthened(scene, attempt.path, random.below(scene.length()));
    }
    return find_way_out(scene, Appetite::fasting);
}

Path last_stand(const Scene& scene) {
    const Attempt plain = attempt_way_out(scene, Appetite::eating);
    if (plain.gets_out) return plain.path;
    const Attempt searched = PocketSearch(scene).run();
    return searched.gets_out || searched.path.size() >= plain.path.size() ? searched.path : plain.path;
}

}  // namespace gridpilot::snake
