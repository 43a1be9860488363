#pragma once

#include <cstdint>

namespace gridpilot {

/// SplitMix64. The standard distributions differ between platforms, and a seed must give the same game on
/// all.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    /// The generator of one game of a run, so that results do not depend on which thread plays it.
    static constexpr Random for_game(std::uint64_t seed, std::uint64_t game) {
        return Random(Random(Random(seed).next() + game).next());
    }

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to `bound - 1`. The bias, at most bound / 2^64, is far below what any run can see.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

private:
    std::uint64_t state_;
};

}  // namespace gridpilot
