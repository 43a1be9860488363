#pragma once

#include "play/json_fields.hpp"

namespace gridpilot::minesweeper {

/// The cells to click next, in the order in which they are clicked.
struct Plan {
    std::vector<Point> unflag;
    std::vector<Point> flag;
    std::vector<Point> chord;  ///< Numbers whose covered neighbours all open at one click.
    std::vector<Point> open;
    bool guess = false;
    // These two are not logged.
    bool may_end = false;    ///< The game may then end in a way that cannot be read.
    bool tests_end = false;  ///< The game may be over already, and then ignores it.
};

void to_json(Json& json, const Plan& plan);
Plan plan_from(const JsonFields& fields);

/// "flag [1, 2]; open [3, 4] and [5, 6]".
std::string describe(const Plan& plan);

}  // namespace gridpilot::minesweeper
