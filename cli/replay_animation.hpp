#pragma once

#include "hints/coach.hpp"
#include "platform/animation.hpp"
#include "recording/replay.hpp"

namespace gridpilot::cli {

/// The frames of a replay as an animation: a game that has a coach with its hints, a snake with its route.
class ReplayAnimation {
public:
    explicit ReplayAnimation(Json game_flags) : game_flags_(std::move(game_flags)) {}

    void add(const recording::ReplayedFrame& frame);
    void save(const std::filesystem::path& path) const { animation_.save(path); }

private:
    Marks hint_for(const Observation& seen);

    Json game_flags_;
    std::unique_ptr<Coach> coach_;
    Marks hint_;
    Animation animation_;
};

}  // namespace gridpilot::cli
