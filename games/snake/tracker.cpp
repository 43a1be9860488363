#include "games/snake/tracker.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "board/text.hpp"
#include "games/snake/acquisition.hpp"

namespace gridpilot::snake {
namespace {

// What speaks for a hypothesis, and against it. A move that the clock does not allow for needs the tail's
// word as well as the head's.
constexpr double newly_snake = 3;
constexpr double newly_unread = 2;
constexpr double due_by_clock = 0.5;
constexpr double head_in_place = 1;
constexpr double unexpected_move = -0.75;
constexpr double wrong_at_tail = -1;
constexpr double move_ahead_of_clock = -3.5;

// In cells, or in ticks, which for a gliding head is the same.
constexpr double surely_entered = 0.12;
constexpr double jaw_length = 0.4;
constexpr double half_a_cell = 0.5;
constexpr double nearly_through = 0.9;
constexpr double slower_than_expected = 0.5;  // A game's slow setting, before its tick has been measured.

constexpr int jaws_open_within = 3;  // Cells of a food, or moves of a meal.
constexpr std::size_t most_moves_per_frame = 8;
constexpr std::size_t most_hypotheses = 64;
constexpr std::size_t most_new_cells = 6;  // More are a message or a picture that has been laid on the board.

bool is_free(Cell cell) {
    return cell == Cell::empty || cell == Cell::food;
}

int distance_between(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

bool shows_most_of(const std::deque<Point>& body, const Board& board) {
    const auto shows = [&](Point cell) { return may_be_snake(board[cell]); };
    return 2 * std::ranges::count_if(body, shows) >= std::ssize(body);
}

bool is_obscured(const Board& board) {
    return count_cells(board, Cell::empty) + snake_cells_in(board) < count_cells(board, Cell::unknown);
}

}  // namespace

/// Moves the known snake in each way that the rules allow, and keeps the way that one frame bears out best.
class SnakeTracker::Search {
public:
    Search(const SnakeTracker& tracker, const Footprint& footprint, const std::deque<Direction>& expected)
        : known_(tracker),
          footprint_(footprint),
          cells_(footprint.cells()),
          expected_(expected),
          phase_(tracker.clock_.phase_at(footprint.time())),
          is_cluttered_(cells_.points_where([this](Point cell) { return novelty(cell) > 0; }).size() >
                        most_new_cells) {}

    [[nodiscard]] Hypothesis best() const {
        // Breadth first, so that of two that fit equally well the shorter wins.
        std::deque<Hypothesis> hypotheses{{known_.state_, known_.trail_}};
        std::size_t best = 0;
        double most = score(hypotheses[0]);
        for (std::size_t i = 0; i < hypotheses.size() && hypotheses.size() < most_hypotheses; ++i) {
            if (hypotheses[i].moves.size() == most_moves_per_frame) break;
            for (const Direction move : all_directions) {
                std::optional<Hypothesis> next = continued(hypotheses[i], move);
                if (!next) continue;
                next->has_arrived = has_arrived(*next, hypotheses[i]);
                // A snout that is on its way into the expected cell speaks for the moves before that.
                const bool is_under_way = hypotheses[i].has_arrived && move == expected_after(hypotheses[i]);
                if (const double fit = score(*next); fit > most && (next->has_arrived || is_under_way)) {
                    most = fit;
                    best = next->has_arrived ? hypotheses.size() : i;
                }
                hypotheses.push_back(std::move(*next));
            }
        }
        return std::move(hypotheses[best]);
    }

private:
    /// How strongly a cell's change since the last move says that the snake has entered it.
    [[nodiscard]] double novelty(Point cell) const {
        const Cell was = known_.baseline_[cell];
        const Cell is = cells_[cell];
        if (is == Cell::unknown) return was == Cell::empty ? newly_unread : 0;
        return shows_snake(is) && (!shows_snake(was) || (is == Cell::head && was != is)) ? newly_snake : 0;
    }

    [[nodiscard]] Direction expected_after(const Hypothesis& from) const {
        return from.moves.size() < expected_.size() ? expected_[from.moves.size()] : *from.state.heading;
    }

    [[nodiscard]] std::optional<Hypothesis> continued(const Hypothesis& from, Direction move) const {
        const bool is_expected = move == expected_after(from);
        const bool is_likely = is_expected || move == from.state.heading;
        const Point straight = from.state.body.front() + step_of(move);
        const Size size = cells_.size();
        const Point head{(straight.x + size.width) % size.width, (straight.y + size.height) % size.height};
        const bool is_gliding_in = known_.rules_.smooth && is_free(known_.baseline_[head]) &&
                                   footprint_.reach(head, move) >= surely_entered;
        const double evidence = is_gliding_in ? newly_snake : novelty(head);
        // A short snake may have passed right through a cell unseen.
        const bool may_have_passed = from.state.body.size() < most_moves_per_frame && phase_ > 1.5;
        if (evidence == 0 &&
            !(is_likely && (may_be_snake(cells_[head]) || may_have_passed || known_.rules_.smooth)))
            return std::nullopt;
        if (is_cluttered_ && (!is_likely || evidence == newly_unread)) return std::nullopt;
        // Plans would count on an edge that leads through, so it takes a clear sight to believe in one.
        if (head != straight && !from.state.rules.wrap &&
            (evidence < newly_snake || is_cluttered_ || !is_likely))
            return std::nullopt;

        // The game may allow more than the plans count on.
        Hypothesis next = from;
        State& state = next.state;
        state.rules.wrap = state.rules.tail_entry = true;
        if (evidence == newly_snake) std::erase(state.walls, head);
        if (known_.rules_.late_food && state.foods.empty() && count_cells(cells_, Cell::food) == 0)
            state.foods = {head};
        if (advance(state, move) == MoveResult::died) return std::nullopt;
        state.rules = from.state.rules;
        state.rules.wrap |= head != straight;
        next.growing = state.body.size() > from.state.body.size();
        if (!next.growing) next.trail.push_back(from.state.body.back());
        std::erase(next.trail, head);
        next.moves.push_back(move);
        next.evidence += evidence + (is_expected ? 0 : unexpected_move);
        return next;
    }

    /// Whether the head is in its last cell by now, so that a key would turn it there.
    [[nodiscard]] bool has_arrived(const Hypothesis& at, const Hypothesis& from) const {
        const std::deque<Point>& body = at.state.body;
        for (std::size_t i = 1; i < std::min(at.moves.size(), body.size() - 1); ++i) {
            if (is_free(cells_[body[i]])) return false;
        }
        const Direction move = at.moves.back();
        const bool is_expected = move == expected_after(from);
        const double late_by = phase_ - static_cast<double>(at.moves.size());
        const double reach = footprint_.reach(body[0], move);
        if (!known_.rules_.smooth) {
            // In a cell that looked like the snake already, only the clock and some other change can tell.
            constexpr double jitter = 0.3;
            return reach > 0 &&
                   (novelty(body[0]) > 0 || (is_expected && late_by > -jitter && cells_ != known_.baseline_));
        }
        // Open jaws look like a head that has arrived, so then the clock must be sure.
        const double sure = known_.clock_.is_measured() ? 2 * surely_entered : slower_than_expected;
        const bool is_due = late_by > (known_.may_have_jaws_open() ? sure : surely_entered / 2);
        if (!is_free(known_.baseline_[body[0]]) && !(is_due && is_expected)) return false;
        double needed = known_.rules_.lead + surely_entered;
        if (!is_expected) needed = std::max(needed, half_a_cell);
        if (!is_due && known_.may_have_jaws_open()) needed += jaw_length - surely_entered / 2;
        return reach >= std::min(needed, nearly_through);
    }

    [[nodiscard]] double score(const Hypothesis& hypothesis) const {
        const auto moves = static_cast<double>(hypothesis.moves.size());
        const double allowed = std::max(1.0, std::round(phase_));
        double sum = hypothesis.evidence + std::min(moves, allowed) * due_by_clock +
                     std::max(0.0, moves - allowed) * move_ahead_of_clock;
        // A gliding tail leaves its cells at some time between the moves.
        if (known_.rules_.smooth) return sum;
        const std::deque<Point>& body = hypothesis.state.body;
        if (cells_[body[0]] == Cell::head) sum += head_in_place;
        for (const Point cell : body) sum += is_free(cells_[cell]) ? wrong_at_tail : 0;
        for (const Point cell : hypothesis.trail)
            sum += may_be_snake(cells_[cell]) && cells_[cell] != known_.under_[cell] ? wrong_at_tail : 0;
        return sum;
    }

    const SnakeTracker& known_;
    const Footprint& footprint_;
    const Board& cells_;
    const std::deque<Direction>& expected_;
    double phase_;
    bool is_cluttered_;
};

SnakeTracker::SnakeTracker(State state, const Footprint& footprint, const Profile& profile, Duration tick)
    : rules_(profile.snake),
      state_(std::move(state)),
      baseline_(footprint.cells()),
      under_(state_.size, Cell::empty),
      moves_since_meal_(jaws_open_within + 1),
      last_picture_(footprint.time()),
      clock_(tick,
             footprint.time() -
                 (rules_.smooth ? as_duration((half_a_cell - rules_.lead) * seconds_of(tick)) : Duration()),
             rules_.smooth),
      things_(state_.size, profile.has_look(Cell::wall)) {
    things_.update(footprint.cells(), 0, trail_, state_);
}

std::optional<SnakeTracker> SnakeTracker::from_motion(const Footprint& footprint, const Profile& profile,
                                                      Duration tick) {
    if (is_obscured(footprint.cells())) return std::nullopt;
    std::optional<State> state =
        snake_that_moved(footprint.before(), footprint.cells(), profile.snake.movement);
    if (!state) return std::nullopt;
    // A head that enters the tail's cell changes no picture unless it has a look of its own.
    state->rules.tail_entry &= footprint.cells()[state->body[0]] == Cell::head;
    return SnakeTracker(std::move(*state), footprint, profile, tick);
}

bool SnakeTracker::may_have_jaws_open() const {
    const auto is_near = [this](Point food) {
        return distance_between(food, state_.body[0]) <= jaws_open_within + 1;
    };
    return moves_since_meal_ <= jaws_open_within || std::ranges::any_of(state_.foods, is_near);
}

std::optional<std::vector<Direction>> SnakeTracker::follow(const Footprint& footprint,
                                                           const std::deque<Direction>& expected) {
    const Board& cells = footprint.cells();
    if (cells.size() != state_.size || is_obscured(cells)) return std::nullopt;
    if (rules_.smooth) time_tail(footprint);
    Hypothesis found = Search(*this, footprint, expected).best();

    // A gliding snake's ends may be between two middles.
    const std::deque<Point>& body = found.state.body;
    const bool is_between = rules_.smooth && body.size() < 3;
    const bool has_head =
        is_between ? footprint.reach(body[0], *found.state.heading) > 0 ||
                         cells.count_neighbours(body[0], may_be_snake) > 0 || may_be_snake(cells[body[0]])
                   : may_be_snake(cells[body[0]]) || (rules_.smooth && may_be_snake(cells[body[1]]));
    if (!has_head || (!is_between && !shows_most_of(body, cells))) return std::nullopt;

    std::vector<Direction> moves = found.moves;
    if (!moves.empty()) adopt(std::move(found), footprint);
    for (const Point cell : cells.points()) {
        // What glides ahead of the head has yet to be counted as a move.
        const bool is_ahead = rules_.smooth && distance_between(cell, state_.body[0]) == 1;
        if (is_free(cells[cell]) || (!moves.empty() && !is_ahead)) baseline_[cell] = cells[cell];
    }
    for (const Point cell : state_.body) {
        if (rules_.smooth && cell != state_.body.back()) baseline_[cell] = Cell::body;
    }
    things_.update(cells, static_cast<int>(moves.size()), trail_, state_);
    return moves;
}

/// Open jaws make a head's first few entries too vague to time the tick by, and a tail has none.
void SnakeTracker::time_tail(const Footprint& footprint) {
    const Duration gap = footprint.time() - std::exchange(last_picture_, footprint.time());
    const Board& before = footprint.before();
    if (clock_.is_steady() || before.size() != state_.size) return;
    if (moves_since_meal_ <= rules_.movement.growth + 1) return last_left_.reset();
    const auto is_left = [&](Point cell) {
        return shows_snake(before[cell]) && footprint.cells()[cell] == Cell::empty &&
               (cell != state_.body[0] &&
                std::ranges::count(state_.body, cell) + std::ranges::count(trail_, cell) > 0);
    };
    const std::vector<Point> left = before.points_where(is_left);
    if (left.size() != 1 || (last_left_ && last_left_->first == left[0])) return;
    const Time time = footprint.time() - gap / 2;
    const auto earlier = std::exchange(last_left_, std::pair(left[0], time));
    if (2 * gap > clock_.tick()) return last_left_.reset();
    constexpr int shortest_pause = 3;  // In ticks.
    if (earlier && move_between(state_, earlier->first, left[0]) &&
        time - earlier->second < shortest_pause * clock_.tick())
        clock_.note_tick(time - earlier->second);
}

EntryTime SnakeTracker::entry_time(const Hypothesis& found, const Footprint& footprint) const {
    const Time now = footprint.time();
    const auto ticks = [this](double count) { return as_duration(count * seconds_of(clock_.tick())); };
    if (!rules_.smooth) {
        // Some games move at once on a turn.
        return {found.moves.size() > 1 ? now - ticks(1) : now, now, found.moves[0] == state_.heading};
    }
    const double reach = footprint.reach(found.state.body[0], found.moves.back());
    const Time entered = now - ticks(reach - rules_.lead);
    return {reach >= nearly_through ? now - ticks(1 + surely_entered) : entered,
            may_have_jaws_open() ? std::min(now, entered + ticks(jaw_length)) : entered};
}

void SnakeTracker::adopt(Hypothesis found, const Footprint& footprint) {
    const auto moves = static_cast<int>(found.moves.size());
    EntryTime entry = entry_time(found, footprint);
    entry.earliest = std::min(entry.earliest, entry.latest);
    spdlog::trace("{} to {} at phase {:.2f}, reach {:.2f}, length {}", counted(moves, "move"),
                  to_text(found.state.body[0]), clock_.phase_at(footprint.time()),
                  footprint.reach(found.state.body[0], found.moves.back()), found.state.body.size());
    clock_.note(moves, entry, footprint.time());

    const std::vector<Point> strays = things_.strays();
    for (int i = 0; i < std::min<int>(moves, static_cast<int>(found.state.body.size())); ++i) {
        const Point cell = found.state.body[i];
        const bool is_scenery = std::ranges::count(strays, cell) > std::ranges::count(state_.foods, cell);
        under_[cell] = is_scenery ? baseline_[cell] : Cell::empty;
    }
    moves_since_meal_ = found.state.foods.size() < state_.foods.size() ? 0 : moves_since_meal_ + moves;
    state_ = std::move(found.state);
    trail_ = std::move(found.trail);
    fit_tail(footprint, found.growing);

    // The last cells can be filled only through the tail's. The clock can carry a gliding head through it.
    if (rules_.smooth && length() + 1 >= state_.size.area() - std::ssize(state_.walls))
        state_.rules.tail_entry = rules_.movement.tail_entry;
}

/// The picture decides the snake's length: a meal may have gone unseen, or `growth` may be wrong.
void SnakeTracker::fit_tail(const Footprint& footprint, bool growing) {
    const Board& cells = footprint.cells();
    std::deque<Point>& body = state_.body;
    const auto is_vacated = [&](Point cell) {
        return !may_be_snake(cells[cell]) || cells[cell] == under_[cell];
    };
    trail_.erase(trail_.begin(), std::find_if(trail_.rbegin(), trail_.rend(), is_vacated).base());
    // Until a gliding head covers the middle of its cell, the tail covers that of the one that it is leaving.
    const std::size_t lingering =
        rules_.smooth && (rules_.lead < 0.3 || !may_be_snake(cells[body[0]])) ? 1 : 0;
    for (; trail_.size() > lingering; trail_.pop_back()) body.push_back(trail_.back());

    // Some games grow a move late, which comes to the same.
    if (growing) return fit_cell_behind_tail(cells);
    if (rules_.smooth) {
        // Later in the tick its tip has left the middle. Too short a length is fatal, so it goes cell by
        // cell.
        const bool is_early = clock_.phase_at(footprint.time()) < half_a_cell - surely_entered;
        if (is_early && body.size() > 1 && is_free(cells[body.back()])) {
            body.pop_back();
            trail_.clear();
        }
        return;
    }
    constexpr std::size_t cells_checked = 4;
    for (std::size_t i = std::max(body.size(), cells_checked + 1) - cells_checked; i < body.size(); ++i) {
        if (!is_free(cells[body[i]])) continue;
        body.resize(i);
        trail_.clear();
    }
}

/// Some games put a new cell straight behind the tail, off the snake's path, for one move. That matters only
/// where the head could run into it.
void SnakeTracker::fit_cell_behind_tail(const Board& cells) {
    std::deque<Point>& body = state_.body;
    if (rules_.smooth || body.size() < 3 || !is_free(cells[body.back()])) return;
    for (const Direction side : all_directions) {
        const std::optional<Point> cell = cell_towards(state_, body.front(), side);
        if (!cell || cells[*cell] != Cell::body || std::ranges::count(body, *cell) > 0) continue;
        if (move_between(state_, body[body.size() - 2], *cell)) body.back() = *cell;
    }
}

bool SnakeTracker::shows_in(const Board& board) const {
    return board.size() == state_.size && !is_obscured(board) && shows_most_of(state_.body, board);
}

bool SnakeTracker::is_in_danger(const Board& board, int lag) const {
    const int moves_unseen = shows_in(board) ? 0 : 2;  // An end screen may replace the last pictures.
    State ahead = state_;
    for (int moves = 1 + lag + moves_unseen; moves > 0 && ahead.heading; --moves) {
        if (advance(ahead, *ahead.heading) == MoveResult::died) return true;
    }
    return false;
}

}  // namespace gridpilot::snake
