#include "platform/interrupt.hpp"

#include <atomic>
#include <csignal>

#include "board/error.hpp"

namespace gridpilot {
namespace {

std::atomic<int> signal_received = 0;
std::atomic<int> interrupt_watches = 0;

void note_signal(int number) {
    signal_received = number;
    std::signal(number, note_signal);  // Windows forgets a handler once it has run.
}

}  // namespace

InterruptWatch::InterruptWatch() {
    if (interrupt_watches++ > 0) return;
    std::signal(SIGINT, note_signal);
    std::signal(SIGTERM, note_signal);
}

InterruptWatch::~InterruptWatch() {
    // After a first signal the program is already ending, and a second must not cost it the summary.
    if (--interrupt_watches > 0 || signal_received != 0) return;
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

void InterruptWatch::check() {
    if (signal_received == SIGINT) throw Error(ExitCode::stopped, "Stopped by Ctrl+C.");
    if (signal_received != 0) throw Error(ExitCode::stopped, "Stopped by a request to terminate.");
}

}  // namespace gridpilot
