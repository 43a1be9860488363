#pragma once

#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {

/// What `scripts/build windows` makes. It may not exist.
inline std::filesystem::path windows_program_path() {
    return source_dir() / "build-windows" / "gridpilot.exe";
}

/// Runs a Windows program in winemine's prefix. Wine takes arguments as UTF-8 only in such a locale.
inline std::unique_ptr<Process> start_beside(const RealMinesweeper& winemine,
                                             const std::filesystem::path& program,
                                             std::vector<std::string> arguments,
                                             const std::string& input = {}) {
    arguments.insert(arguments.begin(), {"wine", program});
    Environment environment = winemine.wine_environment();
    environment["LC_ALL"] = "C.UTF-8";
    return std::make_unique<Process>(arguments, environment, input);
}

}  // namespace gridpilot::testing
