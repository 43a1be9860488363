#include "platform/cpu_time.hpp"

#include <windows.h>

namespace gridpilot {

double cpu_seconds_used() {
    FILETIME created{}, exited{}, kernel{}, user{};
    if (!GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user)) return 0;
    const auto seconds = [](FILETIME time) {
        constexpr double tick = 100e-9;
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * tick;
    };
    return seconds(kernel) + seconds(user);
}

}  // namespace gridpilot
