#include "platform/console.hpp"

#include <unistd.h>

namespace gridpilot {

std::vector<std::string> start_console(int argc, char** argv) {
    if (argc < 1) return {};
    return {argv + 1, argv + argc};
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

}  // namespace gridpilot
