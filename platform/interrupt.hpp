#pragma once

namespace gridpilot {

/// While one lives, Ctrl+C and requests to terminate are noted and do not end the program, so that it can
/// finish its action and print its summary. If it cannot, the watchdog ends it. Watches may nest.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;

    /// Throws a `stopped` error once one has come. Any thread may call it.
    static void check();

    /// How many have come.
    [[nodiscard]] static int count();
};

}  // namespace gridpilot
