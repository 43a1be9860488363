#include "games/snake/tracker.hpp"

#include <algorithm>

#include "board/error.hpp"
#include "solver/snake/picture.hpp"

namespace gridpilot::snake {
namespace {

// What it costs a hypothesis when a cell of the picture disagrees. Games differ in just when the tail moves,
// and a frame may be caught half drawn, so the tail counts least.
constexpr int wrong_at_tail = 1;
constexpr int wrong_elsewhere = 3;
constexpr int wrong_head = 4;
constexpr int most_tolerated = 6;

constexpr std::size_t most_moves_per_frame = 6;
constexpr std::size_t most_hypotheses = 64;

template <typename Cells>
bool holds_cell(const Cells& cells, Point cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

/// The one cell that the snake entered, or where its head's own look went.
std::optional<Point> entered_cell(const Board& before, const Board& after) {
    std::vector<Point> entered;
    int left = 0;
    for (const Point cell : after.points()) {
        if (shows_snake(after[cell]) && !shows_snake(before[cell])) entered.push_back(cell);
        if (shows_snake(before[cell]) && !shows_snake(after[cell])) ++left;
    }
    if (left > 1 || entered.size() > 2) return std::nullopt;
    if (entered.size() == 1) return entered[0];
    const auto head = std::ranges::find(entered, Cell::head, [&](Point cell) { return after[cell]; });
    return head == entered.end() ? std::nullopt : std::optional(*head);
}

std::optional<State> state_with_head(Board board, Point head, SnakeRules rules) {
    std::ranges::replace(board, Cell::unknown, Cell::empty);
    std::ranges::replace(board, Cell::head, Cell::body);
    // A body in two pieces may lie across the edge, whatever the profile says.
    for (const bool wrap : {rules.wrap, true}) {
        rules.wrap = wrap;
        try {
            return state_from_picture(board, rules, head).state;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace

int snake_cells_in(const Board& board) {
    return static_cast<int>(std::ranges::count_if(board, shows_snake));
}

SnakeTracker::SnakeTracker(State state, const SnakeGameRules& rules)
    : now_{std::move(state)}, smooth_(rules.smooth), late_food_(rules.late_food) {}

std::optional<SnakeTracker> SnakeTracker::from_motion(const Board& before, const Board& after,
                                                      const SnakeGameRules& rules) {
    const std::optional<Point> head =
        before.size() == after.size() ? entered_cell(before, after) : std::nullopt;
    if (!head) return std::nullopt;

    // A head that enters the tail's cell changes no picture unless it has a look of its own.
    SnakeRules movement = rules.movement;
    movement.tail_entry = movement.tail_entry && !rules.smooth && after[*head] == Cell::head;
    std::optional<State> state = state_with_head(after, *head, movement);
    if (!state) return std::nullopt;

    for (const Direction move : all_directions) {
        const std::optional<Point> neck = cell_towards(*state, *head, opposite(move));
        if (!neck || !shows_snake(before[*neck])) continue;
        if (state->body.size() > 1 && state->body[1] != *neck) continue;
        state->heading = move;
        return SnakeTracker(std::move(*state), rules);
    }
    return std::nullopt;
}

std::optional<SnakeTracker::Hypothesis> SnakeTracker::continued(const Hypothesis& hypothesis, Direction move,
                                                                const Board& board) const {
    // The game may allow more than the plans count on.
    Hypothesis next = hypothesis;
    next.state.rules.wrap = next.state.rules.tail_entry = true;
    const Point head = *cell_towards(next.state, hypothesis.state.body.front(), move);
    if (board[head] == Cell::wall) return std::nullopt;
    if (late_food_ && next.state.foods.empty() && count_cells(board, Cell::food) == 0)
        next.state.foods = {head};
    if (advance(next.state, move) == MoveResult::died) return std::nullopt;

    next.state.rules = hypothesis.state.rules;
    if (head != hypothesis.state.body.front() + step_of(move)) next.state.rules.wrap = true;
    next.growing = next.state.body.size() > hypothesis.state.body.size();
    if (!next.growing) next.trail.push_back(hypothesis.state.body.back());
    std::erase(next.trail, head);
    next.moves.push_back(move);
    return next;
}

int SnakeTracker::misfit(const Hypothesis& hypothesis, const Board& board) const {
    const std::deque<Point>& body = hypothesis.state.body;
    int cost = 0;
    int unexplained = snake_cells_in(board);
    for (std::size_t i = 0; i < body.size(); ++i) {
        const Cell seen = board[body[i]];
        if (shows_snake(seen)) --unexplained;
        if (seen == Cell::head && i > 0 && !smooth_) cost += wrong_head;
        if (i == 0 && !shows_snake(seen) && (seen != Cell::unknown || smooth_)) {
            cost += wrong_head;
        } else if (seen == Cell::empty) {
            cost += i + 2 >= body.size() ? wrong_at_tail : wrong_elsewhere;
        }
    }
    for (const Point cell : hypothesis.trail) {
        if (!shows_snake(board[cell])) continue;
        --unexplained;
        // A gliding tail is still on its way out of its last cell.
        if (!smooth_ || cell != hypothesis.trail.back()) cost += wrong_at_tail;
    }
    return cost + unexplained * wrong_elsewhere;
}

std::optional<std::vector<Direction>> SnakeTracker::follow(const Board& board,
                                                           const std::deque<Direction>& expected) {
    if (board.size() != state().size) return std::nullopt;
    now_.moves.clear();

    // Breadth first, so that of two hypotheses that fit equally well the shorter wins.
    std::deque<Hypothesis> hypotheses{now_};
    std::size_t best = 0;
    int least = misfit(now_, board);
    for (std::size_t i = 0; i < hypotheses.size() && least > 0 && hypotheses.size() < most_hypotheses; ++i) {
        const Hypothesis& hypothesis = hypotheses[i];
        const std::size_t made = hypothesis.moves.size();
        if (made == most_moves_per_frame) break;
        std::array moves = all_directions;
        if (made < expected.size()) std::swap(moves[0], moves[static_cast<int>(expected[made])]);
        for (const Direction move : moves) {
            std::optional<Hypothesis> next = least > 0 ? continued(hypothesis, move, board) : std::nullopt;
            if (!next) continue;
            // Only straight on may a short snake have passed right through a cell unseen.
            const Cell entered = board[next->state.body.front()];
            if (!shows_snake(entered) && entered != Cell::unknown && move != hypothesis.state.heading)
                continue;
            // Plans would count on an edge that leads through, so it takes a close fit to believe in one.
            const bool finds_wrap = next->state.rules.wrap && !state().rules.wrap;
            if (const int cost = misfit(*next, board);
                cost < least && (!finds_wrap || cost < wrong_elsewhere)) {
                least = cost;
                best = hypotheses.size();
            }
            hypotheses.push_back(std::move(*next));
        }
    }
    if (least > most_tolerated || board[hypotheses[best].state.body.front()] == Cell::empty)
        return std::nullopt;

    now_ = std::move(hypotheses[best]);
    fit_tail(board);
    note_foods(board);
    return now_.moves;
}

bool SnakeTracker::shows_in(const Board& board) const {
    const auto shows = [&](Point cell) { return shows_snake(board[cell]); };
    return board.size() == state().size &&
           2 * std::ranges::count_if(state().body, shows) >= std::ssize(state().body);
}

bool SnakeTracker::is_in_danger(const Board& board, int lag) const {
    const int moves_unseen = shows_in(board) ? 0 : 2;  // An end screen may replace the last pictures.
    State ahead = state();
    for (int moves = 1 + lag + moves_unseen; moves > 0 && ahead.heading; --moves) {
        if (advance(ahead, *ahead.heading) == MoveResult::died) return true;
    }
    return false;
}

std::vector<Direction> SnakeTracker::follow_head(const Board& before, const Board& after,
                                                 const std::deque<Direction>& expected) {
    if (before.size() != after.size() || !shows_in(after)) return {};
    const auto enters = [&](Direction move) {
        std::optional<Hypothesis> next = continued(now_, move, after);
        if (!next || next->state.rules != state().rules || !shows_snake(after[next->state.body[0]]) ||
            shows_snake(before[next->state.body[0]]))
            return false;
        now_ = std::move(*next);
        return true;
    };
    now_.moves.clear();
    for (std::size_t made = 0; made < most_moves_per_frame; ++made) {
        if (!(made < expected.size() && enters(expected[made])) &&
            !(state().heading && enters(*state().heading)))
            break;
    }
    if (now_.moves.empty()) return {};
    // Or the next picture that is believed might add them all to the body.
    if (now_.trail.size() > 1) now_.trail = {now_.trail.back()};
    note_foods(after);
    return now_.moves;
}

/// The picture decides the snake's length: a meal may have gone unseen, or `growth` may be wrong.
void SnakeTracker::fit_tail(const Board& board) {
    State& state = now_.state;
    std::vector<Point>& trail = now_.trail;
    const auto is_gone = [&](Point cell) { return board[cell] == Cell::empty || board[cell] == Cell::food; };
    const auto last_gone =
        std::find_if(trail.rbegin(), trail.rend(), [&](Point cell) { return !shows_snake(board[cell]); });
    trail.erase(trail.begin(), last_gone.base());
    for (; trail.size() > (smooth_ ? 1U : 0U); trail.pop_back()) state.body.push_back(trail.back());

    if (!now_.growing) {
        while (state.body.size() > 1 && board[state.body.back()] == Cell::empty) state.body.pop_back();
        return;
    }
    // Some games grow a move late, which comes to the same. Others put the new cell straight behind the tail,
    // off the snake's path, for one move: that matters only where the head could run into it.
    if (state.body.size() < 3 || !is_gone(state.body.back())) return;
    for (const Direction side : all_directions) {
        const std::optional<Point> cell = cell_towards(state, state.body.front(), side);
        if (!cell || board[*cell] != Cell::body || holds_cell(state.body, *cell)) continue;
        if (move_between(state, state.body[state.body.size() - 2], *cell)) state.body.back() = *cell;
    }
}

void SnakeTracker::note_foods(const Board& board) {
    State& state = now_.state;
    std::vector<Point> foods = cells_showing(board, Cell::food);
    moves_without_food_ = foods.empty() ? moves_without_food_ + static_cast<int>(now_.moves.size()) : 0;

    // A game that has shown no food for a while may have one in a look that the profile lacks.
    if (moves_without_food_ > 2 && count_cells(board, Cell::unknown) == 1)
        foods = cells_showing(board, Cell::unknown);
    // Food can vanish a moment before the head is seen to reach it.
    for (const Point food : state.foods) {
        const bool imminent = now_.moves.empty() && move_between(state, state.body.front(), food);
        if (imminent && !holds_cell(foods, food)) foods.push_back(food);
    }
    std::erase_if(foods, [&](Point food) { return holds_cell(state.body, food); });
    state.foods = std::move(foods);
}

}  // namespace gridpilot::snake
