#pragma once

#include <memory>

#include "tests/support/process.hpp"

namespace gridpilot::testing {

/// The private session of desktop.sh. This program's own bus, PipeWire and X connections go to it from then
/// on.
class WaylandSession {
public:
    explicit WaylandSession(const std::string& kind, const Environment& options = {});

    [[nodiscard]] const Environment& environment() const { return environment_; }
    [[nodiscard]] std::unique_ptr<Process> start_gridpilot(std::vector<std::string> arguments) const;

    /// A new socket, which the caller owns.
    [[nodiscard]] int connect_to_pipewire() const;

private:
    ScratchDir run_;
    Process launcher_;
    Environment environment_{{"DISPLAY", ""}};
};

}  // namespace gridpilot::testing
