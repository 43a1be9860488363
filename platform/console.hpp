#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace gridpilot {

/// Makes the standard streams carry UTF-8 with "\n" line ends, as they do on Linux, and gives the arguments
/// after the program's name in UTF-8. Call it first.
std::vector<std::string> start_console(int argc, char** argv);

bool is_terminal(std::FILE* stream);

}  // namespace gridpilot
