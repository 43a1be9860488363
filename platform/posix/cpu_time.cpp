#include "platform/cpu_time.hpp"

#include <ctime>

namespace gridpilot {

double cpu_seconds_used() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace gridpilot
