#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_engine(Command& /*parent*/) {}

}  // namespace gridpilot::cli
