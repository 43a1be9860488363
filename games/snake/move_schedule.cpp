#include "games/snake/move_schedule.hpp"

#include <algorithm>
#include <vector>

namespace gridpilot::snake {
namespace {

/// At longer ticks, even a picture that has missed a refresh at 60 Hz leaves time for the key.
constexpr Duration longest_scheduled_tick = std::chrono::milliseconds(28);
constexpr std::size_t fewest_sightings = 12;
/// Several times the 51 moves in which a tick of 17 ms drifts once through a refresh.
constexpr std::size_t sightings_kept = 240;
/// In ticks. A picture that is any later shows a game that has paused.
constexpr double latest_sighting = 2.5;
/// A key is held back for as long as this leaves of the tick, in case the game itself is late.
constexpr Duration time_for_key = std::chrono::milliseconds(13);
constexpr int distrust_of_early_key = 2000;
constexpr int most_distrust = 2 * distrust_of_early_key;

}  // namespace

void MoveSchedule::note(int move, Time seen, Duration usual_tick) {
    const std::optional<Time> due = time_of(move);
    if (usual_tick > longest_scheduled_tick || (due && seen > *due + latest_sighting * tick_))
        sightings_.clear();
    distrust_ = std::max(0, distrust_ - 1);
    sightings_.push_back({move, seen});
    if (sightings_.size() > sightings_kept) sightings_.pop_front();
    earliest_.reset();
    if (sightings_.size() < fewest_sightings) return;

    // Too short a tick would send keys early, and each of these is too short in some case where another is
    // not.
    const Sighting& first = sightings_.front();
    tick_ = std::max({usual_tick, (seen - first.seen) / (move - first.move), tick_of_earliest()});
    earliest_ = std::ranges::min(
        sightings_, {}, [&](const Sighting& each) { return each.seen + (move - each.move) * tick_; });
}

// The edge of the sightings' lower convex hull that passes under their middle.
Duration MoveSchedule::tick_of_earliest() const {
    const auto slope = [](const Sighting& from, const Sighting& to) {
        return (to.seen - from.seen) / (to.move - from.move);
    };
    std::vector<Sighting> hull;
    for (const Sighting& next : sightings_) {
        while (hull.size() > 1 && slope(hull[hull.size() - 2], hull.back()) >= slope(hull.back(), next))
            hull.pop_back();
        hull.push_back(next);
    }
    const auto end =
        std::ranges::lower_bound(hull, sightings_[sightings_.size() / 2].move, {}, &Sighting::move);
    return slope(*(end - 1), *end);
}

void MoveSchedule::note_early_key() {
    distrust_ += earliest_ && distrust_ <= most_distrust ? distrust_of_early_key : 0;
    restart();
}

void MoveSchedule::restart() {
    sightings_.clear();
    earliest_.reset();
}

bool MoveSchedule::is_unsettled(Duration usual_tick) const {
    return usual_tick <= longest_scheduled_tick && sightings_.size() < sightings_kept / 2;
}

std::optional<Time> MoveSchedule::time_to_assume(int move) const {
    const std::optional<Time> soonest = time_of(move);
    if (!soonest || distrust_ > most_distrust) return std::nullopt;
    return *soonest + std::max(tick_ / 5, tick_ - time_for_key);
}

std::optional<Time> MoveSchedule::time_of(int move) const {
    if (!earliest_) return std::nullopt;
    return earliest_->seen + (move - earliest_->move) * tick_;
}

}  // namespace gridpilot::snake
