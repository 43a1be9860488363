#pragma once

namespace gridpilot {

/// The processor time that all of this program's threads have used. Windows' `std::clock` is a wall clock.
double cpu_seconds_used();

}  // namespace gridpilot
