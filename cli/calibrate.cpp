#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_calibrate(Command& /*parent*/) {}

}  // namespace gridpilot::cli
