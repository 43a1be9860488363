#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "solver/minesweeper/solver.hpp"
#include "solver/snake/planner.hpp"

namespace gridpilot::cli {

class RequestFields;

/// The `engine` command without its input and output. It keeps the solvers between requests only for their
/// memory: no answer depends on an earlier request.
class Engine {
public:
    /// In bytes: several times what the largest board needs.
    static constexpr std::size_t longest_request = std::size_t{4} << 20;

    /// One line of JSON, without its line feed, for any bytes at all.
    std::string answer(std::string_view request);

private:
    std::optional<minesweeper::Decision> decide(const RequestFields& fields);
    snake::Plan plan(const RequestFields& fields);

    std::optional<minesweeper::Solver> minesweeper_;
    std::array<std::optional<snake::Planner>, snake::all_strategies.size()> planners_;
};

}  // namespace gridpilot::cli
