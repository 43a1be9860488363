#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace gridpilot {

/// Makes the standard streams carry UTF-8 with "\n" line ends, as they do on Linux, and gives the arguments
/// after the program's name in UTF-8. Call it first.
std::vector<std::string> start_console(int argc, char** argv);

bool is_terminal(std::FILE* stream);

/// Empty if it is not set.
inline std::string_view environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace gridpilot
