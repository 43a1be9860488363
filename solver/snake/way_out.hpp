#pragma once

#include <optional>

#include "solver/random.hpp"
#include "solver/snake/search_state.hpp"

// Searches that know that the body moves on: a cell is in the way only until the tail has left it.
namespace gridpilot::snake {

enum class FoodRule : bool { avoid, may_eat };

/// The quickest path to a food by way of `first`, a cell that the head can enter. Empty if there is none.
CellPath path_to_food(const SearchState& state, int first);

/// A path onto a cell of the present body that arrives after the tail has left. From there the snake can
/// follow its own trail for ever, so this proves it safe until its next meal.
std::optional<CellPath> find_way_out(const SearchState& state, FoodRule food_rule);

/// A way out that eats nothing, by a random first move and with random detours.
std::optional<CellPath> random_way_out(const SearchState& state, Random& random);

/// For a snake with no plain way out: one that only trial and error finds, or else the longest life found.
/// Empty if every move dies.
CellPath longest_survival(const SearchState& state);

}  // namespace gridpilot::snake
