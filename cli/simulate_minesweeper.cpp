#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_simulate_minesweeper(Command& /*parent*/) {}

}  // namespace gridpilot::cli
