#pragma once

#include "play/board_tracker.hpp"

namespace gridpilot {

/// The live feed of a game that cannot wait: each frame in which a cell has changed or may have moved, or
/// else the first one after the batch's deadline.
class ChangeFeed : public BoardFeed {
public:
    ChangeFeed(Session& session, BoardTracker& tracker) : session_(session), tracker_(tracker) {}

    const Seen* next(const Batch& batch) override {
        // The user's stop is noticed within this.
        constexpr Duration longest_wait = std::chrono::milliseconds(20);
        for (;;) {
            const Time now = session_.now();
            const bool repainted = now >= batch.deadline ||
                                   session_.wait_for_change(std::min(batch.deadline - now, longest_wait));
            const Seen& seen = tracker_.update();
            const bool changed = seen.board != seen.before || (repainted && wants_every_picture(seen));
            if (!changed && seen.frame.time < batch.deadline) continue;
            session_.log().saw(seen);
            return &seen;
        }
    }

protected:
    /// A start screen has no cells that could change.
    [[nodiscard]] virtual bool wants_every_picture(const Seen& seen) const { return seen.detection.idle; }

    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] BoardTracker& tracker() const { return tracker_; }

private:
    Session& session_;
    BoardTracker& tracker_;
};

}  // namespace gridpilot
