#include "games/minesweeper/stable_board_feed.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/unread_cells.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr Duration poll_interval = 4ms;

// How long a board must read the same before...
constexpr Duration end_settle = 30ms;          // ...the mines that it shows end the game.
constexpr Duration park_after = 60ms;          // ...the pointer is blamed: leaving sooner can cancel a click.
constexpr Duration odd_board_settle = 400ms;   // ...it is believed though unlikely.
constexpr Duration stuck_board_settle = 4s;    // ...it is believed though the game more likely hangs.
constexpr Duration lost_click_after = 400ms;   // ...some clicks of a batch count as lost.
constexpr Duration lost_batch_after = 1500ms;  // ...all of them do.
constexpr int most_ignored_batches = 3;

// How long cells must have been unread before...
constexpr Duration search_after = 250ms;  // ...the board is searched for, and again at this interval.
constexpr Duration raise_after = 1s;
constexpr Duration hidden_end_after = 2s;
constexpr Duration warn_after = 3s;
constexpr Duration unread_limit = 6s;
constexpr Duration vanished_limit = 15s;

}  // namespace

StableBoardFeed::StableBoardFeed(Session& session, BoardTracker& tracker)
    : session_(session), tracker_(tracker), settle_(tracker.profile().minesweeper.settle) {}

const Seen* StableBoardFeed::next(const Batch& batch) {
    if (!wait_until_stable(batch)) return nullptr;
    session_.log().saw(tracker_.seen());
    return &tracker_.seen();
}

bool StableBoardFeed::wait_until_stable(const Batch& batch) {
    if (batch.before.size().area() == 0) {  // A new game.
        real_zeros_.clear();
        ignored_batches_ = 0;
    }
    if (!batch.expected.empty()) session_.wait_for_change(poll_interval);
    for (Wait wait{batch, session_.now()};; session_.wait_for_change(poll_interval)) {
        const Board& board = tracker_.update().board;
        wait.began = std::max(wait.began, session_.shown_since());
        if (shows_mines(board) && mostly_read(board) &&
            tracker_.still_for() >= std::max(end_settle, settle_)) {
            if (tracker_.sees_all() || tracker_.still_for() >= odd_board_settle) return true;
        } else if (tracker_.sees_all()) {
            wait.unread_since.reset();
            if (shows_mines(board)) continue;
            if (dialog_interrupts(wait)) return false;
            if (!is_settled(wait)) continue;
            resolve_unread({});
            return true;
        } else {
            if (end_hides_board(wait)) return false;
            recover_board(wait);
        }
    }
}

Duration StableBoardFeed::still_for(const Wait& wait) const {
    return std::min(tracker_.still_for(), tracker_.seen().frame.time - wait.began);
}

bool StableBoardFeed::is_settled(Wait& wait) {
    if (still_for(wait) < park_after && unanswered_cells(wait.batch) > 0) return false;
    if (const Duration needed = time_to_trust(wait.batch); needed > Duration::zero()) {
        park_once(wait);
        if (still_for(wait) < needed) return false;
        for (const Point cell : unfinished_zeros(tracker_.board())) real_zeros_.insert(cell);
    }
    return tracker_.still_for() >= settle_ && is_confirmed(wait);
}

// Most boards show by themselves that they are whole, which is what spares the fast games any waiting.
Duration StableBoardFeed::time_to_trust(const Batch& batch) {
    const Board& board = tracker_.board();
    Duration needed = takes_back(board, batch.before) ? odd_board_settle : Duration::zero();
    for (const Point cell : unfinished_zeros(board)) {
        if (real_zeros_.contains(cell)) continue;
        if (!batch.expected.empty() && count_neighbours(board, cell, Cell::covered) > 0)
            return stuck_board_settle;
        needed = odd_board_settle;
    }
    return layouts_.fits(board) ? needed : stuck_board_settle;
}

std::ptrdiff_t StableBoardFeed::unanswered_cells(const Batch& batch) const {
    return std::ranges::count_if(batch.expected,
                                 [&](Point cell) { return tracker_.board()[cell] == batch.before[cell]; });
}

bool StableBoardFeed::is_confirmed(const Wait& wait) {
    const Batch& batch = wait.batch;
    if (const std::ptrdiff_t unanswered = unanswered_cells(batch); unanswered > 0) {
        const bool ignored = tracker_.board() == batch.before;
        // Each repeat waits longer, for a game that hangs on a busy machine.
        const Duration patience = ignored ? lost_batch_after * (ignored_batches_ + 1) : lost_click_after;
        if (still_for(wait) < patience) return false;
        spdlog::debug("{} cells did not answer their clicks", unanswered);
        if (ignored && ++ignored_batches_ == most_ignored_batches)
            throw session_.window().explain(Fault::no_effect);
        if (ignored) return true;
    }
    if (!batch.expected.empty()) ignored_batches_ = 0;
    return true;
}

bool StableBoardFeed::dialog_interrupts(const Wait& wait) const {
    const Batch& batch = wait.batch;
    return batch.before.size().area() > 0 && batch.expected.empty() && session_.window().has_dialog();
}

bool StableBoardFeed::end_hides_board(const Wait& wait) const {
    if (!wait.unread_since || wait.batch.before.size().area() == 0) return false;
    const Duration unread_for = session_.now() - *wait.unread_since;
    const Board& board = tracker_.board();
    const bool hit =
        std::ranges::any_of(wait.batch.expected, [&](Point cell) { return board[cell] == Cell::mine; });
    if ((wait.batch.may_end || hit || shows_several_mines(board)) && unread_for > hidden_end_after)
        return true;
    const Profile& profile = tracker_.profile();
    const bool may_be_hidden =
        profile.minesweeper.end_card || (!profile.controls.message.empty() && !mostly_read(board));
    const bool may_be_message =
        may_be_hidden && !wait.batch.expected.empty() && tracker_.still_for() > search_after;
    return unread_for > search_after && (may_be_message || session_.window().has_dialog());
}

void StableBoardFeed::park_once(Wait& wait) {
    if (wait.parked || still_for(wait) < park_after) return;
    session_.park_pointer(tracker_.geometry(), [this](Delivery) { return !session_.window().has_dialog(); });
    tracker_.read();  // The session may have grabbed again.
    wait.parked = true;
    wait.began = session_.now();
}

void StableBoardFeed::recover_board(Wait& wait) {
    const Time now = session_.now();
    if (!wait.unread_since) wait.unread_since = now;
    const Duration unread_for = now - *wait.unread_since;
    const bool present = mostly_read(tracker_.board());
    if (unread_for > (present ? unread_limit : vanished_limit)) {
        if (session_.window().has_dialog()) throw session_.window().explain(Fault::out_of_reach);
        if (is_blank(tracker_.seen().frame.pixels)) throw session_.window().explain(Fault::blank_capture);
        // This is the frame that a bug report needs.
        session_.log().saw(tracker_.seen());
        throw present ? unread_cells_error(tracker_) : vanished_board_error();
    }
    if (present && !tracker_.resized()) park_once(wait);
    if (now - wait.last_search.value_or(*wait.unread_since) > search_after) {
        find_again(tracker_, wait.batch.before.size().area() == 0);
        if (still_for(wait) >= odd_board_settle) resolve_unread(wait.batch.expected);
        wait.last_search = session_.now();
    }
    // Where windows are not composited, one that lies on top shows only as unread cells.
    if (unread_for > raise_after && !std::exchange(wait.raised, true)) session_.window().bring_forward();
    if (unread_for > warn_after && !present && !std::exchange(wait.warned, true)) {
        session_.suspend_mouse_stop();
        spdlog::warn("The board is out of sight; bring all of it back to go on.");
    }
}

void StableBoardFeed::resolve_unread(std::span<const Point> clicked) {
    const bool had_none = tracker_.allowed_unread().empty();
    work_out_unread(tracker_, clicked);
    if (!had_none || tracker_.allowed_unread().empty()) return;
    const Point cell = tracker_.allowed_unread().front();
    spdlog::warn("The number at {} is new, and play goes on without it; {}.", to_text(cell),
                 save_unread_cell(tracker_.seen(), cell));
}

bool is_stable_when_recorded(BoardTracker& tracker, const Batch& batch) {
    work_out_unread(tracker, batch.expected);
    return tracker.sees_all() || (shows_mines(tracker.board()) && mostly_read(tracker.board()));
}

}  // namespace gridpilot::minesweeper
