#include "platform/console.hpp"

namespace gridpilot {

std::vector<std::string> start_console(int argc, char** argv) {
    if (argc < 1) return {};
    return {argv + 1, argv + argc};
}

}  // namespace gridpilot
