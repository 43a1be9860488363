#include "games/snake/steering.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "solver/snake/careful_route.hpp"

namespace gridpilot::snake {
namespace {

constexpr std::size_t longest_lead = 32;

/// Whether the snake lives through some moves. A length or a wall may have been corrected since they were
/// planned.
bool leads_on(State state, const std::deque<Direction>& moves, std::size_t first) {
    constexpr std::size_t checked = 3;
    for (std::size_t i = first; i < std::min(moves.size(), first + checked); ++i) {
        const MoveResult result = advance(state, moves[i]);
        if (result != MoveResult::moved) return result == MoveResult::ate;
    }
    return true;
}

}  // namespace

Steering::Steering(Strategy strategy, const SnakeGameRules& rules)
    : lag_(static_cast<std::size_t>(rules.lag)),
      queued_keys_(rules.queued_keys),
      quick_(strategy),
      worker_(strategy) {}

void Steering::start(const State& state) {
    asked_ = state.heading.value_or(Direction::right);
    moves_.assign(lag_, asked_);
    ordered_from_.reset();
    waiting_for_key_ = false;
    slips_ = 0;
}

/// Whether the moves were as planned, and every move that the game has already made had its key.
bool Steering::consume_moves(std::span<const Direction> made) {
    const std::size_t settled = std::min(made.size() + lag_, moves_.size());
    const bool as_planned =
        made.size() <= moves_.size() && std::equal(made.begin(), made.end(), moves_.begin());
    for (std::size_t i = lag_ + 1; as_planned && i < settled; ++i) {
        if (moves_[i] != asked_) return false;
    }
    if (as_planned) moves_.erase(moves_.begin(), moves_.begin() + std::ssize(made));
    return as_planned && moves_.size() >= lag_;
}

std::optional<Direction> Steering::steer(const State& state, std::span<const Direction> made,
                                         std::optional<Duration> grace) {
    const bool slipped = !consume_moves(made);
    const bool waited_already = std::exchange(waiting_for_key_, false);
    if (slipped) {
        ++slips_;
        moves_.assign(lag_, asked_);
        // A late key is still on its way. Where it cannot be taken back, its turn is the next move.
        if (queued_keys_ && lag_ == 0 && !waited_already && state.heading != asked_) {
            waiting_for_key_ = true;
            adopt(asked_);
            return std::nullopt;
        }
    }

    State ahead = state;
    for (std::size_t i = 0; i < lag_; ++i) advance(ahead, moves_[i]);
    const bool can_dodge = !hazards_.empty() && !leads_on(with_hazards(ahead), moves_, lag_) &&
                           !careful_route(with_hazards(ahead)).empty();
    if (can_dodge || !leads_on(ahead, moves_, lag_)) moves_.resize(lag_);
    if (moves_.size() == lag_) add_moves(ahead, grace);

    // The last key may have been lost, so after a slip it is sent again.
    assert(moves_.size() > lag_);
    const Direction move = moves_[lag_];
    const bool needs_key = move != asked_ || (slipped && move != ahead.heading);
    asked_ = move;
    return needs_key ? std::optional(move) : std::nullopt;
}

State Steering::with_hazards(State state) const {
    for (const Point cell : hazards_) {
        if (std::ranges::count(state.body, cell) + std::ranges::count(state.foods, cell) == 0)
            state.walls.push_back(cell);
    }
    return state;
}

void Steering::add_moves(const State& from, std::optional<Duration> grace) {
    const bool due = std::exchange(ordered_from_, std::nullopt) == from;
    const std::vector<Direction> route =
        careful_ || !hazards_.empty() ? careful_route(with_hazards(from)) : std::vector<Direction>();
    off_plan_ = !route.empty();
    for (const Direction move : route) adopt(move);
    if (off_plan_) return;
    if (due && grace && ordered_.wait_for(*grace) == std::future_status::ready) {
        for (const Direction move : ordered_.get().moves) adopt(move);
        lead_ = std::max<std::size_t>(lead_ - 1, 1);
        return;
    }
    if (due) {
        adopted_.stopgap = true;
        lead_ = std::min(2 * lead_, longest_lead);
    }
    adopt(quick_.safe_move(from));
}

void Steering::adopt(Direction move) {
    moves_.push_back(move);
    adopted_.moves += letter_of(move);
}

AdoptedMoves Steering::look_ahead(const State& state) {
    // What follows a meal depends on where the next food appears, so no move is kept past one.
    State end = state;
    MoveResult step = MoveResult::moved;
    std::size_t kept = 0;
    for (; kept < moves_.size() && (kept <= lag_ || step == MoveResult::moved); ++kept) {
        const MoveResult next = advance(end, moves_[kept]);
        if (next == MoveResult::died && kept > lag_) break;
        if (next != MoveResult::moved) step = next;
    }
    moves_.resize(kept);

    if (!off_plan_ && !end.foods.empty() && ordered_from_ != end) {
        while (step == MoveResult::moved && moves_.size() < lag_ + lead_) {
            adopt(quick_.safe_move(end));
            step = advance(end, moves_.back());
        }
        if (step == MoveResult::moved) order_plan(end);
    }
    return std::exchange(adopted_, {});
}

void Steering::order_plan(const State& from) {
    ordered_from_ = from;
    ordered_ = std::async(std::launch::async, [this, from, earlier = std::move(ordered_)]() mutable {
        if (earlier.valid()) std::exchange(earlier, {}).wait();
        return worker_.plan(from);
    });
}

Json json_of(const AdoptedMoves& adopted) {
    Json json{{"moves", adopted.moves}};
    if (adopted.stopgap) json["stopgap"] = true;
    return json;
}

}  // namespace gridpilot::snake
