#include "games/snake/tick_meter.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace gridpilot::snake {

void TickMeter::note(Duration since_last, std::size_t moves, bool turned) {
    constexpr std::size_t remembered = 15;
    assert(moves > 0);
    last_ = since_last / static_cast<int>(moves);
    if (turned) return;
    straight_.push_back(*last_);
    if (straight_.size() > remembered) straight_.pop_front();
}

std::optional<Duration> TickMeter::tick() const {
    if (straight_.empty()) return last_;
    std::vector<Duration> sorted(straight_.begin(), straight_.end());
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle);
    return *middle;
}

}  // namespace gridpilot::snake
