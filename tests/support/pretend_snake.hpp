#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include "play/session.hpp"
#include "profiles/snake_game_rules.hpp"
#include "solver/snake/state.hpp"
#include "tests/support/gliding_snake_picture.hpp"
#include "tests/support/snake_picture.hpp"

namespace gridpilot::testing {

struct PretendRules {
    Size size{6, 6};
    int length = 3;
    SnakeGameRules game;  ///< Its movement, keys, lag, queued keys and gliding are obeyed.
    Duration tick = std::chrono::milliseconds(100);
    Duration speed_up{};  ///< Off the tick, with each meal.
    bool waits_for_key = false;
    bool polls_keys = false;  ///< It misses a key that is not held.
    bool restarts_itself = false;
    bool buries_food = false;    ///< It may appear under the snake.
    int cells_without_food = 0;  ///< With so few left, it puts down no more.
    SnakeColours colours;
    int pitch = 10;
    int seed = 1;
};

/// Google's Snake, which is drawn every 20 ms.
inline PretendRules gliding_rules(Size size, int seed = 1) {
    return {.size = size,
            .length = 4,
            .game = {.movement = {.tail_entry = true}, .queued_keys = true, .smooth = true},
            .tick = std::chrono::milliseconds(135),
            .waits_for_key = true,
            .pitch = 16,
            .seed = seed};
}

/// A game of snake in place of the screen, the keyboard and the clock. Time passes only while the player
/// waits. A dead snake stays on screen until R is pressed.
class PretendSnake final : public FrameSource, public InputSink, public Clock, public GameWindow {
public:
    explicit PretendSnake(const PretendRules& rules) : rules_(rules) { restart(); }

    [[nodiscard]] Session session(PlayLog& log) { return {*this, *this, *this, *this, log}; }
    [[nodiscard]] int length() const { return static_cast<int>(state_.body.size()); }
    [[nodiscard]] const snake::State& state() const { return state_; }
    [[nodiscard]] int moves() const { return moves_; }

    // Mishaps, each by the number of moves made so far.
    std::function<bool(int)> key_is_late = [](int) { return false; };
    std::function<bool(int)> frame_is_skipped = [](int) { return false; };
    std::function<bool(int)> is_blank = [](int) { return false; };
    std::function<void(int, cv::Mat&)> retouch = [](int, cv::Mat&) {};
    std::function<Duration(int)> pause_after = [](int) { return Duration::zero(); };
    std::function<Duration()> key_delay = [] { return Duration::zero(); };
    std::function<Time(Time)> picture_shows_at = std::identity();  ///< By when it is drawn.
    std::function<bool(int)> key_goes_elsewhere = [](int) { return false; };
    bool focused = true;
    bool tells_focus = true;
    int deaths = 0;
    int keys = 0;

    std::optional<Frame> grab() override {
        changed_ = false;
        const cv::Mat shown =
            is_blank(moves_) ? cv::Mat(picture_.size(), CV_8UC4, rules_.colours.page) : shown_;
        return Frame{shown, {0, 0, picture_.cols, picture_.rows}, now_};
    }

    bool wait_for_change(Duration timeout) override {
        if (!unshown_.empty()) timeout = std::min(timeout, unshown_.front().first - now_);
        if (!changed_)
            sleep_for(running_ ? std::min(timeout, std::min(next_tick_, next_frame_) - now_) : timeout);
        return changed_;
    }

    Delivery perform(const Action& action, const Rect& /*client*/) override {
        if (!focused) return Delivery::unfocused;
        ++keys;
        const auto* key = std::get_if<Key>(&action);
        if (key == nullptr || (rules_.polls_keys && key->hold.count() == 0)) return Delivery::sent;
        if (key_goes_elsewhere(moves_)) return Delivery::sent;
        if (key->name == "r" || (rules_.game.smooth && over_ && key->name == "Space")) restart();
        for (const Direction move : all_directions) {
            if (key->name != rules_.game.keys[move].name || over_) continue;
            if (!running_) set_off();
            on_the_way_.emplace_back(key_is_late(moves_) ? next_tick_ : now_ + key_delay(), move);
        }
        return Delivery::sent;
    }

    void check_user() override {}
    [[nodiscard]] bool knows_focus() const override { return tells_focus; }

    [[nodiscard]] Time now() const override { return now_; }

    void sleep_for(Duration length) override {
        now_ += length;
        while (running_ && std::min(next_tick_, next_frame_) <= now_) {
            const Time event = std::min(next_tick_, next_frame_);
            for (; !on_the_way_.empty() && on_the_way_.front().first < event; on_the_way_.pop_front())
                turns_.push_back(on_the_way_.front().second);
            if (event == next_tick_) {
                step();
            } else {
                draw();
                next_frame_ += std::chrono::milliseconds(20);
            }
        }
        show_pictures();
    }

private:
    void set_off() {
        running_ = true;
        next_tick_ = now_ + rules_.tick;
        next_frame_ = rules_.game.smooth ? now_ : Time::max();
    }

    void restart() {
        state_ = {.size = rules_.size, .rules = rules_.game.movement, .heading = Direction::right};
        for (int x = 0; x < rules_.length; ++x) state_.body.push_front({x, rules_.size.height / 2});
        place_food();
        turns_.clear();
        boards_.clear();
        over_ = false;
        running_ = false;
        vacated_.reset();
        on_the_way_.clear();
        if (!rules_.waits_for_key) set_off();
        draw();
    }

    void place_food() {
        const auto reach = rules_.buries_food ? 1 : std::ssize(state_.body);
        while (state_.foods.empty() && length() < rules_.size.area() - rules_.cells_without_food) {
            const Point cell{random_.uniform(0, rules_.size.width), random_.uniform(0, rules_.size.height)};
            if (std::count(state_.body.begin(), state_.body.begin() + reach, cell) == 0)
                state_.foods = {cell};
        }
    }

    Direction next_move() {
        const Direction heading = *state_.heading;
        if (!rules_.game.queued_keys && !turns_.empty()) turns_ = {turns_.back()};
        const auto is_idle = [&](Direction turn) { return turn == heading || turn == opposite(heading); };
        while (rules_.game.smooth && !turns_.empty() && is_idle(turns_.front())) turns_.pop_front();
        return turns_.empty() || is_idle(turns_.front()) ? heading : turns_.front();
    }

    void step() {
        const Direction move = next_move();
        if (!turns_.empty()) turns_.pop_front();
        const Point tail = state_.body.back();
        const bool died = snake::advance(state_, move) == snake::MoveResult::died;
        vacated_ = state_.body.back() == tail ? std::nullopt : std::optional(tail);
        deaths += died ? 1 : 0;
        over_ = died || length() == rules_.size.area();
        running_ = !over_;
        place_food();
        next_tick_ += rules_.tick - rules_.speed_up * (length() - rules_.length);
        ++moves_;
        next_tick_ += pause_after(moves_);
        if (died && rules_.restarts_itself) return restart();
        if (over_ || !rules_.game.smooth) draw();
    }

    void draw() {
        Board& board = boards_.emplace_back(rules_.size, Cell::empty);
        for (const Point food : state_.foods) board[food] = Cell::food;
        for (const Point cell : state_.body) board[cell] = Cell::body;
        board[state_.body.front()] = Cell::head;
        while (std::ssize(boards_) > (over_ ? 1 : rules_.game.lag + 1)) boards_.pop_front();
        if (running_ && frame_is_skipped(moves_)) return;
        if (rules_.game.smooth) {
            const double phase =
                running_ ? 1 - seconds_of(next_tick_ - next_frame_) / seconds_of(rules_.tick) : 0;
            picture_ =
                gliding_snake_picture({state_, vacated_, next_move(), over_ ? 0.5 : phase}, rules_.pitch);
        } else {
            picture_ = snake_picture(boards_.front(), rules_.pitch, rules_.colours);
        }
        retouch(moves_, picture_);
        unshown_.emplace_back(picture_shows_at(now_), picture_);
        show_pictures();
    }

    void show_pictures() {
        for (; !unshown_.empty() && unshown_.front().first <= now_; unshown_.pop_front()) {
            shown_ = unshown_.front().second;
            changed_ = true;
        }
    }

    PretendRules rules_;
    cv::RNG random_{static_cast<std::uint64_t>(rules_.seed)};
    snake::State state_;
    std::deque<Direction> turns_;
    std::deque<std::pair<Time, Direction>> on_the_way_;  ///< Turns, and when they reach the game.
    std::optional<Point> vacated_;
    std::deque<Board> boards_;
    cv::Mat picture_;
    std::deque<std::pair<Time, cv::Mat>> unshown_;
    cv::Mat shown_;
    Time now_;
    Time next_tick_;
    Time next_frame_;
    int moves_ = 0;
    bool running_ = false;
    bool over_ = false;
    bool changed_ = false;
};

}  // namespace gridpilot::testing
