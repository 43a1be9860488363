#include "solver/snake/search_state.hpp"

#include <cassert>

namespace gridpilot::snake {

SearchState::SearchState(const Terrain& terrain, const State& state)
    : terrain_(&terrain),
      rules_(state.rules),
      owed_(state.owed),
      entered_(terrain.cell_count(), -1),
      has_food_(terrain.cell_count()) {
    for (auto point = state.body.rbegin(); point != state.body.rend(); ++point) {
        const int cell = terrain.cell_at(*point);
        entered_[cell] = length();
        body_.push_back(cell);
    }
    if (length() > 1) {
        behind_ = terrain.cell_at(state.body[1]);
    } else if (state.heading) {
        const auto back = cell_towards(state, state.body.front(), opposite(*state.heading));
        behind_ = back ? terrain.cell_at(*back) : no_cell;
    }
    for (const Point food : state.foods) add_food(terrain.cell_at(food));
}

void SearchState::add_food(int cell) {
    if (has_food(cell)) return;
    has_food_[cell] = 1;
    foods_.push_back(cell);
}

bool SearchState::can_enter(int cell) const {
    return cell != behind_ && (!holds_body(cell) || free_at(cell) + growth_at(cell) <= 1);
}

MoveResult SearchState::enter(int cell) {
    assert(terrain_->adjacent(head(), cell));
    if (!can_enter(cell)) return MoveResult::died;
    behind_ = head();
    owed_ += growth_at(cell);
    entered_[cell] = tail_entered_ + length();
    body_.push_back(cell);
    if (owed_ > 0) {
        --owed_;
    } else {
        body_.pop_front();
        ++tail_entered_;
    }
    if (!has_food(cell)) return MoveResult::moved;
    has_food_[cell] = 0;
    std::erase(foods_, cell);
    return MoveResult::ate;
}

void SearchState::copy_to(State& state) const {
    state.body.clear();
    for (const int cell : body_) state.body.push_front(terrain_->point_of(cell));
    state.foods.clear();
    for (const int cell : foods_) state.foods.push_back(terrain_->point_of(cell));
    state.owed = owed_;
    if (behind_ != no_cell)
        state.heading = move_between(state, terrain_->point_of(behind_), state.body.front());
}

CellPath playable_prefix(SearchState state, CellPath path) {
    for (std::size_t played = 0; played < path.size(); ++played) {
        const MoveResult step = state.enter(path[played]);
        if (step != MoveResult::moved) path.resize(step == MoveResult::ate ? played + 1 : played);
    }
    return path;
}

}  // namespace gridpilot::snake
