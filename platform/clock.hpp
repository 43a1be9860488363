#pragma once

#include <chrono>
#include <thread>

namespace gridpilot {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

inline Duration as_duration(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

inline double seconds_of(Duration length) {
    return std::chrono::duration<double>(length).count();
}

/// Passed in, so that a replay or a test does not wait for real.
class Clock {
public:
    virtual ~Clock() = default;
    [[nodiscard]] virtual Time now() const = 0;
    virtual void sleep_for(Duration length) = 0;
};

class SteadyClock final : public Clock {
public:
    [[nodiscard]] Time now() const override { return std::chrono::steady_clock::now(); }
    void sleep_for(Duration length) override { std::this_thread::sleep_for(length); }
};

/// The real one.
inline Clock& steady_clock() {
    static SteadyClock clock;
    return clock;
}

/// The processor time that all of this program's threads have used. Windows' `std::clock` is a wall clock.
double cpu_seconds_used();

}  // namespace gridpilot
