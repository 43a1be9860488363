#include "games/snake/feed.hpp"

#include "games/snake/vision/field.hpp"

namespace gridpilot::snake {
namespace {

constexpr std::chrono::milliseconds time_between_searches{60};

bool nearly_same_place(const Geometry& a, const Geometry& b) {
    const int slack = 1 + static_cast<int>(a.pitch().x / 10);
    return a.cells() == b.cells() && a.bounds().grown(slack).overlap(b.bounds()) == b.bounds() &&
           b.bounds().grown(slack).overlap(a.bounds()) == a.bounds();
}

}  // namespace

void SnakeFeed::relocate() {
    if (!may_relocate_ || tracker().watch_window()) return;
    const Seen& seen = tracker().seen();
    const Geometry& geometry = seen.detection.geometry;
    const bool idle = seen.detection.idle;
    if (!idle && last_search_ && seen.frame.time - *last_search_ < time_between_searches) return;
    last_search_ = seen.frame.time;
    const bool is_unread = 2 * count_cells(seen.board, Cell::unknown) > seen.board.size().area();
    const bool in_play = !idle && !is_unread && board_is_there(seen.frame, geometry);
    const std::vector<Detection> found = tracker().search({.hints = tracker().hints(), .lenient = !in_play});
    if (found.empty()) return;
    // A board that was fading in has passed for a tinted one.
    const bool was_fading = is_unread && found[0].lighting != seen.detection.lighting;
    if (nearly_same_place(geometry, found[0].geometry) && found[0].idle == idle && !was_fading) return;
    // Part of a board, as an overlay leaves it, is not a new board.
    const Rect old = geometry.bounds();
    const Rect bounds = found[0].geometry.bounds();
    const bool is_part = old.grown(2).overlap(bounds) == bounds && bounds.grown(2).overlap(old) != old;
    if (in_play && is_part && count_cells(seen.board, Cell::unknown) > 0) return;
    tracker().move_to(found[0]);
    session().log().saw(seen);
}

bool board_is_there(const Frame& frame, const Geometry& geometry) {
    return outline_shows(frame.pixels, geometry.bounds());
}

Board board_for_play(const Reading& reading) {
    Board board = reading.board;
    for (const Miss& miss : reading.misses) {
        if (miss.distance <= 1 && (miss.nearest == Cell::body || miss.nearest == Cell::head))
            board[miss.cell] = Cell::body;
    }
    return board;
}

}  // namespace gridpilot::snake
