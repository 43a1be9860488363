#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace gridpilot {

/// Makes the standard streams carry UTF-8 with "\n" line ends, as they do on Linux, and gives the arguments
/// after the program's name in UTF-8. Call it first: it also keeps a file or a socket from
/// taking the place of a stream that is closed.
std::vector<std::string> start_console(int argc, char** argv);

bool is_terminal(std::FILE* stream);

/// Whether the console was opened for this program alone, as by a double click, and so closes with it.
bool console_is_own();

/// A path or name as one word of a command that can be pasted into this platform's shell. It holds no control
/// characters.
std::string shell_word(std::string_view text);

/// Empty if it is not set.
inline std::string_view environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace gridpilot
