#include "games/snake/learn/trial.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "solver/snake/careful_route.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration least_trial_standstill = 700ms;
constexpr int longest_lag = 2;

Direction clockwise_of(Direction move) {
    return all_directions[(static_cast<std::size_t>(move) + 1) % all_directions.size()];
}

/// An edge that has seemed to lead through may have a hidden cell behind it.
int run_on_board(State state, Direction move) {
    state.rules.wrap = false;
    return run_towards(std::move(state), move);
}

}  // namespace

Trial::Trial(Session& session, BoardTracker& tracker, BoardFeed& feed, SnakeTracker snake)
    : session_(session),
      tracker_(tracker),
      feed_(feed),
      snake_(std::move(snake)),
      last_move_(tracker.seen().frame.time) {
    footprint_.update(tracker.seen());
    session_.note_game_running();
}

std::vector<Direction> Trial::next_moves(const std::deque<Direction>& expected) {
    steering_.reset();
    const Time deadline = last_move_ + std::max(least_trial_standstill, 4 * snake_.clock().tick());
    while (alive_ && footprint_.time() < deadline) {
        footprint_.update(*feed_.next({.deadline = deadline}));
        const auto made = snake_.follow(footprint_, expected);
        if (!made || made->empty()) continue;
        last_move_ = footprint_.time();
        moves_ += static_cast<int>(made->size());
        return *made;
    }
    if (alive_)
        spdlog::debug("The snake was last seen at {}, going {}, at length {}",
                      to_text(snake_.state().body[0]), letter_of(heading()), snake_.length());
    // With no cause of death in sight, a dialog is the user's, and has only paused the game.
    if (alive_ && snake_.is_in_danger(footprint_.cells(), longest_lag)) session_.note_game_end();
    alive_ = false;
    return {};
}

std::vector<Direction> Trial::steer(bool to_food) {
    if (!alive_) return {};
    State state = snake_.state();
    if (!to_food) state.foods.clear();
    std::unique_ptr<Steering> steering = std::move(steering_);
    if (!steering) {
        steering = std::make_unique<Steering>(Strategy::best, rules());
        steering->set_careful(true);
        steering->start(state);
        steered_.clear();
    }
    steering->set_hazards(snake_.things().hazards());
    if (const auto turn = steering->steer(state, steered_, 5ms)) press(rules().keys[*turn]);
    steering->look_ahead(state);
    was_obeying_ = steering->moves().front() == heading();
    steered_ = next_moves(steering->moves());
    steering_ = std::move(steering);
    return steered_;
}

void Trial::make_room(int cells) {
    const Size size = snake_.state().size;
    for (int moves = 0; alive_ && moves < 2 * (size.width + size.height); ++moves) {
        // A turn that has been asked for may have yet to show.
        const bool is_turning =
            steering_ && std::ranges::count(steering_->moves(), heading()) != std::ssize(steering_->moves());
        const int enough = std::min(cells, std::max(size.width, size.height) / 2);
        if (room_ahead() >= enough && !is_turning) return;
        steer(false);
    }
}

int Trial::room_ahead() const {
    return run_on_board(snake_.state(), heading());
}

void Trial::press(const Key& key) {
    session_.send(key, [](Delivery refusal) { return refusal != Delivery::dialog; });
}

Direction Trial::roomier_turn() const {
    const Direction clockwise = clockwise_of(heading());
    const auto room = [&](Direction move) { return run_on_board(snake_.state(), move); };
    return room(clockwise) >= room(opposite(clockwise)) ? clockwise : opposite(clockwise);
}

std::optional<int> Trial::try_turn(const SteeringKeys& keys, double phase) {
    if (!alive_) return std::nullopt;
    const Direction turn = roomier_turn();
    session_.pause(snake_.clock().time_of(phase) - session_.now());
    phase_of_key_ = snake_.clock().phase_at(session_.now());
    was_obeying_ = false;
    press(keys[turn]);
    for (int lag = 0; lag <= longest_lag;) {
        const std::vector<Direction> made = next_moves();
        if (made.empty()) break;
        const auto turned = std::ranges::find(made, turn);
        lag += static_cast<int>(turned - made.begin());
        if (turned != made.end()) return std::min(lag, longest_lag);
    }
    return std::nullopt;
}

bool Trial::turns_at_once() {
    const Time began = last_move_;
    return try_turn(rules().keys) == 0 && 3 * (last_move_ - began) < 2 * snake_.clock().tick();
}

bool Trial::can_take_key_back() {
    const int moves_to_watch = rules().lag + 2;
    make_room(moves_to_watch + 2);
    // Such a game leaves no time to, and two keys together can upset its timer for good.
    if (rules().lag == 0 && turns_at_once()) return false;
    make_room(moves_to_watch + 2);
    if (!alive_) return false;

    const Direction straight = heading();
    press(rules().keys[roomier_turn()]);
    press(rules().keys[straight]);
    bool turned = false;
    for (int move = 0; move < moves_to_watch && (!turned || heading() == straight || room_ahead() > 1);
         ++move) {
        const std::vector<Direction> made = next_moves();
        turned = turned || made.empty() || std::ranges::count(made, straight) != std::ssize(made);
    }
    return !turned;
}

bool Trial::die() {
    const Size size = snake_.state().size;
    const int length = snake_.length();
    was_obeying_ = false;
    for (int moves = 0; alive_ && !snake_.state().rules.wrap && moves <= size.width + size.height; ++moves)
        next_moves();
    // A restart on the far side can pass for moves through the edge, unless the snake had grown.
    constexpr int longest_initial_length = 3;
    next_moves();
    next_moves();
    const bool wraps = alive_ && snake_.state().rules.wrap &&
                       snake_.length() >= std::max(length, longest_initial_length + 1);
    Direction turn = heading();
    for (int turns = 0; alive_ && turns < 8; ++turns) {
        turn = clockwise_of(turn);
        press(rules().keys[turn]);
        next_moves();
    }
    return wraps;
}

}  // namespace gridpilot::snake
