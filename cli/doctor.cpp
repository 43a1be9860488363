#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_doctor(Command& /*parent*/) {}

}  // namespace gridpilot::cli
