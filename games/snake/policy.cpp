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

// In ticks.
/// A picture this late may never come, and a key sent any later would be.
constexpr double latest_picture = 0.55;
constexpr double busy_lateness = 0.45;
/// A snake that is not seen to move for this long may be moving somewhere else.
constexpr double longest_wait_for_move = 3;

constexpr double least_snout = 0.12;  // Of a cell: more than a soft edge.
constexpr int latest_food = 2;        // In moves after a meal. One that shows any later was hidden.
constexpr int convincing_growth = 10;
constexpr int doubtful_late_keys = 2;
constexpr int hopeless_late_keys = 6;
constexpr std::size_t most_assumed_moves = 2;
constexpr int careful_steps_after_late_key = 400;

}  // namespace

Choice Policy::start(SnakeTracker snake, const Seen& seen, Grace grace) {
    snake_ = std::move(snake);
    footprint_.update(seen);
    began_ = last_move_ = last_sign_of_life_ = seen.frame.time;
    entered_.clear();
    assumed_.clear();
    schedule_.restart();
    played_ = {};
    first_length_ = length_ = snake_->length();
    steps_ = keys_ = late_keys_ = moves_without_food_ = 0;
    if (last_late_key_) last_late_key_ = 0;
    obeyed_ = restarted_ = in_danger_ = has_lacked_food_ = false;
    in_sight_ = true;
    steering_.start(snake_->state());
    return steer({}, grace);
}

Choice Policy::decide(const Seen& seen, Grace grace) {
    const Time now = seen.frame.time;
    const std::optional<Direction> heading = snake_->state().heading;
    const std::vector<Point> foods = snake_->state().foods;
    std::deque<Direction> expected = assumed_;
    expected.insert(expected.end(), steering_.moves().begin(), steering_.moves().end());
    footprint_.update(seen);
    const auto made = snake_->follow(footprint_, expected);
    in_sight_ = made.has_value();

    Choice choice;
    if (made && !made->empty()) {
        moves_without_food_ = obeyed_ && foods.empty() && !is_one_short() ? moves_without_food_ + 1 : 0;
        has_lacked_food_ |= moves_without_food_ > latest_food;
        note_moves(*made, heading, now);
        choice = confirm(*made, made->back() != heading, grace);
        if (!choice.moved) choice = assume_move(now, grace).value_or(choice);
        choice.made.assign(made->begin(), made->end());
    } else if (made && unsent_) {
        last_move_ = last_sign_of_life_ = now;  // Many games pause without the focus.
        choice.turn = unsent_;
    } else if (!made || snake_->clock().phase_at(now) > longest_wait_for_move) {
        choice = reacquire(seen, grace);
        choice.found_again = choice.moved;
        if (choice.moved && snake_->state().heading) choice.made = {*snake_->state().heading};
    } else {
        choice = assume_move(now, grace).value_or(Choice{.moved = snake_->state().foods != foods});
    }
    if (last_move_ == now) entered_.clear();
    if (!restarted_) note_danger(seen);
    if (restarted_ || std::ssize(snake_->state().body) >= open_cells() || now >= end_of_patience() ||
        is_misled(hopeless_late_keys)) {
        if (has_stopped_in_last_cell()) length_ = open_cells();
        choice.outcome = outcome_at(now);
    }
    return choice;
}

// The steering has been told of the assumed moves already.
Choice Policy::confirm(std::span<const Direction> made, bool has_turned, Grace grace) {
    for (; !made.empty() && !assumed_.empty() && made.front() == assumed_.front(); made = made.subspan(1))
        assumed_.pop_front();
    if (made.empty()) return {};
    const int slips = steering_.slips();
    const bool assumed_wrongly = !std::exchange(assumed_, {}).empty();
    if (assumed_wrongly) steering_.start(snake_->state());
    const Choice choice = steer(assumed_wrongly ? std::span<const Direction>() : made, grace);
    if (assumed_wrongly || steering_.slips() > slips) {
        spdlog::debug("Move {} went {}, not as planned", steps_, letter_of(made.back()));
        // A late key turns the snake too, but only after it has gone straight on.
        if (has_turned && last_late_key_ != steps_ - 1) schedule_.note_early_key();
        ++late_keys_;
        last_late_key_ = steps_;
    }
    return choice;
}

std::optional<Choice> Policy::assume_move(Time now, Grace grace) {
    const std::optional<Time> due = time_to_assume();
    if (!due || now < *due) return std::nullopt;
    spdlog::debug("No picture has shown move {}, so the clock counts it", moves_made() + 1);
    assumed_.push_back(steering_.moves().front());
    return steer(std::array{assumed_.back()}, grace);
}

std::optional<Time> Policy::time_to_assume() const {
    const TickClock& clock = snake_->clock();
    const std::optional<Time> scheduled = schedule_.time_to_assume(moves_made() + 1);
    const bool keeps_time = scheduled || (clock.is_measured() && clock.keeps_time());
    if (!in_sight_ || !obeyed_ || unsent_ || !keeps_time || assumed_.size() == most_assumed_moves)
        return std::nullopt;
    State next = present();
    if (advance(next, steering_.moves().front()) == MoveResult::died) return std::nullopt;
    if (scheduled) return scheduled;
    return clock.time_of(static_cast<double>(assumed_.size()) + 1 + latest_picture);
}

State Policy::present() const {
    State state = snake_->state();
    for (const Direction move : assumed_) advance(state, move);
    return state;
}

Time Policy::deadline() const {
    if (unsent_) return Time::min();
    const std::optional<Time> due = time_to_assume();
    return std::min(end_of_patience(), due && *due > footprint_.time() ? *due : Time::max());
}

// A death is a snake that was about to hit something, and has not been seen anywhere new since.
void Policy::note_danger(const Seen& seen) {
    const Board& cells = footprint_.cells();
    const Board& before = footprint_.before();
    in_danger_ = seen.detection.idle || snake_->is_in_danger(cells, rules_.lag);
    if (last_move_ == seen.frame.time || before.size() != cells.size()) return;
    // Each cell counts once, so that a snake that blinks is not alive.
    for (const Point cell : cells.points()) {
        if (shows_snake(cells[cell]) && !shows_snake(before[cell]) && entered_.insert(cell).second)
            last_sign_of_life_ = seen.frame.time;
    }
}

Time Policy::end_of_patience() const {
    if (!obeyed_ || has_won()) return last_move_ + standstill();
    const Time given_up = last_move_ + standstill() + longest_pause;
    return in_danger_ ? std::min(given_up, last_sign_of_life_ + standstill()) : given_up;
}

Choice Policy::steer(std::span<const Direction> made, Grace grace) {
    const bool keys_are_late = last_late_key_ && steps_ < *last_late_key_ + careful_steps_after_late_key;
    const bool is_untimed = !rules_.smooth && schedule_.is_unsettled(tick());
    steering_.set_careful(may_trade_steps_ &&
                          (keys_are_late || is_untimed || snake_->clock().lateness() > busy_lateness));
    if (may_trade_steps_) steering_.set_hazards(snake_->things().hazards());
    unsent_ = steering_.steer(present(), made, grace);
    return {.turn = unsent_, .moved = true};
}

void Policy::turn_sent() {
    assert(unsent_);
    unsent_.reset();
    ++keys_;
}

void Policy::note_moves(std::span<const Direction> made, std::optional<Direction> heading_before, Time time) {
    last_move_ = last_sign_of_life_ = time;
    played_ = time - began_;
    obeyed_ = obeyed_ || (made[0] != heading_before && keys_ > 0);
    steps_ += static_cast<int>(made.size());
    length_ = std::min(snake_->length(), open_cells());
    if (!rules_.smooth) schedule_.note(steps_, time, tick());
}

/// The picture is misread, the board has moved, many frames were skipped, or the game has ended.
Choice Policy::reacquire(const Seen& seen, Grace grace) {
    unsent_.reset();
    std::optional<SnakeTracker> found =
        SnakeTracker::from_motion(footprint_, *seen.detection.profile, tick());
    const int length = static_cast<int>(snake_->state().body.size());
    const bool is_shorter = found && found->length() < length - 1;
    // What has moved may be a part of it, or something else, while the rest is unread or in its old place.
    const Board& cells = footprint_.cells();
    const int cells_showing_it = snake_cells_in(cells) + count_cells(cells, Cell::unknown);
    const int scenery = static_cast<int>(snake_->things().strays().size());
    const bool is_still_there = cells_showing_it - scenery >= std::min(length - 1, length * 3 / 4 + 1);
    if (!found || (is_shorter && is_still_there)) return {.lost_track = !in_sight_};
    const bool may_be_new = found->length() <= first_length_ + 1 && length <= first_length_ + 2;
    restarted_ = is_shorter || (may_be_new && in_danger_);
    if (restarted_) return {};
    spdlog::debug("Lost the snake after {} moves, and found it again", steps_);
    snake_ = std::move(found);
    assumed_.clear();
    schedule_.restart();
    in_sight_ = true;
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

/// With an odd number of cells no cycle covers the board. The last cell is then a matter of luck, unless the
/// snake can follow its tail until the food comes round.
bool Policy::has_won() const {
    const bool can_fill = rules_.smooth && rules_.movement.tail_entry;
    return length_ >= open_cells() - (can_fill ? 0 : open_cells() % 2) - rules_.spare_cells;
}

bool Policy::is_one_short() const {
    return obeyed_ && length_ >= open_cells() - 1 && snake_->things().has_seen_food();
}

/// Some games end where they find no place for a food, although one cell is left. In one that has hidden a
/// food before, that proves nothing.
bool Policy::has_run_out_of_food() const {
    if (rules_.smooth || has_lacked_food_ || !is_one_short()) return false;
    const Board& cells = footprint_.cells();
    return is_gone() ? snake_->state().foods.empty() && late_keys_ == 0
                     : count_cells(cells, Cell::food) + count_cells(cells, Cell::unknown) == 0;
}

/// Others take the board away at the last meal, without drawing it. This is the move into that food.
std::optional<Direction> Policy::undrawn_last_move() const {
    const State& state = snake_->state();
    if (!is_gone() || !is_one_short() || state.foods.size() != 1) return std::nullopt;
    return move_between(state, state.body[0], state.foods[0]);
}

/// A gliding game may end as the snout takes the last food, too early in the cell to count as a move.
bool Policy::has_stopped_in_last_cell() const {
    const State& state = snake_->state();
    const auto is_entered = [&](Direction move) {
        const std::optional<Point> cell = cell_towards(state, state.body[0], move);
        return cell && std::ranges::count(state.body, *cell) == 0 &&
               footprint_.reach(*cell, move) > std::max(rules_.lead / 2, least_snout);
    };
    // In colours that its profile lacks, the food itself would pass for the snout.
    return rules_.smooth && !is_gone() && is_one_short() && footprint_.has_known_colours() &&
           count_cells(footprint_.cells(), Cell::food) == 0 &&
           std::ranges::any_of(all_directions, is_entered);
}

Outcome Policy::outcome_at(Time now) const {
    if (has_won() || has_run_out_of_food()) return Outcome::won;
    // Where that move was a turn, a late key would have left the very same pictures.
    if (const std::optional<Direction> last = undrawn_last_move())
        return last == snake_->state().heading && late_keys_ == 0 ? Outcome::won : Outcome::stopped;
    const bool died = in_danger_ && (restarted_ || now >= last_sign_of_life_ + standstill());
    return died ? Outcome::lost : Outcome::stopped;
}

/// A busy machine makes some keys late, but only another game's profile makes most of them so.
bool Policy::is_misled(int fewest_late_keys) const {
    return late_keys_ >= fewest_late_keys && 2 * late_keys_ > keys_ && !has_won();
}

bool Policy::explains_unseen_turn() const {
    return undrawn_last_move() || is_misled(hopeless_late_keys);
}

Duration Policy::tick() const {
    return snake_ ? snake_->clock().tick() : rules_.tick ? Duration(*rules_.tick) : usual_tick;
}

std::vector<Point> Policy::route() const {
    std::vector<Point> route{present().body.front()};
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
                        {"late_keys", late_keys_},
                        {"tick_ms", std::round(tick_ms)}},
            .summary = fmt::format("length {}, {}", length_, counted(steps_, "step")),
            .surprised = is_misled(doubtful_late_keys) || (late_keys_ > 0 && length_ == first_length_),
            .went_far = length_ >= first_length_ + convincing_growth};
}

}  // namespace gridpilot::snake
