#include "games/minesweeper/restarter.hpp"

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/unread_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::chrono::milliseconds restart_poll_interval{10};
constexpr std::chrono::milliseconds response_time{2000};
constexpr std::chrono::milliseconds opened_board_settle{150};
constexpr std::chrono::milliseconds moved_board_settle{200};
constexpr int most_dialogs = 6;
constexpr int most_restarts = 4;
constexpr int most_unseen_rounds = 7;

/// An overlay may hide much of a finished board, but another page would leave none of it.
bool still_shows(const Board& board) {
    return 4 * count_cells(board, Cell::unknown) <= 3 * board.size().area();
}

}  // namespace

Restarter::Restarter(const Stage& stage, Eyes& eyes, const Controls& controls)
    : stage_(stage), eyes_(&eyes), controls_(controls), recovery_(stage) {}

template <typename Condition>
bool Restarter::wait_until(Duration limit, Condition&& holds) {
    for (const Time end = stage_.clock.now() + limit;; stage_.source.wait_for_change(restart_poll_interval)) {
        stage_.sink.check_user();
        while (!eyes_->glance()) recovery_.wait_out(Delivery::hidden);
        if (holds()) return true;
        if (stage_.clock.now() >= end) return false;
    }
}

bool Restarter::deliver(const Steps& steps) {
    const Delivery delivery = stage_.run(steps, eyes_->detection().geometry, eyes_->frame().client);
    if (delivery == Delivery::sent) {
        recovery_.reset();
    } else {
        recovery_.wait_out(delivery);
    }
    return delivery == Delivery::sent;
}

void Restarter::close_dialogs(Duration lateness) {
    if (controls_.dialog.empty()) return;
    const auto is_open = [this] { return stage_.window.has_dialog(); };
    for (int closed = 0; closed < most_dialogs && wait_until(lateness, is_open);) {
        if (!deliver(controls_.dialog)) continue;
        wait_until(response_time / 2, [&] { return !is_open(); });
        ++closed;
    }
}

void Restarter::replace(const Board& finished) {
    const auto is_new = [&] { return shows_new_board(finished); };
    const auto has_dialog = [this] { return !controls_.dialog.empty() && stage_.window.has_dialog(); };
    for (int restarts = 0, unseen_rounds = 0;;) {
        close_dialogs({});
        if (wait_until({}, is_new)) return;
        if (restarts == most_restarts) throw stage_.window.explain(Fault::no_effect);
        if (!still_shows(eyes_->board())) {
            if (++unseen_rounds > most_unseen_rounds) throw vanished_board_error();
        } else if (controls_.restart.empty()) {
            throw Error(ExitCode::no_board, "The game is over, and the profile `" +
                                                printable(eyes_->detection().profile->name) +
                                                "` has no restart steps; start a new game yourself.");
        } else if (deliver(controls_.restart)) {
            ++restarts;
        } else {
            continue;
        }
        wait_until(response_time, [&] { return is_new() || has_dialog(); });
    }
}

bool Restarter::shows_new_board(const Board& finished) {
    if (!eyes_->sees_all() && eyes_->still_for() > moved_board_settle) {
        eyes_->find_again(true);
        stage_.pause(moved_board_settle);
    }
    const Board& board = eyes_->board();
    if (count_open(board) + count_cells(board, Cell::covered) < board.size().area()) return false;
    if (count_open(board) == 0) return true;
    // A game that starts with an opening has to be told from one that is half repainted.
    const bool is_other = board.size() != finished.size() || takes_back(board, finished);
    return is_other && eyes_->still_for() >= opened_board_settle;
}

void Restarter::start() {
    if (controls_.start.empty()) return;
    while (wait_until({}, [this] { return eyes_->sees_all(); }) && !deliver(controls_.start)) {
    }
}

}  // namespace gridpilot::minesweeper
