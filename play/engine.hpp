#pragma once

#include <map>

#include "play/game_module.hpp"

namespace gridpilot {

/// The `engine` command without its input and output. It keeps the solvers between requests only for their
/// memory: no answer depends on an earlier request.
class Engine {
public:
    /// In bytes: several times what the largest board needs.
    static constexpr std::size_t longest_request = std::size_t{4} << 20;

    /// One line of JSON, with its line feed, for any bytes at all.
    std::string answer(std::string_view request);

private:
    Json solve(const JsonFields& request);

    std::map<std::string_view, EngineSolver> solvers_;
};

}  // namespace gridpilot
