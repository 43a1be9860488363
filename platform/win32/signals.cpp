#include "platform/signals.hpp"

#include <atomic>
#include <cstdlib>

#include "platform/win32/win32.hpp"

namespace gridpilot {
namespace {

std::atomic<void (*)(bool)> signal_listener = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
    signal_listener.load()(event == CTRL_C_EVENT);
    // After any other event Windows ends the program as soon as this returns, perhaps with a key down.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catch_stop_signals(void (*note)(bool ctrl_c)) {
    if (note != nullptr) signal_listener = note;
    SetConsoleCtrlHandler(on_console_event, note != nullptr);
}

void end_process(ExitCode code) {
    win32::restore_code_page();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));  // ExitProcess has the C library flush.
    std::abort();
}

}  // namespace gridpilot
