#pragma once

#include "cli/observation.hpp"

namespace gridpilot::cli {

/// The flags of `hint`.
struct HintFlags {
    ObservationFlags observation;
    std::optional<std::string> strategy;
    Json game_flags = Json::object();

    bool watch = false;
    // These need it.
    bool no_overlay = false;
    std::optional<std::string> record;
    std::optional<double> timeout;
    std::optional<double> wait;
};

/// `hint --watch`.
ExitCode run_watch(const HintFlags& flags);

}  // namespace gridpilot::cli
