#include "games/snake/tick_clock.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

namespace gridpilot::snake {
namespace {

constexpr std::size_t entries_kept = 5;
constexpr std::size_t intervals_kept = 24;
constexpr std::size_t delays_kept = 200;

// In ticks.
constexpr double shortest_gap = 1.7;
constexpr double shortest_slip = 0.75;
/// With no exact entry to go by, the clock errs towards late, where pictures correct it soonest.
constexpr double drift = 0.01;

template <typename Value>
void push_recent(std::deque<Value>& values, Value value, std::size_t most) {
    values.push_back(value);
    if (values.size() > most) values.pop_front();
}

template <typename Value>
Value nth_smallest(const std::deque<Value>& values, std::size_t rank) {
    std::vector<Value> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    return sorted[rank];
}

}  // namespace

// A game that glides takes its frames from the wall clock, as a rule.
TickClock::TickClock(Duration tick, Time entered, bool glides)
    : tick_(tick),
      expected_(glides ? std::optional(tick) : std::nullopt),
      entered_(entered),
      gaps_run_through_(glides ? 1 : 0),
      moves_between_marks_(glides ? 3 : 1),
      entries_{entered} {}

void TickClock::measure_tick(const EntryTime& entry) {
    const Duration doubt = entry.latest - entry.earliest;
    if (2 * doubt > tick_ || (mark_ && moves_since_mark_ < moves_between_marks_)) return;
    const std::optional<Time> last = std::exchange(mark_, entry.earliest + doubt / 2);
    const int moves = std::exchange(moves_since_mark_, 0);
    if (!last || *mark_ <= *last) return;
    for (int move = 0; move < moves; ++move) add_interval((*mark_ - *last) / moves);
}

void TickClock::note_tick(Duration length) {
    mark_.reset();
    add_interval(length);
}

// The mean of the usual intervals: their errors cancel, since each ends where the next begins.
void TickClock::add_interval(Duration length) {
    push_recent(intervals_, length, intervals_kept);
    const Duration median = nth_smallest(intervals_, intervals_.size() / 2);
    Duration sum{};
    int count = 0;
    for (const Duration usual : intervals_) {
        if (3 * std::chrono::abs(usual - median) > median) continue;
        sum += usual;
        ++count;
    }
    // A few gliding intervals differ from what was expected by a dropped frame or two, if it was right.
    const bool is_as_expected =
        expected_ && !is_steady() && 4 * std::chrono::abs(sum - count * *expected_) < *expected_;
    tick_ = is_as_expected ? *expected_ : sum / count;
    measured_ = true;
}

void TickClock::note(int moves, const EntryTime& entry, Time seen) {
    assert(moves > 0 && entry.earliest <= entry.latest);
    const Time time = std::clamp(time_of(moves + drift), entry.earliest, entry.latest);
    const bool slipped = phase_at(time) > moves + shortest_slip;
    if (measured_) {
        push_recent(delays_, phase_at(seen) - 1, delays_kept);
        if (phase_at(seen) > shortest_gap && (slipped || moves > 1)) gaps_run_through_ += slipped ? -1 : 1;
    }
    if (!measured_ && moves > 1 && time > entries_.back()) tick_ = (entry.latest - entries_.back()) / moves;
    moves_since_mark_ += moves;
    if (!entry.regular || (slipped && moves_since_mark_ > 1 && measured_)) mark_.reset();
    measure_tick(entry);

    if (slipped || !measured_) entries_.clear();
    for (Time& earlier : entries_) earlier += moves * tick_;
    push_recent(entries_, time, entries_kept);
    // A picture can be late by any amount, but seem early only by a little.
    entered_ = nth_smallest(entries_, entries_.size() > 2 ? 1 : 0);
}

bool TickClock::is_steady() const {
    return intervals_.size() >= intervals_kept / 2;
}

double TickClock::lateness() const {
    return delays_.empty() ? 0 : std::ranges::max(delays_);
}

}  // namespace gridpilot::snake
