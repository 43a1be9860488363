#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "solver/snake/state.hpp"
#include "solver/snake/terrain.hpp"

namespace gridpilot::snake {

/// A `State` in the form that searches need: a move, or a question about a cell, takes constant time.
/// The terrain must outlive it.
class SearchState {
public:
    SearchState(const Terrain& terrain, const State& state);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const SnakeRules& rules() const { return rules_; }
    [[nodiscard]] int owed() const { return owed_; }

    /// Tail first. A body cell's place here is its rank.
    [[nodiscard]] const std::deque<int>& body() const { return body_; }
    [[nodiscard]] int head() const { return body_.back(); }
    [[nodiscard]] int tail() const { return body_.front(); }
    [[nodiscard]] int length() const { return static_cast<int>(body_.size()); }
    /// The cell that reversing would enter, or `no_cell`.
    [[nodiscard]] int behind() const { return behind_; }

    [[nodiscard]] bool holds_body(int cell) const { return entered_[cell] >= tail_entered_; }
    /// The first move from now, counting from 1, that may enter the cell if nothing is eaten on the way.
    [[nodiscard]] int free_at(int cell) const {
        if (!holds_body(cell)) return 0;
        return static_cast<int>(entered_[cell] - tail_entered_) + owed_ + (rules_.tail_entry ? 1 : 2);
    }

    /// Its neighbours that hold no body.
    [[nodiscard]] int free_sides(int cell) const {
        const auto is_free = [this](int next) { return !holds_body(next); };
        return static_cast<int>(std::ranges::count_if(terrain_->neighbours(cell), is_free));
    }

    [[nodiscard]] const std::vector<int>& foods() const { return foods_; }
    [[nodiscard]] bool has_food(int cell) const { return has_food_[cell] != 0; }
    /// The moves for which entering the cell holds up the tail.
    [[nodiscard]] int growth_at(int cell) const { return has_food(cell) ? rules_.growth : 0; }
    void add_food(int cell);

    /// For a neighbour of the head.
    [[nodiscard]] bool can_enter(int cell) const;
    /// Moves to a neighbour of the head. A move that dies changes nothing.
    MoveResult enter(int cell);

    /// Brings the body, growth and foods of a state up to date with the moves made here.
    void copy_to(State& state) const;

private:
    const Terrain* terrain_;
    SnakeRules rules_;
    int owed_;
    int behind_ = no_cell;
    std::deque<int> body_;
    std::vector<std::int64_t> entered_;  ///< Per cell, when the head last came.
    std::int64_t tail_entered_ = 0;
    std::vector<int> foods_;
    std::vector<std::uint8_t> has_food_;
};

/// The start of a path: up to the first meal, or to just before a move that dies.
CellPath playable_prefix(SearchState state, CellPath path);

}  // namespace gridpilot::snake
