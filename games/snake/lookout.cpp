#include "games/snake/lookout.hpp"

#include <algorithm>
#include <utility>

#include "games/snake/vision/detector.hpp"
#include "games/snake/vision/field.hpp"
#include "games/snake/vision/idle_screen.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

/// The user's stop is noticed within this.
constexpr Duration longest_wait_for_frame = 20ms;
constexpr Duration time_between_searches = 60ms;

bool is_idle_board(const Geometry& geometry) {
    return geometry.cells().area() == 1;
}

bool nearly_same_place(const Geometry& a, const Geometry& b) {
    const int slack = 1 + static_cast<int>(a.pitch().x / 10);
    return a.cells() == b.cells() && a.bounds().grown(slack).overlap(b.bounds()) == b.bounds() &&
           b.bounds().grown(slack).overlap(a.bounds()) == a.bounds();
}

/// For play, a cell that is either head or body is snake enough.
Board board_of(const Reading& reading) {
    Board board = reading.board;
    for (const Miss& miss : reading.misses) {
        if (miss.distance <= 1 && (miss.nearest == Cell::body || miss.nearest == Cell::head))
            board[miss.cell] = Cell::body;
    }
    return board;
}

}  // namespace

Lookout::Lookout(const Stage& stage, const Detection& detection, const SearchHints& hints)
    : stage_(stage), hints_(hints), reader_(detection), recovery_(stage) {}

void Lookout::look(Time deadline) {
    // An idle screen has no cells that could change, so each new picture counts.
    const bool idle = is_idle_board(detection().geometry);
    for (;;) {
        bool repainted = true;
        if (!stage_.recorded) {
            stage_.sink.check_user();
            const Time now = stage_.clock.now();
            if (now < deadline)
                repainted = stage_.source.wait_for_change(std::min(deadline - now, longest_wait_for_frame));
        }
        if (auto recorded = stage_.log.next_detection()) reader_ = BoardReader(std::move(*recorded));
        std::optional<Frame> frame = stage_.source.grab();
        if (!frame) {
            recovery_.wait_out(Delivery::hidden);
            continue;
        }
        recovery_.reset();
        Board board = stage_.log.masked_reading().value_or(board_of(reader_.read(frame->pixels)));
        if (board == board_ && frame->time < deadline && !stage_.recorded && !(idle && repainted)) continue;

        frame_ = std::move(*frame);
        before_ = std::exchange(board_, std::move(board));
        stage_.log.saw(frame_, board_);
        return;
    }
}

void Lookout::find_again() {
    if (stage_.recorded) return take_recorded_search();
    // The last frame is fresh only where the board was.
    if (std::exchange(narrowed_, false)) return stage_.source.watch_only(std::nullopt);
    const bool idle = is_idle_board(detection().geometry);
    if (!idle && last_search_ && time() - *last_search_ < time_between_searches) return;
    last_search_ = time();

    const std::span profile(detection().profile, 1);
    std::vector<Detection> found = find_snake_boards(frame_.pixels, profile, hints_);
    if (found.empty() && (idle || !board_is_there())) {
        if (auto waiting = find_idle_board(frame_.pixels, profile, hints_))
            found.push_back(std::move(*waiting));
    }
    if (found.empty() || nearly_same_place(detection().geometry, found[0].geometry)) return;
    // Part of a board, as an overlay leaves it, is not a new board.
    const Rect old = detection().geometry.bounds();
    const Rect bounds = found[0].geometry.bounds();
    const bool is_part = old.grown(2).overlap(bounds) == bounds && bounds.grown(2).overlap(old) != old;
    if (!idle && is_part && board_is_there() && count_cells(board_, Cell::unknown) > 0) return;

    reader_ = BoardReader(found[0]);
    stage_.log.board_found(detection());
    board_ = board_of(reader_.read(frame_.pixels));
    before_ = {};
    stage_.log.saw(frame_, board_);
}

void Lookout::take_recorded_search() {
    if (!stage_.log.next_detection()) return;
    look_now();
    before_ = {};
}

void Lookout::watch_closely() {
    constexpr int room_for_outline = 6;
    if (!std::exchange(narrowed_, true))
        stage_.source.watch_only(detection().geometry.bounds().grown(room_for_outline));
}

bool Lookout::board_is_there() const {
    return outline_shows(frame_.pixels, detection().geometry.bounds());
}

}  // namespace gridpilot
