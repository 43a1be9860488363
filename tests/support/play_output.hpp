#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace gridpilot::testing {

/// What `gridpilot play --json` printed.
struct PlayOutput {
    explicit PlayOutput(const std::string& out) {
        std::istringstream lines(out);
        for (std::string line; std::getline(lines, line);) {
            const auto value = nlohmann::json::parse(line);
            if (value.contains("summary")) {
                summary = value["summary"];
            } else {
                games.push_back(value);
            }
        }
    }

    std::vector<nlohmann::json> games;
    nlohmann::json summary;  ///< Null if there was none.
};

}  // namespace gridpilot::testing
