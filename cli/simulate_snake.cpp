#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_simulate_snake(Command& /*parent*/) {}

}  // namespace gridpilot::cli
