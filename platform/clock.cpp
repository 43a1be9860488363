#include "platform/clock.hpp"

#include <thread>

namespace gridpilot {
namespace {

class SteadyClock final : public Clock {
public:
    [[nodiscard]] Time now() const override { return std::chrono::steady_clock::now(); }
    void sleep_for(Duration length) override { std::this_thread::sleep_for(length); }
};

}  // namespace

Clock& steady_clock() {
    static SteadyClock clock;
    return clock;
}

}  // namespace gridpilot
