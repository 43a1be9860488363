#include "cli/commands.hpp"

namespace gridpilot::cli {

void add_profiles(Command& /*parent*/) {}

}  // namespace gridpilot::cli
