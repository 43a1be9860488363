#include "solver/snake/backtracking.hpp"

#include <cstdint>

namespace gridpilot::snake {
namespace {

/// In cells visited.
constexpr int backtracking_budget = 2'000'000;

/// A path takes the colours in turn, so the start's colour has one cell more, or as many.
bool colours_add_up(const Terrain& terrain, int start, TourKind kind) {
    if (!terrain.colours_alternate()) return true;
    const int surplus = terrain.is_dark(start) ? terrain.dark_surplus() : -terrain.dark_surplus();
    return surplus == 0 || (surplus == 1 && kind == TourKind::open);
}

class TourSearch {
public:
    TourSearch(const Terrain& terrain, int start, TourKind kind)
        : terrain_(&terrain),
          closed_(kind == TourKind::closed),
          visited_(terrain.cell_count()),
          flooded_(terrain.cell_count()) {
        enter(start);
    }

    Tours run(int enough) {
        Tours tours;
        while (!path_.empty() && work_left_ > 0 && std::ssize(tours.found) < enough) {
            if (is_complete()) tours.found.push_back(path_);
            if (choices_.back().empty()) {
                step_back();
            } else {
                const int next = choices_.back().back();
                choices_.back().pop_back();
                enter(next);
            }
        }
        tours.searched_all = path_.empty();
        return tours;
    }

private:
    [[nodiscard]] bool is_complete() const {
        return std::ssize(path_) == terrain_->open_count() &&
               (!closed_ || (path_.size() > 2 && terrain_->adjacent(path_.back(), path_.front())));
    }

    void enter(int cell) {
        --work_left_;
        visited_[cell] = 1;
        path_.push_back(cell);
        std::vector<int>& choices = choices_.emplace_back();
        for (const int next : terrain_->neighbours(cell)) {
            if (visited_[next] == 0) choices.push_back(next);
        }
        if (choices.size() > 1 && !rest_can_be_toured(choices.front())) choices.clear();
        // The cell with the fewest ways on goes last, to be tried first (Warnsdorff's rule).
        std::ranges::stable_sort(choices, std::greater<>(),
                                 [this](int next) { return free_neighbours(next); });
    }

    void step_back() {
        visited_[path_.back()] = 0;
        path_.pop_back();
        choices_.pop_back();
    }

    [[nodiscard]] int free_neighbours(int cell) const {
        const auto is_free = [this](int next) { return visited_[next] == 0; };
        return static_cast<int>(std::ranges::count_if(terrain_->neighbours(cell), is_free));
    }

    /// The rest must be in one piece, and each cell but an open path's last needs a way in and a way out.
    bool rest_can_be_toured(int seed) {
        int dead_ends_left = closed_ ? 0 : 1;
        flooded_[seed] = ++floods_;
        std::vector<int> queue{seed};
        for (std::size_t i = 0; i < queue.size() && dead_ends_left >= 0; ++i, --work_left_) {
            int ways = 0;
            for (const int next : terrain_->neighbours(queue[i])) {
                if (visited_[next] == 0 || next == path_.back() || (closed_ && next == path_.front())) ++ways;
                if (visited_[next] != 0 || flooded_[next] == floods_) continue;
                flooded_[next] = floods_;
                queue.push_back(next);
            }
            if (ways < 2) --dead_ends_left;
        }
        return dead_ends_left >= 0 && std::ssize(queue) + std::ssize(path_) == terrain_->open_count();
    }

    const Terrain* terrain_;
    bool closed_;
    std::vector<int> path_;
    std::vector<std::vector<int>> choices_;  ///< For each cell of the path, the next cells still to try.
    std::vector<std::uint8_t> visited_;
    std::vector<int> flooded_;
    int floods_ = 0;
    int work_left_ = backtracking_budget;
};

}  // namespace

Tours search_tours(const Terrain& terrain, int start, TourKind kind, int enough) {
    if (!colours_add_up(terrain, start, kind)) return {.searched_all = true};
    return TourSearch(terrain, start, kind).run(enough);
}

}  // namespace gridpilot::snake
