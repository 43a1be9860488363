#include "games/snake/policy.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_tick = 120ms;
/// A picture that stands still for this long, and for a few ticks, shows a game that has ended.
constexpr Duration least_standstill = 1500ms;
constexpr int ticks_of_standstill = 5;
/// A snake that stands still with no cause of death in sight may be paused.
constexpr Duration longest_pause = 10s;
/// A key takes up to this long to come back as a picture, on a busy machine.
constexpr Duration shortest_safe_tick = 40ms;

}  // namespace

Choice Policy::start(SnakeTracker snake, Time time, Grace grace) {
    snake_ = std::move(snake);
    began_ = last_move_ = last_sign_of_life_ = time;
    entered_.clear();
    played_ = {};
    first_length_ = length_ = snake_->length();
    steps_ = keys_ = 0;
    obeyed_ = restarted_ = in_danger_ = false;
    steering_.start(snake_->state());
    return steer({}, grace);
}

Choice Policy::decide(const Seen& seen, Grace grace) {
    const std::optional<Direction> heading = snake_->state().heading;
    const auto made = snake_->follow(seen.board, steering_.moves());
    Choice choice;
    if (!made) {
        choice = reacquire(seen, grace);
    } else if (!made->empty()) {
        note_moves(*made, heading, seen.frame.time);
        choice = steer(*made, grace);
    } else if (unsent_) {
        last_move_ = last_sign_of_life_ = seen.frame.time;  // Many games pause without the focus.
        choice.turn = unsent_;
    }
    if (choice.moved) entered_.clear();
    if (!restarted_) note_danger(seen);
    if (restarted_ || std::ssize(snake_->state().body) >= open_cells() ||
        seen.frame.time >= end_of_patience()) {
        spdlog::debug("The snake did not go as planned {} times in {} moves", steering_.slips(), steps_);
        const bool died = in_danger_ && (restarted_ || seen.frame.time >= last_sign_of_life_ + standstill());
        choice.outcome = has_won() ? Outcome::won : died ? Outcome::lost : Outcome::stopped;
    }
    return choice;
}

// A death is a snake that was about to hit something, and has not been seen anywhere new since.
void Policy::note_danger(const Seen& seen) {
    in_danger_ = seen.detection.idle || snake_->is_in_danger(seen.board, rules_.lag);
    if (last_move_ == seen.frame.time || seen.before.size() != seen.board.size()) return;
    // Each cell counts once, so that a snake that blinks is not alive.
    for (const Point cell : seen.board.points()) {
        if (shows_snake(seen.board[cell]) && !shows_snake(seen.before[cell]) && entered_.insert(cell).second)
            last_sign_of_life_ = seen.frame.time;
    }
}

Time Policy::end_of_patience() const {
    if (!obeyed_ || has_won()) return last_move_ + standstill();
    const Time given_up = last_move_ + standstill() + longest_pause;
    return in_danger_ ? std::min(given_up, last_sign_of_life_ + standstill()) : given_up;
}

Choice Policy::steer(std::span<const Direction> made, Grace grace) {
    unsent_ = steering_.steer(snake_->state(), made, grace);
    return {.turn = unsent_, .moved = true};
}

void Policy::turn_sent() {
    assert(unsent_);
    unsent_.reset();
    ++keys_;
}

void Policy::note_moves(std::span<const Direction> made, std::optional<Direction> heading_before, Time time) {
    if (made[0] != steering_.moves().front())
        spdlog::debug("Move {} went {}, not as planned", steps_ + 1, letter_of(made[0]));
    const bool turned = made[0] != heading_before;
    meter_.note(time - last_move_, made.size(), turned);
    last_move_ = last_sign_of_life_ = time;
    played_ = time - began_;
    obeyed_ = obeyed_ || (turned && keys_ > 0);
    steps_ += static_cast<int>(made.size());
    length_ = std::min(snake_->length(), open_cells());
}

/// The picture is misread, the board has moved, many frames were skipped, or the game has ended.
Choice Policy::reacquire(const Seen& seen, Grace grace) {
    unsent_.reset();
    std::optional<SnakeTracker> found = SnakeTracker::from_motion(seen.before, seen.board, rules_);
    const int length = static_cast<int>(snake_->state().body.size());
    const bool is_shorter = found && found->length() < length - 1;
    // A blot may lengthen the snake in one picture, but hardly by the same in the next.
    const int last_found_length = std::exchange(found_length_, found ? found->length() : 0);
    if (!found || (std::abs(found_length_ - snake_->length()) > 1 && found_length_ != last_found_length)) {
        const std::optional<Direction> heading = snake_->state().heading;
        const std::vector<Direction> made = snake_->follow_head(seen.before, seen.board, steering_.moves());
        if (!made.empty()) {
            note_moves(made, heading, seen.frame.time);
            return steer(made, grace);
        }
    }
    // Unread cells may be the rest of it.
    if (!found || (is_shorter && found->length() + count_cells(seen.board, Cell::unknown) >= length - 1))
        return {.lost_track = true};
    const bool may_be_new = found->length() <= first_length_ + 1 && length <= first_length_ + 2;
    restarted_ = is_shorter || (may_be_new && in_danger_);
    if (restarted_) return {};
    spdlog::debug("Lost the snake after {} moves, and found it again", steps_);
    snake_ = std::move(found);
    last_move_ = last_sign_of_life_ = seen.frame.time;
    steering_.start(snake_->state());
    return steer({}, grace);
}

/// A game that stops drawing short of a full board may run on unseen until the snake meets an edge.
Duration Policy::standstill() const {
    const Size size = snake_->state().size;
    const int unseen = rules_.spare_cells > 0 && has_won() ? std::max(size.width, size.height) : 0;
    return std::max(least_standstill, tick() * (ticks_of_standstill + unseen));
}

int Policy::open_cells() const {
    return snake_->state().size.area() - static_cast<int>(snake_->state().walls.size());
}

/// With an odd number of cells no cycle covers the board, and the last cell is a matter of luck.
bool Policy::has_won() const {
    return length_ >= open_cells() - open_cells() % 2 - rules_.spare_cells;
}

Duration Policy::tick() const {
    return meter_.tick().value_or(rules_.tick ? Duration(*rules_.tick) : usual_tick);
}

bool Policy::too_fast() const {
    return meter_.tick() && tick() < shortest_safe_tick;
}

std::vector<Point> Policy::route() const {
    std::vector<Point> route{snake_->state().body.front()};
    for (const Direction move : steering_.moves()) {
        if (const auto next = cell_towards(snake_->state(), route.back(), move)) route.push_back(*next);
    }
    return route;
}

GameResult Policy::result() const {
    const double tick_ms = steps_ > 0 ? std::chrono::duration<double, std::milli>(tick()).count() : 0;
    return {.board = snake_->state().size,
            .seconds = seconds_of(played_),
            .details = {{"length", length_},
                        {"steps", steps_},
                        {"keys", keys_},
                        {"tick_ms", std::round(tick_ms)}},
            .summary = fmt::format("length {}, {}", length_, counted(steps_, "step"))};
}

}  // namespace gridpilot::snake
