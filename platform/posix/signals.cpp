#include "platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <map>

namespace gridpilot {
namespace {

std::atomic<void (*)(bool)> signal_listener = nullptr;

void on_stop_signal(int number) {
    signal_listener.load()(number == SIGINT);
}

}  // namespace

void catch_stop_signals(void (*note)(bool ctrl_c)) {
    static std::map<int, void (*)(int)> earlier;
    if (note == nullptr) {
        for (const auto& [number, handler] : earlier) std::signal(number, handler);
        return;
    }
    signal_listener = note;
    for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGHUP})
        earlier[number] = std::signal(number, on_stop_signal);
    if (earlier[SIGHUP] == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // That is what `nohup` asks for.
    earlier[SIGPIPE] = std::signal(SIGPIPE, SIG_IGN);
}

void end_process(ExitCode code) {
    std::_Exit(static_cast<int>(code));
}

}  // namespace gridpilot
