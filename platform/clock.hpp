#pragma once

#include <chrono>

namespace gridpilot {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// Passed in, so that a replay or a test does not wait for real.
class Clock {
public:
    virtual ~Clock() = default;
    [[nodiscard]] virtual Time now() const = 0;
    virtual void sleep_for(Duration length) = 0;
};

/// The real one.
Clock& steady_clock();

/// The processor time that all of this program's threads have used. Windows' `std::clock` is a wall clock.
double cpu_seconds_used();

}  // namespace gridpilot
