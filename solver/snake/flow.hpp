#pragma once

#include <functional>
#include <optional>

#include "solver/snake/scene.hpp"

// Play with no cycle to lean on. It promises nothing beyond the next meal.
namespace gridpilot::snake {

/// A path to a meal after which the snake can still reach its tail, by two routes if possible. If there is
/// none, it chases its tail until there is; if that does not help, it eats anyway rather than circle for
/// ever. Empty if no food can be reached.
Path plan_by_flow(const Scene& scene);

/// Chases the tail for a few laps by varied ways, eating nothing, and asks `is_done` up to about `looks`
/// times. Returns the moves up to the first yes.
std::optional<Path> wander_until(Scene scene, int looks,
                                 const std::function<bool(const Scene&, const Path&)>& is_done);

}  // namespace gridpilot::snake
