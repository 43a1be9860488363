#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_play(Command& /*parent*/) {}

}  // namespace gridpilot::cli
