#include "cli/replay_animation.hpp"

#include "cli/frame_reviews.hpp"
#include "hints/annotate.hpp"
#include "play/game_module.hpp"
#include "recording/frame_report.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::cli {

using namespace std::chrono_literals;

Marks ReplayAnimation::hint_for(const Observation& seen) {
    const GameModule& game = module_of(seen.game);
    game_flags_["explain"] = true;
    if (!coach_) coach_ = game.make_coach(game.strategies.front(), game_flags_);
    try {
        if (const std::optional<Advice> advice = coach_->advise(seen, true)) hint_ = advice->marks;
    } catch (const Error& error) {
        if (error.code() != ExitCode::no_board) throw;
        hint_ = {.caption = error.what()};
    }
    return hint_;
}

void ReplayAnimation::add(const recording::ReplayedFrame& frame) {
    constexpr auto time_to_read = 2500ms;
    constexpr auto time_for_move = 100ms;
    constexpr int margin = 4;  // Pixels.
    if (!frame.source.detection || frame.source.detection->idle) return;
    const Observation seen = observe_frame(frame);
    const bool has_hints = module_of(seen.game).make_coach != nullptr;
    const Marks marks =
        has_hints ? hint_for(seen) : Marks{.route = frame.notes.value("route", std::vector<Point>{})};
    const recording::Crop whole = recording::shareable_picture(frame);
    const Geometry& geometry = whole.detection.geometry;
    const Rect area = part_within(whole.pixels, geometry.bounds().grown(margin));
    if (area.empty()) return;
    const BoardPicture picture{crop(whole.pixels, area), geometry.shifted({-1.0 * area.x, -1.0 * area.y})};
    animation_.add(annotate(picture, seen.reading.board, marks), has_hints ? time_to_read : time_for_move);
}

}  // namespace gridpilot::cli
