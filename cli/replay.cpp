#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_replay(Command& /*parent*/) {}

}  // namespace gridpilot::cli
