#include "platform/interrupt.hpp"

#include <atomic>

#include "board/error.hpp"
#include "platform/signals.hpp"
#include "platform/watchdog.hpp"

namespace gridpilot {
namespace {

std::atomic<int> signals_received = 0;
std::atomic<bool> ctrl_c_received = false;
std::atomic<int> interrupt_watches = 0;

void note_signal(bool ctrl_c) {
    if (ctrl_c) ctrl_c_received = true;
    ++signals_received;
}

}  // namespace

InterruptWatch::InterruptWatch() {
    start_watchdog();
    if (interrupt_watches++ == 0 && count() == 0) catch_stop_signals(note_signal);
}

InterruptWatch::~InterruptWatch() {
    // After a signal the program is already ending, and the watchdog answers any more.
    if (--interrupt_watches == 0 && count() == 0) catch_stop_signals(nullptr);
}

void InterruptWatch::check() {
    if (count() == 0) return;
    throw Error(ExitCode::stopped,
                ctrl_c_received ? "Stopped by Ctrl+C." : "Stopped by a request to terminate.");
}

int InterruptWatch::count() {
    return signals_received;
}

}  // namespace gridpilot
