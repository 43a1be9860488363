#pragma once

#include <functional>

#include "platform/clock.hpp"

// A thread that ends the program when it should have ended and cannot: a call to a frozen display, or a write
// to a full pipe, never returns to see a signal or a time limit.
namespace gridpilot {

/// It runs until the program ends. Later calls do nothing.
void start_watchdog();

/// When the whole program is due to end, by its own means. It replaces any earlier limit.
void set_time_limit(Time deadline);
bool past_time_limit();

/// While it lives, a forced exit first runs `action` on another thread, and gives it a moment.
class ExitHook {
public:
    explicit ExitHook(std::function<void()> action);
    ~ExitHook();
    ExitHook(const ExitHook&) = delete;
    ExitHook& operator=(const ExitHook&) = delete;

private:
    std::function<void()> action_;
};

/// Presses, waits and releases. A signal cuts the wait short, and a forced exit lets the release go first.
void hold_down(Duration length, const std::function<void()>& press, const std::function<void()>& release);

}  // namespace gridpilot
