#include "games/minesweeper/stable_board_feed.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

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

StableBoardFeed::StableBoardFeed(const Stage& stage, Eyes& eyes, Clicker& clicker,
                                 const MinesweeperRules& rules)
    : stage_(stage), eyes_(&eyes), clicker_(&clicker), recovery_(stage), settle_(rules.settle) {}

bool StableBoardFeed::next_still_frame(const Batch& batch, bool may_end) {
    if (stage_.recorded) return next_recorded_frame(batch);
    for (Wait wait{batch, stage_.clock.now()};; stage_.source.wait_for_change(poll_interval)) {
        stage_.sink.check_user();
        if (!eyes_->glance()) {
            recovery_.wait_out(Delivery::hidden);
            wait.began = stage_.clock.now();
            continue;
        }
        recovery_.reset();
        const Board& board = eyes_->board();
        if (shows_mines(board) && mostly_read(board) && eyes_->still_for() >= std::max(end_settle, settle_)) {
            if (eyes_->sees_all() || eyes_->still_for() >= odd_board_settle) return true;
        } else if (eyes_->sees_all()) {
            wait.unread_since.reset();
            if (shows_mines(board) || !is_settled(wait)) continue;
            eyes_->work_out_unread({});
            return true;
        } else {
            if (end_hides_board(wait, may_end)) return false;
            chase_board(wait);
        }
    }
}

bool StableBoardFeed::next_recorded_frame(const Batch& batch) {
    for (;;) {
        if (!eyes_->glance()) continue;
        eyes_->work_out_unread(batch.expected);
        if (eyes_->sees_all() || (shows_mines(eyes_->board()) && mostly_read(eyes_->board()))) return true;
        stage_.log.saw(eyes_->frame(), eyes_->board());
    }
}

Duration StableBoardFeed::still_for(const Wait& wait) const {
    return std::min(eyes_->still_for(), eyes_->last_change() + eyes_->still_for() - wait.began);
}

bool StableBoardFeed::is_settled(Wait& wait) {
    if (const Duration needed = time_to_believe(wait.batch); needed > Duration::zero()) {
        park_once(wait);
        if (still_for(wait) < needed) return false;
        for (const Point cell : unfinished_zeros(eyes_->board())) real_zeros_.insert(cell);
    }
    return eyes_->still_for() >= settle_ && is_confirmed(wait);
}

// Most boards show by themselves that they are whole, which is what spares the fast games any waiting.
Duration StableBoardFeed::time_to_believe(const Batch& batch) {
    const Board& board = eyes_->board();
    Duration needed = takes_back(board, batch.before) ? odd_board_settle : Duration::zero();
    for (const Point cell : unfinished_zeros(board)) {
        if (real_zeros_.contains(cell)) continue;
        if (!batch.expected.empty() && count_neighbours(board, cell, Cell::covered) > 0)
            return stuck_board_settle;
        needed = odd_board_settle;
    }
    return layouts_.fits(board) ? needed : stuck_board_settle;
}

bool StableBoardFeed::is_confirmed(const Wait& wait) {
    const Batch& batch = wait.batch;
    const auto unchanged = [&](Point cell) { return eyes_->board()[cell] == batch.before[cell]; };
    if (std::ranges::any_of(batch.expected, unchanged)) {
        const bool ignored = eyes_->board() == batch.before;
        // Each repeat waits longer, for a game that hangs on a busy machine.
        const Duration patience = ignored ? lost_batch_after * (ignored_batches_ + 1) : lost_click_after;
        if (still_for(wait) < patience) return false;
        spdlog::debug("{} cells did not answer their clicks",
                      std::ranges::count_if(batch.expected, unchanged));
        if (ignored && ++ignored_batches_ == most_ignored_batches)
            throw stage_.window.explain(Fault::no_effect);
        if (ignored) return true;
    }
    if (!batch.expected.empty()) ignored_batches_ = 0;
    return true;
}

bool StableBoardFeed::end_hides_board(const Wait& wait, bool may_end) const {
    if (!wait.unread_since || wait.batch.expected.empty()) return false;
    const Duration unread_for = stage_.clock.now() - *wait.unread_since;
    if (may_end && wait.batch.whole && unread_for > hidden_end_after) return true;
    return unread_for > search_after && stage_.window.has_dialog();
}

void StableBoardFeed::park_once(Wait& wait) {
    if (wait.parked || still_for(wait) < park_after) return;
    clicker_->park();
    wait.parked = true;
    wait.began = stage_.clock.now();
}

void StableBoardFeed::chase_board(Wait& wait) {
    const Time now = stage_.clock.now();
    if (!wait.unread_since) wait.unread_since = now;
    const Duration unread_for = now - *wait.unread_since;
    const bool present = mostly_read(eyes_->board());
    if (unread_for > (present ? unread_limit : vanished_limit)) {
        if (is_blank(eyes_->frame().pixels)) throw stage_.window.explain(Fault::blank_capture);
        // This is the frame that a bug report needs.
        stage_.log.board_found(eyes_->detection());
        stage_.log.saw(eyes_->frame(), eyes_->board());
        throw present ? unread_cells_error(*eyes_) : vanished_board_error();
    }
    if (present && !eyes_->resized()) park_once(wait);
    if (now - wait.last_search.value_or(*wait.unread_since) > search_after) {
        eyes_->find_again(wait.batch.before.size().area() == 0);
        if (still_for(wait) >= odd_board_settle) eyes_->work_out_unread(wait.batch.expected);
        wait.last_search = stage_.clock.now();
    }
    // Where windows are not composited, one that lies on top shows only as unread cells.
    if (unread_for > raise_after && !std::exchange(wait.raised, true)) stage_.window.bring_forward();
    if (unread_for > warn_after && !present && !std::exchange(wait.warned, true)) {
        stage_.sink.lend_mouse();
        spdlog::warn("The board is out of sight; bring all of it back to go on.");
    }
}

}  // namespace gridpilot::minesweeper
