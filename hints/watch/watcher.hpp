#pragma once

#include <functional>

#include "hints/coach.hpp"
#include "hints/watch/board_follower.hpp"
#include "hints/watch/marked_window.hpp"
#include "play/play_log.hpp"

namespace gridpilot {

/// What a watch works with. All of it outlives the watcher. There is no way to send input.
struct WatchContext {
    Desktop& desktop;
    FrameSource& source;
    MarkedWindow& window;
    BoardFollower& follower;
    Coach& coach;
    Clock& clock;
    PlayLog& log;
    /// Told of each new piece of advice, once its marks are up.
    std::function<void(const Board&, const Advice&)> report;
};

/// Follows the user's own play, and keeps the advice for the board on the screen.
class Watcher {
public:
    explicit Watcher(WatchContext context) : with_(std::move(context)) {}

    /// Until the deadline. Ctrl+C and a closed window arrive as errors.
    void run(Time deadline);

private:
    void look();
    bool read();
    void search();
    void advise(bool still);
    void note_lost_board(bool still);
    void record(const Board& board);
    void narrow_frames();
    [[nodiscard]] bool is_search_due() const;

    WatchContext with_;
    OverlayPainter painter_;
    Frame frame_;
    bool pressing_ = false;
    Time last_change_;        ///< Of the reading, or the last time that a button was seen down.
    bool is_waiting_ = true;  ///< Something is still to be done about the last frame, once it has stood.
    Board recorded_;          ///< The last board that was sure to be no passing state.
    Marks marks_;
    Json reported_;
    bool are_marks_stale_ = true;
    bool is_known_lost_ = false;
    Time next_search_;
    Duration search_interval_{};  ///< Zero unless the board has been lost since the last search.
    bool is_unsearched_ = true;   ///< The picture has changed since then.
};

}  // namespace gridpilot
