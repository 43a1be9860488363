#include "hints/watch/watcher.hpp"

#include "platform/interrupt.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

/// Between looks at where the window is, while its picture stands still.
constexpr Duration idle_interval = 50ms;
/// A picture that never rests is read no more often than a screen shows it.
constexpr Duration shortest_interval = 8ms;
/// By then a game has painted all that a click changes, or has shown that the picture is not half done.
constexpr Duration time_to_paint = 250ms;
constexpr Duration longest_search_interval = 4s;

}  // namespace

void Watcher::run(Time deadline) {
    narrow_frames();
    for (bool changed = true; with_.clock.now() < deadline;) {
        InterruptWatch::check();
        const Time began = with_.clock.now();
        is_unsearched_ = is_unsearched_ || changed;
        if (changed || is_waiting_ || is_search_due()) look();
        with_.window.follow();
        if (changed) with_.clock.sleep_for(began + shortest_interval - with_.clock.now());
        changed = with_.source.wait_for_user(idle_interval);
    }
}

void Watcher::narrow_frames() {
    const Detection& board = with_.follower.detection();
    const int margin = static_cast<int>(3 * board.geometry.pitch().x);
    with_.source.watch_only(
        board.geometry.bounds().grown(margin).joined(counter_box(board).value_or(Rect{})));
}

bool Watcher::read() {
    const std::optional<Frame> frame = with_.window.grab();
    if (!frame) return false;
    frame_ = *frame;
    const std::optional<Mouse> mouse = with_.desktop.mouse();
    const bool pressing = mouse && mouse->button_down;
    const auto pointer = mouse ? std::optional(mouse->pixel - frame_.client.origin()) : std::nullopt;
    if (with_.follower.read(frame_, pointer) || pressing) last_change_ = frame_.time;
    return true;
}

void Watcher::look() {
    is_waiting_ = read();
    if (!is_waiting_) return;
    const bool still = frame_.time - last_change_ >= time_to_paint;
    if (still && with_.follower.wants_search()) search();
    is_waiting_ = !still;
    if (with_.follower.is_lost()) return clear_marks();
    if (std::exchange(search_interval_, {}) > Duration::zero()) narrow_frames();
    const Reading& reading = with_.follower.seen().reading;
    if (still || (reading.misses.empty() && with_.coach.is_finished(reading.board, advised_))) advise(still);
}

bool Watcher::is_search_due() const {
    return search_interval_ > Duration::zero() && is_unsearched_ && with_.clock.now() >= next_search_;
}

// A board that is lost may come back anywhere, so frames stay whole, and searches get rarer.
void Watcher::search() {
    if (search_interval_ > Duration::zero() && !is_search_due()) return;
    is_unsearched_ = false;
    with_.source.watch_only(std::nullopt);
    if (read() && with_.follower.search(frame_)) {
        are_marks_stale_ = true;
        read();
    }
    search_interval_ = std::clamp(2 * search_interval_, time_to_paint, longest_search_interval);
    next_search_ = with_.clock.now() + search_interval_;
}

void Watcher::clear_marks() {
    if (!std::exchange(are_marks_stale_, true)) with_.window.set_marks({}, {});
}

void Watcher::advise(bool still) {
    const Observation& seen = with_.follower.seen();
    const Detection& detection = with_.follower.detection();
    const Board& board = seen.reading.board;
    std::optional<Advice> advice;
    try {
        advice = with_.coach.advise(seen, still);
    } catch (const Error& error) {
        if (error.code() != ExitCode::no_board) throw;
        advice =
            Advice{{.caption = error.what()}, {{"error", error.what()}}, error.what() + std::string("\n")};
    }
    if (advice) marks_ = advice->marks;
    if ((advice || are_marks_stale_) && with_.window.has_overlay()) {
        with_.window.set_marks(painter_.paint({frame_.pixels, detection.geometry}, board, marks_),
                               detection.geometry);
        with_.window.follow();
    }
    are_marks_stale_ = false;
    if (board != advised_) {
        with_.log.saw({frame_, detection, with_.follower.reading()});
        if (const std::optional<Point> cell = with_.follower.pointed_cell()) with_.log.pointed_at(*cell);
    }
    advised_ = board;
    if (advice) with_.report(board, *advice);
}

}  // namespace gridpilot
