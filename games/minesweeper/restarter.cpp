#include "games/minesweeper/restarter.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/policy.hpp"
#include "games/minesweeper/stable_board_feed.hpp"
#include "games/minesweeper/unread_cells.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::chrono::milliseconds response_time{2000};
constexpr std::chrono::milliseconds opened_board_settle{150};
constexpr std::chrono::milliseconds moved_board_settle{200};
constexpr std::chrono::milliseconds time_to_close_message{1000};
constexpr std::chrono::milliseconds unseen_dialog_closes{400};
constexpr int most_restarts = 4;
constexpr int most_unseen_rounds = 7;

/// An overlay may hide much of a finished board, but another page would leave none of it.
bool still_shows(const Board& board) {
    return 4 * count_cells(board, Cell::unknown) <= 3 * board.size().area();
}

}  // namespace

bool Restarter::open_game() {
    if (!finished_) examine_first_game();
    if (finished_ && options_.dry_run) {
        spdlog::info("The game is over; a real run would restart it.");
        return false;
    }
    if (finished_) {
        replace_finished();
        session_.pause(mines_laid_ + tracker_.profile().minesweeper.game_interval - session_.now());
        // A dialog can come so late that the new board is there first.
        close_dialogs();
        find_again(tracker_, true);
    }
    if (!options_.dry_run && count_open(tracker_.board()) == 0) start();
    return true;
}

void Restarter::examine_first_game() {
    find_again(tracker_, false);
    if (!options_.dry_run) close_dialogs();
    const auto is_uncovered = [this] {
        const Board& board = tracker_.read().board;
        return count_cells(board, Cell::unknown) < board.width();
    };
    if (tracker_.profile().minesweeper.end_card && !session_.wait_until(time_to_close_message, is_uncovered))
        return note_finished();
    StableBoardFeed(session_, tracker_).wait_until_stable({});
    Policy policy(tracker_.profile(), options_);
    const Choice choice = policy.decide(tracker_.seen());
    // With no count, cells that mines have walled in may be most of a game.
    if (choice.outcome || (choice.plan.tests_end && (policy.mines() || choice.plan.open.empty())))
        note_finished();
    mines_laid_ = session_.now();
}

bool Restarter::close_message() {
    const auto shows_board = [this] { return mostly_read(tracker_.read().board); };
    if (controls().message.empty() || shows_board() || session_.window().has_dialog() ||
        session_.window().title() != title_)
        return false;
    session_.run(controls().message, tracker_.geometry(), Session::never);
    return session_.wait_until(time_to_close_message, shows_board);
}

void Restarter::close_dialogs(Duration lateness) {
    if (!controls().message.empty()) {
        session_.wait_until(std::exchange(lateness, {}), [this] {
            return !mostly_read(tracker_.read().board) || session_.window().has_dialog();
        });
        close_message();
    }
    session_.close_dialogs(controls(), tracker_.geometry(), lateness);
}

void Restarter::replace_finished() {
    const auto has_dialog = [this] { return session_.window().has_dialog(); };
    for (int restarts = 0, unseen_rounds = 0;;) {
        close_dialogs();
        session_.grab();
        if (shows_new_board()) return;
        if (has_dialog()) {
            session_.wait_out_dialogs(controls(), tracker_.geometry());
            continue;
        }
        if (restarts == most_restarts) throw session_.window().explain(Fault::no_effect);
        const bool is_under_card =
            tracker_.profile().minesweeper.end_card && session_.window().title() == title_;
        if (!still_shows(tracker_.board()) && !is_under_card) {
            if (++unseen_rounds > most_unseen_rounds) throw vanished_board_error();
        } else if (controls().restart.empty()) {
            throw Error(ExitCode::no_board,
                        "The game is over, and the profile `" + printable(tracker_.profile().name) +
                            "` has no restart steps; start a new game yourself, or add --learn.");
        } else if (run_restart(restarts > 0)) {
            ++restarts;
        } else {
            continue;
        }
        session_.wait_until(response_time, [&] { return shows_new_board() || has_dialog(); });
    }
}

bool Restarter::run_restart(bool is_repeat) {
    Steps steps = controls().restart;
    // An unseen dialog may have taken the last one. Escape is the one answer that commits to nothing.
    if (is_repeat && !controls().dialog.empty() && session_.window().tells_only_pixels())
        steps.insert(steps.begin(), {Key{"Escape"}, WaitStep{unseen_dialog_closes}});
    const auto reads_button = [](const Step& step) {
        return std::holds_alternative<ClickStep>(step) && std::get<ClickStep>(step).label;
    };
    if (std::ranges::any_of(controls().restart, reads_button) && tracker_.watch_window()) tracker_.update();
    return session_.run(steps, tracker_.geometry(), Session::never);
}

bool Restarter::shows_new_board() {
    const Board& board = tracker_.read().board;
    if (!tracker_.sees_all() && tracker_.still_for() > moved_board_settle) {
        find_again(tracker_, true);
        session_.pause(moved_board_settle);
    }
    if (count_open(board) + count_cells(board, Cell::covered) < board.size().area()) return false;
    if (count_open(board) == 0) return true;
    // A game that starts with an opening has to be told from one that is half repainted.
    const bool is_other = board.size() != finished_->size() || takes_back(board, *finished_);
    return is_other && tracker_.still_for() >= opened_board_settle;
}

void Restarter::start() {
    const auto is_whole = [this] {
        tracker_.update();
        return tracker_.sees_all();
    };
    if (!controls().start.empty() && is_whole())
        session_.run(controls().start, tracker_.geometry(), [&](Delivery) { return is_whole(); });
}

}  // namespace gridpilot::minesweeper
