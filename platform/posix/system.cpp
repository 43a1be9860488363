// What console.hpp, clock.hpp and files.hpp leave to the operating system.
#include <unistd.h>

#include <ctime>

#include "board/error.hpp"
#include "platform/clock.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace gridpilot {

std::vector<std::string> start_console(int argc, char** argv) {
    if (argc < 1) return {};
    return {argv + 1, argv + argc};
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

double cpu_seconds_used() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::filesystem::path config_dir() {
    // The XDG specification says to ignore a relative path.
    const std::filesystem::path config = environment_variable("XDG_CONFIG_HOME");
    if (config.is_absolute()) return config / "gridpilot";
    const std::filesystem::path home = environment_variable("HOME");
    if (!home.empty()) return home / ".config" / "gridpilot";
    throw Error(ExitCode::bad_input,
                "There is no folder for your own profiles; set XDG_CONFIG_HOME or HOME.");
}

}  // namespace gridpilot
