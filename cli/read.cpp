#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_read(Command& /*parent*/) {}

}  // namespace gridpilot::cli
