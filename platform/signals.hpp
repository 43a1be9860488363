#pragma once

#include "board/error.hpp"

// What interrupt.hpp and watchdog.hpp leave to the operating system.
namespace gridpilot {

/// Hands Ctrl+C, requests to terminate and the closing of the terminal to `note`, which may run in a signal
/// handler. A broken pipe then fails the write and does not end the program. Null undoes it.
void catch_stop_signals(void (*note)(bool ctrl_c));

/// With no destructors and no flushing, either of which could block.
[[noreturn]] void end_process(ExitCode code);

}  // namespace gridpilot
