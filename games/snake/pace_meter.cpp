#include "games/snake/pace_meter.hpp"

#include <fmt/format.h>

#include "games/snake/vision/footprint.hpp"

namespace gridpilot::snake {

void PaceMeter::note(const Seen& seen) {
    constexpr std::size_t most_intervals = 200;
    if (seen.before.size() != seen.board.size()) return;
    const auto is_entered = [&](Point cell) {
        return shows_snake(seen.board[cell]) && !shows_snake(seen.before[cell]);
    };
    const auto cells = std::ssize(seen.board.points_where(is_entered));
    if (cells == 0) return;
    if (last_entry_) intervals_.push_back((seen.frame.time - *last_entry_) / cells);
    if (intervals_.size() > most_intervals) intervals_.pop_front();
    last_entry_ = seen.frame.time;
}

std::optional<Duration> PaceMeter::tick() const {
    constexpr std::size_t fewest_intervals = 6;  // Some are only a new game's snake.
    if (intervals_.size() < fewest_intervals) return std::nullopt;
    std::vector<Duration> sorted(intervals_.begin(), intervals_.end());
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
}

std::optional<Error> too_fast_error(Duration tick) {
    // A key takes up to this long to come back as a picture, on a busy machine.
    constexpr std::chrono::milliseconds shortest_safe_tick(40);
    constexpr std::chrono::milliseconds screens_refresh(16);
    if (tick >= shortest_safe_tick) return std::nullopt;
    return Error(
        ExitCode::platform,
        fmt::format(
            "The snake moves every {} ms or less, which is too fast to follow{}; slow the game down to "
            "50 ms a move or more.",
            std::chrono::ceil<std::chrono::milliseconds>(tick).count(),
            tick < screens_refresh ? "" : " on a busy machine"));
}

}  // namespace gridpilot::snake
