#include "hints/watch/watcher.hpp"

#include <spdlog/spdlog.h>

#include "platform/interrupt.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

/// Between looks at where the window is, while its picture stands still.
constexpr Duration idle_interval = 125ms;
constexpr Duration waiting_interval = 15ms;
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
        if (changed) with_.clock.sleep_for(began + shortest_interval - with_.clock.now());
        with_.window.follow();
        changed = with_.source.wait_for_user(is_waiting_ ? waiting_interval : idle_interval);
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
    pressing_ = mouse && mouse->button_down;
    const auto pointer = mouse ? std::optional(mouse->pixel - frame_.client.origin()) : std::nullopt;
    if (with_.follower.read(frame_, pointer) || pressing_) last_change_ = frame_.time;
    return true;
}

void Watcher::look() {
    is_waiting_ = read();
    if (!is_waiting_) return;
    const bool still = frame_.time - last_change_ >= time_to_paint;
    if (still && with_.follower.wants_search()) search();
    is_waiting_ = !still;
    if (with_.follower.is_lost()) return note_lost_board(still);
    if (std::exchange(search_interval_, {}) > Duration::zero()) narrow_frames();
    is_known_lost_ = false;
    const Board& board = with_.follower.seen().reading.board;
    if (!still && count_cells(board, Cell::unknown) > count_cells(recorded_, Cell::unknown)) return;
    // Marks can be taken back, but a recording cannot.
    const Coach::Change change = still ? Coach::Change::finished : with_.coach.judge(board, recorded_);
    if (change == Coach::Change::finished || (change == Coach::Change::doubtful && !pressing_)) advise(still);
    const Board& reading = with_.follower.reading();
    const bool is_read = count_cells(reading, Cell::unknown) <= count_cells(recorded_, Cell::unknown);
    if (change == Coach::Change::finished && (still || is_read) && std::exchange(recorded_, board) != board)
        record(reading);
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

void Watcher::note_lost_board(bool still) {
    if (!std::exchange(are_marks_stale_, true)) with_.window.set_marks({}, {});
    if (!still || std::exchange(is_known_lost_, true)) return;
    spdlog::info("The board is hidden or unread; the hints go on once it shows.");
    // A message may stay on the last board until the next game, and a review needs that board.
    const Board board = with_.follower.clear_part();
    if (with_.coach.shows_end(board) && !with_.coach.shows_end(recorded_)) record(board);
}

void Watcher::record(const Board& board) {
    with_.log.saw({frame_, with_.follower.detection(), board});
    if (const std::optional<Point> cell = with_.follower.pointed_cell()) with_.log.pointed_at(*cell);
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
    if (advice && std::exchange(reported_, advice->json) != advice->json) with_.report(board, *advice);
}

}  // namespace gridpilot
