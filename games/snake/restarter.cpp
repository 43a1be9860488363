#include "games/snake/restarter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/snake/feed.hpp"
#include "solver/snake/picture.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_nudges = 2;
constexpr int start_rounds = 3;

/// A board that changes this often, with never a single move to be seen, is not waiting for anything.
constexpr int most_unexplained_changes = 60;

/// Long enough to see two moves.
Duration patience_for(Duration tick) {
    return std::max<Duration>(400ms, tick * 5 / 2);
}

/// How many free cells lie in a straight line from a cell.
int room_towards(const Board& board, Point from, Direction move) {
    int room = 0;
    for (Point cell = from + step_of(move); board.contains(cell); cell = cell + step_of(move), ++room) {
        if (board[cell] != Cell::empty && board[cell] != Cell::food) break;
    }
    return room;
}

/// The ways in which a still snake might set off, those with the most room first.
std::vector<Direction> first_moves(const Board& board, const SnakeRules& rules) {
    // Over a menu, an arrow key would choose something. A hint that waits for one is smaller.
    const int unread = count_cells(board, Cell::unknown);
    if (4 * unread > board.size().area() || unread + snake_cells_in(board) == 0) return {};
    if (snake_cells_in(board) == 0) return {Direction::right, Direction::down};

    std::vector<Point> heads = cells_showing(board, Cell::head);
    if (heads.size() > 1) heads = {heads.back()};
    if (heads.empty()) heads = body_ends(board, rules);
    // Where either end may be the head, a move must suit both.
    const auto room = [&](Direction move) {
        int least = heads.empty() ? 0 : board.size().area();
        for (const Point head : heads) least = std::min(least, room_towards(board, head, move));
        return least;
    };
    std::vector<Direction> moves(all_directions.begin(), all_directions.end());
    std::ranges::stable_sort(moves, std::ranges::greater(), room);
    if (heads.size() > 2) return {Direction::right, Direction::down};  // Some are scenery.
    if (heads.size() == 1) std::erase_if(moves, [&](Direction move) { return room(move) == 0; });
    return moves;
}

}  // namespace

std::optional<SnakeTracker> Restarter::acquire(bool over, Duration tick) {
    const Controls& controls = tracker_.profile().controls;
    feed_.next({});
    changes_ = 0;
    if (auto snake = over ? watch_for_motion(patience_for(tick), tick) : try_start({}, tick)) return snake;

    // A game that is not known to be over may be a good one, so a restart comes last. One that is slow to
    // answer gets longer with each round.
    for (int round = 1; round <= start_rounds; ++round) {
        for (const Steps* steps :
             {over ? &controls.restart : &controls.start, over ? &controls.start : &controls.restart}) {
            if (changes_ >= most_unexplained_changes || (steps->empty() && round == 1)) continue;
            if (auto snake = try_start(*steps, tick * round)) return snake;
        }
    }
    if (changes_ < most_unexplained_changes / 4) return std::nullopt;
    if (const auto haste = too_fast_error(pace_.tick().value_or(tick))) throw Error(*haste);
    throw Error(
        ExitCode::no_board,
        "The board changes, but no unbroken snake moves on it a cell at a time; check with `gridpilot "
        "read` that the profile and the board's size fit the game.");
}

// A snake may set off, and soon die, while the steps still wait.
std::optional<SnakeTracker> Restarter::try_start(const Steps& steps, Duration tick) {
    if (session_.window().has_dialog()) close_dialogs();
    for (const Step& step : steps) {
        const auto* wait = std::get_if<WaitStep>(&step);
        if (wait == nullptr) {
            run(step);
        } else if (auto snake = watch_for_motion(wait->length, tick)) {
            return snake;
        }
    }
    return await_snake({}, tick);
}

std::optional<SnakeTracker> Restarter::await_snake(Duration patience, Duration tick) {
    const SnakeGameRules& rules = tracker_.profile().snake;
    if (auto snake = watch_for_motion(std::max(patience, patience_for(tick)), tick)) return snake;
    const std::vector<Direction> moves = first_moves(tracker_.board(), rules.movement);
    for (std::size_t i = 0; i < std::min(moves.size(), most_nudges); ++i) {
        run(rules.keys[moves[i]]);
        if (auto snake = watch_for_motion(patience_for(tick), tick)) return snake;
    }
    return std::nullopt;
}

std::optional<SnakeTracker> Restarter::watch_for_motion(Duration patience, Duration tick) {
    // The steps before this took time, so the wait is counted from a fresh frame.
    const Seen* seen = feed_.next({});
    for (const Time deadline = seen->frame.time + patience;; seen = feed_.next({.deadline = deadline})) {
        pace_.note(*seen);
        footprint_.update(*seen);
        if (auto snake = SnakeTracker::from_motion(footprint_, tracker_.profile(), tick)) return snake;
        if (seen->before != seen->board) ++changes_;
        feed_.relocate();
        if (seen->frame.time >= deadline) return std::nullopt;
    }
}

// A learnt game was seen to start from screens that show no board, so there the window's title will do.
bool Restarter::is_game_there() const {
    return board_is_there(session_.frame(), tracker_.geometry()) ||
           (tracker_.profile().snake.place && !title_.empty() &&
            without_figures(session_.window().title()) == without_figures(title_));
}

void Restarter::run(const Step& step) {
    const auto is_there = [this](Delivery = {}) { return is_game_there(); };
    if (!is_there()) throw vanished_board_error();
    session_.run({step}, tracker_.geometry(), is_there);
}

void Restarter::close_dialogs() {
    session_.close_dialogs(tracker_.profile().controls, tracker_.geometry());
}

}  // namespace gridpilot::snake
