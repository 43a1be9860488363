#pragma once

#include <string>
#include <vector>

namespace gridpilot::cli {

/// What a command accepts, as plain data. The manual page and the completions are written from it.
struct Outline {
    struct Flag {
        std::vector<std::string> names;  ///< With their dashes.
        std::string value;               ///< "DIR", "best|chains"; empty for a switch.
        std::string help;
    };

    struct Positional {
        std::string name;
        std::string help;
        bool required = false;
        bool repeats = false;
    };

    std::string name;
    std::string path;  ///< All that is typed to reach it: "gridpilot simulate snake".
    std::string summary;
    std::string examples;  ///< As in --help.
    std::vector<Flag> flags;
    std::vector<Positional> positionals;
    std::vector<Outline> commands;
};

}  // namespace gridpilot::cli
