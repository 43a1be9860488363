#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/text.hpp"
#include "solver/snake/state.hpp"

namespace gridpilot::snake {

/// Raised whenever any state gets a different plan, so that a recording knows whether its moves can be
/// checked.
constexpr int solver_version = 5;

enum class Strategy : std::uint8_t { best, cycle, shortcut, flow };

inline constexpr std::array<std::string_view, 4> strategy_words{"best", "cycle", "shortcut", "flow"};

inline std::string_view name_of(Strategy strategy) {
    return strategy_words.at(static_cast<std::size_t>(strategy));
}

inline std::optional<Strategy> strategy_named(std::string_view name) {
    return enum_named<Strategy>(strategy_words, name);
}

/// The default first.
inline std::vector<std::string> strategy_names() {
    return {strategy_words.begin(), strategy_words.end()};
}

/// What a plan rests on.
enum class Method : std::uint8_t {
    block_tree,  ///< After the meal the body is a stretch of some cycle through the whole board.
    cycle,       ///< It follows a fixed cycle.
    shortcut,    ///< It skips parts of a fixed cycle, and keeps the body in the cycle's order.
    rejoin,      ///< The snake is off every known cycle, and these moves lead back to one.
    flow,        ///< It keeps escape routes to the tail.
    stall,       ///< No way out is known: it stays alive as long as it can.
    doomed,      ///< Every move dies.
};

struct Plan {
    /// Never empty. Only the last can eat; a plan may also end short of a meal.
    std::vector<Direction> moves;
    Method method = Method::doomed;
};

class TerrainPlanner;

/// Plans from any state that `validate` accepts. Each answer depends on the state alone: the object only
/// keeps buffers, and what it has worked out about the last board's walls. Use one per thread.
class Planner {
public:
    explicit Planner(Strategy strategy = Strategy::best);
    ~Planner();
    Planner(Planner&& other) noexcept;
    Planner& operator=(Planner&& other) noexcept;

    /// Moves up to the next meal. Play them all before asking again: `best` is safe at the end of a plan, and
    /// may cross cells on the way from which a new plan would have to find its way back.
    /// With no food on the board, this is `safe_move`.
    Plan plan(const State& state);

    /// For a caller that cannot tell how much growth is still owed, and so cannot say when the tail will
    /// move. `best` then finds a plan that is safe even if it never does, which takes more moves.
    Plan plan_for_any_owed(State state);

    /// A move that keeps the snake safe, in microseconds: for while no food shows, or the real plan is still
    /// being made. Chain it with `advance` to get a few. It may eat. Only the first call for a board with
    /// walls, and a call for a snake that is off every cycle, take longer.
    Direction safe_move(const State& state);

private:
    TerrainPlanner& planner_for(const State& state);

    Strategy strategy_;
    std::unique_ptr<TerrainPlanner> last_;
    std::vector<Point> last_walls_;
};

}  // namespace gridpilot::snake
