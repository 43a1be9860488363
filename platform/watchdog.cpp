#include "platform/watchdog.hpp"

#include <spdlog/spdlog.h>

#include <atomic>
#include <future>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/signals.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration watchdog_tick = 50ms;
/// A program that uses less of the processor than this in a tick is waiting for something.
constexpr Duration idle_cpu = 1ms;

// How long after it is due to end the program is left to...
constexpr Duration longest_block = 3s;     // ...wait.
constexpr Duration longest_wind_up = 20s;  // ...work, as on the last frames of a recording.
constexpr Duration signal_echo = 500ms;    // ...print its summary in any case: `timeout` signals twice.

constexpr Duration time_for_last_steps = 300ms;
constexpr Duration hold_poll = 5ms;

struct WatchdogState {
    std::atomic<Time> time_limit = Time::max();
    std::atomic<bool> ending = false;
    std::timed_mutex key_down;
    std::mutex hooks_mutex;
    std::set<const std::function<void()>*> hooks;
};

/// Never destroyed, because the thread outlives `main`.
WatchdogState& watchdog_state() {
    static auto* const state = new WatchdogState;
    return *state;
}

void explain_forced_exit() {
    try {
        InterruptWatch::check();
        spdlog::error(
            "The time is up and the run was cut off, probably because the display is frozen or nothing reads "
            "the output; check both, then try again.");
    } catch (const Error& stop) {
        spdlog::info("{}", stop.what());
    }
}

/// The locks are kept, so that no key goes down and no hook is destroyed from here on.
[[noreturn]] void force_exit() {
    WatchdogState& state = watchdog_state();
    const ExitCode code = InterruptWatch::count() > 0 ? ExitCode::stopped : ExitCode::platform;
    state.ending = true;
    std::ignore = state.key_down.try_lock_for(time_for_last_steps);
    state.hooks_mutex.lock();
    // A thread for each, since any of them may block as the program did.
    std::vector<std::future<void>> steps;
    try {
        steps.push_back(std::async(std::launch::async, discard_drafts));
        steps.push_back(std::async(std::launch::async, explain_forced_exit));
        for (const auto* hook : state.hooks) steps.push_back(std::async(std::launch::async, *hook));
    } catch (const std::exception&) {  // With no room for a thread, it ends all the same.
    }
    const Time deadline = steady_clock().now() + time_for_last_steps;
    for (const auto& step : steps) step.wait_until(deadline);
    end_process(code);
}

/// It counts ticks and not time, so that a program which was suspended still gets its chance.
[[noreturn]] void run_watchdog() {
    Duration overdue{};
    Duration blocked{};
    Duration signalled{};
    for (double cpu = 0;; std::this_thread::sleep_for(watchdog_tick)) {
        const int signals = InterruptWatch::count();
        if (signals == 0 && !past_time_limit()) {
            overdue = blocked = {};
            continue;
        }
        const double cpu_before = std::exchange(cpu, cpu_seconds_used());
        blocked = as_duration(cpu - cpu_before) < idle_cpu ? blocked + watchdog_tick : Duration::zero();
        overdue += watchdog_tick;
        if (signals > 0) signalled += watchdog_tick;
        if (blocked >= longest_block || overdue >= longest_wind_up ||
            (signals > 1 && signalled > signal_echo))
            force_exit();
    }
}

}  // namespace

void start_watchdog() {
    static std::once_flag started;
    std::call_once(started, [] { std::thread(run_watchdog).detach(); });
}

void set_time_limit(Time deadline) {
    watchdog_state().time_limit = deadline;
    start_watchdog();
}

bool past_time_limit() {
    return std::chrono::steady_clock::now() >= watchdog_state().time_limit.load();
}

ExitHook::ExitHook(std::function<void()> action) : action_(std::move(action)) {
    const std::scoped_lock lock(watchdog_state().hooks_mutex);
    watchdog_state().hooks.insert(&action_);
}

ExitHook::~ExitHook() {
    const std::scoped_lock lock(watchdog_state().hooks_mutex);
    watchdog_state().hooks.erase(&action_);
}

void hold_down(Duration length, const std::function<void()>& press, const std::function<void()>& release) {
    WatchdogState& state = watchdog_state();
    const std::scoped_lock lock(state.key_down);
    press();
    const Time end = steady_clock().now() + length;
    for (Duration left = length; left > Duration::zero() && InterruptWatch::count() == 0 && !state.ending;
         left = end - steady_clock().now()) {
        steady_clock().sleep_for(std::min(left, hold_poll));
    }
    release();
}

}  // namespace gridpilot
