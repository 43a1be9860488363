#pragma once

#include "tests/support/process.hpp"

namespace gridpilot::testing {

/// A command for `Process` that runs a script in a folder, with the built program as "$0".
inline std::vector<std::string> in_shell(const std::filesystem::path& folder, const std::string& script) {
    return {"bash", "-c", "cd \"$1\" || exit\n" + script, program_path(), folder};
}

// Starts of such a script, which leave a pipe on descriptor 4.
inline constexpr const char* broken_pipe_on_4 = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe; ";
inline constexpr const char* full_pipe_on_4 =
    "mkfifo pipe; exec 4<>pipe; dd if=/dev/zero of=pipe oflag=nonblock 2>/dev/null; rm pipe; ";

}  // namespace gridpilot::testing
