#include "games/snake/learn/trial.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "games/snake/restarter.hpp"
#include "games/snake/steering.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration trial_standstill = 1200ms;
constexpr int longest_lag = 2;

Direction clockwise_of(Direction move) {
    return all_directions[(static_cast<std::size_t>(move) + 1) % all_directions.size()];
}

}  // namespace

Trial::Trial(Session& session, BoardTracker& tracker, BoardFeed& feed, SnakeTracker snake)
    : session_(session),
      tracker_(tracker),
      feed_(feed),
      snake_(std::move(snake)),
      last_move_(tracker.seen().frame.time) {
    session_.note_game_running();
}

std::vector<Direction> Trial::next_moves(const std::deque<Direction>& expected) {
    const Time deadline = last_move_ + trial_standstill;
    const std::optional<Direction> heading = snake_.state().heading;
    for (int misfits = 0; alive_ && misfits < 2 && tracker_.seen().frame.time < deadline;) {
        feed_.next({.deadline = deadline});
        const auto made = snake_.follow(tracker_.board(), expected);
        if (!made) ++misfits;
        if (!made || made->empty()) continue;
        meter_.note(tracker_.seen().frame.time - last_move_, made->size(), made->front() != heading);
        last_move_ = tracker_.seen().frame.time;
        return *made;
    }
    if (alive_)
        spdlog::debug("The snake has {} at length {}",
                      tracker_.seen().frame.time < deadline ? "gone" : "stopped", snake_.length());
    // With no cause of death in sight, a dialog is the user's, and has only paused the game.
    if (alive_ && snake_.is_in_danger(tracker_.board(), longest_lag)) session_.note_game_end();
    alive_ = false;
    return {};
}

void Trial::press(const Key& key) {
    session_.send(key, [](Delivery refusal) { return refusal != Delivery::dialog; });
}

Direction Trial::roomier_turn() const {
    const State& state = snake_.state();
    const auto room = [&](Direction move) {
        return room_towards(tracker_.board(), state.body.front(), move);
    };
    const Direction clockwise = clockwise_of(state.heading.value_or(Direction::right));
    return room(clockwise) >= room(opposite(clockwise)) ? clockwise : opposite(clockwise);
}

std::optional<int> Trial::try_turn(const SteeringKeys& keys) {
    const Direction turn = roomier_turn();
    press(keys[turn]);
    for (int lag = 0; lag <= longest_lag; ++lag) {
        const std::vector<Direction> made = next_moves();
        if (made.empty()) break;
        if (made.back() == turn) return lag;
    }
    return std::nullopt;
}

bool Trial::turns_at_once() {
    constexpr int turns = 2;
    const Time began = last_move_;
    for (int turn = 0; turn < turns; ++turn) {
        if (try_turn(rules().keys) != 0) return false;
    }
    const Time turned = last_move_;
    const auto straight_moves = std::ssize(next_moves());
    return straight_moves > 0 && 3 * (turned - began) / turns < 2 * (last_move_ - turned) / straight_moves;
}

bool Trial::can_take_key_back() {
    // Such a game leaves no time to, and two keys together can upset its timer for good.
    if (rules().lag == 0 && turns_at_once()) return false;

    const auto heading = [&] { return snake_.state().heading.value_or(Direction::right); };
    const auto room_ahead = [&] {
        return room_towards(tracker_.board(), snake_.state().body.front(), heading());
    };
    const int moves_to_watch = rules().lag + 2;
    for (int turns = 0; turns < 3 && alive_ && room_ahead() <= moves_to_watch; ++turns)
        try_turn(rules().keys);

    const Direction straight = heading();
    press(rules().keys[roomier_turn()]);
    press(rules().keys[straight]);
    bool turned = false;
    for (int move = 0; move < moves_to_watch; ++move) {
        const std::vector<Direction> made = next_moves();
        turned = turned || made.empty() || std::ranges::count(made, straight) != std::ssize(made);
    }
    return !turned;
}

void Trial::eat(std::size_t count, Meals& meals) {
    Steering steering(Strategy::shortcut, rules());
    steering.start(snake_.state());
    std::optional<int> length_at_meal;
    int moves_since_meal = 0;
    for (std::vector<Direction> made; alive_ && meals.growths.size() < count;) {
        const State before = snake_.state();
        if (const auto turn = steering.steer(before, made, 5ms)) press(rules().keys[*turn]);
        steering.look_ahead(before);
        tally_colours(meals);
        made = next_moves(steering.moves());
        ++moves_since_meal;
        if (made.empty() || std::ranges::count(before.foods, snake_.state().body.front()) == 0) continue;

        // From one meal to the next, if there was time to finish growing in between.
        const int length = static_cast<int>(before.body.size());
        const int growth = length - length_at_meal.value_or(length);
        if (growth > 0 && moves_since_meal > growth + 1) meals.growths.push_back(growth);
        spdlog::debug("A meal at length {}, {} moves after the last", length, moves_since_meal);
        length_at_meal = length;
        moves_since_meal = 0;
        ++meals.eaten;
        if (count_cells(tracker_.board(), Cell::food) >= std::ssize(before.foods)) ++meals.with_next_food;
    }
}

void Trial::tally_colours(Meals& meals) const {
    const std::deque<Point>& body = snake_.state().body;

    // A tail may be drawn a move early or late.
    const std::size_t sure = body.size() > 2 ? body.size() - 1 : body.size();
    for (std::size_t i = 0; i < sure; ++i) {
        const Rect cell = tracker_.geometry().bounds_of(body[i]);
        const cv::Mat middle =
            crop(tracker_.seen().frame.pixels, cell.grown(-std::min(cell.width, cell.height) / 5));
        (i == 0 ? meals.head : meals.body).add(middle);
    }
}

bool Trial::die() {
    const Size size = snake_.state().size;
    const int length = snake_.length();
    for (int moves = 0; alive_ && !snake_.state().rules.wrap && moves <= size.width + size.height; ++moves)
        next_moves();
    // A restart on the far side can pass for moves through the edge, unless the snake had grown.
    constexpr int longest_initial_length = 3;
    next_moves();
    next_moves();
    const bool wraps = alive_ && snake_.state().rules.wrap &&
                       snake_.length() >= std::max(length, longest_initial_length + 1);
    Direction turn = snake_.state().heading.value_or(Direction::right);
    for (int turns = 0; alive_ && turns < 8; ++turns) {
        turn = clockwise_of(turn);
        press(rules().keys[turn]);
        next_moves();
    }
    return wraps;
}

}  // namespace gridpilot::snake
