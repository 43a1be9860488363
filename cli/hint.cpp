#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_hint(Command& /*parent*/) {}

}  // namespace gridpilot::cli
