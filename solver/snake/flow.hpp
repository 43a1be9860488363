#pragma once

#include <functional>
#include <optional>

#include "solver/snake/search_state.hpp"

// Planning without a cycle. It promises nothing beyond the next meal.
namespace gridpilot::snake {

/// A path to a meal after which the snake can still reach its tail, by two routes if possible. If there is
/// none, it chases its tail until there is; if that does not help, it eats anyway rather than circle for
/// ever. Empty if no food can be reached.
CellPath plan_by_flow(const SearchState& state);

/// Chases the tail for a few laps by varied ways, eating nothing, and asks `is_done` up to about `checks`
/// times. Returns the moves up to the first yes.
std::optional<CellPath> wander_until(SearchState state, int checks,
                                     const std::function<bool(const SearchState&, const CellPath&)>& is_done);

}  // namespace gridpilot::snake
