#include <cstdlib>
#include <iostream>

#include "board/error.hpp"
#include "platform/files.hpp"

namespace gridpilot {

std::filesystem::path config_dir() {
    // The XDG specification says to ignore a relative path.
    const char* config = std::getenv("XDG_CONFIG_HOME");
    if (config != nullptr && *config == '/') return std::filesystem::path(config) / "gridpilot";
    const char* home = std::getenv("HOME");
    if (home != nullptr && *home != '\0') return std::filesystem::path(home) / ".config" / "gridpilot";
    throw Error(ExitCode::bad_input,
                "There is no folder for your own profiles; set XDG_CONFIG_HOME or HOME.");
}

std::istream& binary_standard_input() {
    return std::cin;
}

}  // namespace gridpilot
