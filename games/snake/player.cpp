#include "games/snake/player.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/snake/restarter.hpp"
#include "games/snake/steering.hpp"
#include "games/snake/tick_meter.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_tick = 120ms;

/// A picture that stands still for this long, and for a few ticks, shows a game that has ended.
constexpr Duration least_standstill = 1500ms;
constexpr int ticks_of_standstill = 5;

/// A key takes up to this long to come back as a picture, on a busy machine.
constexpr Duration shortest_safe_tick = 40ms;

/// A snake that is found already running may die before a key can reach it. That is no game of ours.
constexpr int most_false_starts = 6;

snake::Strategy snake_strategy(const std::string& name) {
    if (const auto strategy = snake::strategy_named(name)) return *strategy;
    throw Error(
        ExitCode::bad_input,
        fmt::format("`{}` is no strategy for snake; use best, cycle, shortcut or flow.", printable(name)));
}

int open_cells(const snake::State& state) {
    return state.size.area() - static_cast<int>(state.walls.size());
}

/// With an odd number of cells no cycle covers the board, and the last cell is a matter of luck.
int winning_length(const snake::State& state, const SnakeGameRules& rules) {
    return open_cells(state) - open_cells(state) % 2 - rules.spare_cells;
}

std::vector<Point> route_of(const snake::State& state, const std::deque<Direction>& moves) {
    std::vector<Point> route{state.body.front()};
    for (const Direction move : moves) {
        if (const auto next = snake::cell_towards(state, route.back(), move)) route.push_back(*next);
    }
    return route;
}

class SnakePlayer final : public Player {
public:
    SnakePlayer(const Stage& stage, const Detection& detection, const PlayOptions& options)
        : stage_(stage),
          rules_(detection.profile->snake),
          dry_run_(options.dry_run),
          lookout_(stage, detection, options.hints),
          restarter_(stage, lookout_),
          steering_(snake_strategy(options.strategy), rules_),
          recovery_(stage) {}

    void play(GameResult& result) override;
    void close_dialogs() override { restarter_.close_dialogs(); }

private:
    /// One snake, from when it is taken hold of until it dies or fills the board.
    struct Run {
        SnakeTracker tracker;
        GameResult& result;
        Time began;
        Time last_move = began;
        int first_length = tracker.length();
        std::optional<Direction> unsent;  ///< A turn whose key could not be delivered.
    };

    void follow(Run& run);
    void answer(Run& run, std::span<const Direction> made);
    void note_moves(Run& run, std::span<const Direction> made, std::optional<Direction> heading_before);
    void send_turn(Run& run);
    [[nodiscard]] bool reacquire(Run& run);
    void judge(const Run& run);

    [[nodiscard]] Duration tick() const {
        return meter_.tick().value_or(rules_.tick ? Duration(*rules_.tick) : usual_tick);
    }
    [[nodiscard]] Duration standstill(const Run& run) const;
    [[nodiscard]] Error no_response_error() const;

    Stage stage_;
    SnakeGameRules rules_;
    bool dry_run_;
    Lookout lookout_;
    Restarter restarter_;
    Steering steering_;
    Recovery recovery_;
    TickMeter meter_;
    bool over_ = false;  ///< The screen shows the end of the last game.
};

void SnakePlayer::play(GameResult& result) {
    stage_.log.board_found(lookout_.detection());
    if (!dry_run_) stage_.window.bring_forward();
    for (int attempt = 0; attempt < most_false_starts; ++attempt) {
        std::optional<SnakeTracker> tracker = restarter_.acquire(over_, tick());
        if (!tracker && dry_run_) return;
        if (!tracker) break;
        result = {.begun = dry_run_, .board = tracker->state().size, .length = tracker->length()};
        Run run{std::move(*tracker), result, lookout_.time()};
        follow(run);
        if (result.begun) return judge(run);
    }
    throw no_response_error();
}

void SnakePlayer::follow(Run& run) {
    steering_.start(run.tracker.state());
    answer(run, {});
    over_ = true;
    while (std::ssize(run.tracker.state().body) < open_cells(run.tracker.state())) {
        const Time deadline = run.last_move + standstill(run);
        lookout_.look(run.unsent ? Time::min() : deadline);
        const std::optional<Direction> heading = run.tracker.state().heading;
        const auto made = run.tracker.follow(lookout_.board(), steering_.moves());
        if (made && !made->empty()) {
            note_moves(run, *made, heading);
            answer(run, *made);
        } else if (made && run.unsent) {
            run.last_move = lookout_.time();  // Many games pause without the focus.
            send_turn(run);
        } else if (!made && !reacquire(run)) {
            over_ = false;
            return;
        }
        if (lookout_.time() >= run.last_move + standstill(run)) return;
    }
}

/// The key comes first; all else can wait until it is on its way.
void SnakePlayer::answer(Run& run, std::span<const Direction> made) {
    std::optional<Duration> grace = tick() / 10;
    if (stage_.recorded) grace = stage_.log.was_stopgap() ? std::nullopt : std::optional<Duration>(1h);
    run.unsent = steering_.steer(run.tracker.state(), made, grace);
    if (run.unsent) send_turn(run);
    if (const Plan plan = steering_.look_ahead(run.tracker.state()); !plan.moves.empty())
        stage_.log.planned(plan);
    if (stage_.recorded) stage_.log.steering(route_of(run.tracker.state(), steering_.moves()));
    lookout_.watch_closely();
}

void SnakePlayer::note_moves(Run& run, std::span<const Direction> made,
                             std::optional<Direction> heading_before) {
    if (made[0] != steering_.moves().front())
        spdlog::debug("Move {} went {}, not as planned", run.result.steps + 1, letter_of(made[0]));
    const bool turned = made[0] != heading_before;
    meter_.note(lookout_.time() - run.last_move, made.size(), turned);
    run.last_move = lookout_.time();

    GameResult& result = run.result;
    result.begun = result.begun || (turned && result.inputs > 0);
    result.steps += static_cast<int>(made.size());
    result.length = std::min(run.tracker.length(), open_cells(run.tracker.state()));
    result.seconds = std::chrono::duration<double>(run.last_move - run.began).count();
    result.tick_ms = std::chrono::duration<double, std::milli>(tick()).count();
}

void SnakePlayer::send_turn(Run& run) {
    const Delivery delivery = stage_.send(rules_.keys[*run.unsent], lookout_.frame().client);
    if (delivery != Delivery::sent) return recovery_.wait_out(delivery);
    recovery_.reset();
    run.unsent.reset();
    ++run.result.inputs;
}

/// For a picture that does not follow from the last: the board has moved, many frames were skipped, or the
/// game has ended. False if a new game has begun by itself.
bool SnakePlayer::reacquire(Run& run) {
    run.unsent.reset();
    std::optional<SnakeTracker> found =
        SnakeTracker::from_motion(lookout_.board_before(), lookout_.board(), rules_);
    if (!found) {
        lookout_.find_again();
        return true;
    }
    const int length = static_cast<int>(run.tracker.state().body.size());
    if (found->length() <= run.first_length + 1 && length <= run.first_length + 2) return false;
    if (found->length() < length - 1) return false;
    spdlog::debug("Lost the snake after {} moves, and found it again", run.result.steps);
    run.tracker = std::move(*found);
    run.last_move = lookout_.time();
    steering_.start(run.tracker.state());
    answer(run, {});
    return true;
}

/// A game that stops drawing short of a full board may run on unseen until the snake meets an edge.
Duration SnakePlayer::standstill(const Run& run) const {
    const snake::State& state = run.tracker.state();
    const bool may_run_on = rules_.spare_cells > 0 && run.result.length >= winning_length(state, rules_);
    const int unseen = may_run_on ? std::max(state.size.width, state.size.height) : 0;
    return std::max(least_standstill, tick() * (ticks_of_standstill + unseen));
}

void SnakePlayer::judge(const Run& run) {
    GameResult& result = run.result;
    spdlog::debug("The snake did not go as planned {} times in {} moves", steering_.slips(), result.steps);
    if (result.length >= winning_length(run.tracker.state(), rules_)) {
        result.outcome = Outcome::won;
    } else if (!dry_run_) {
        if (over_ && !lookout_.board_is_there()) throw vanished_board_error();
        result.outcome = Outcome::lost;
        if (tick() < shortest_safe_tick) spdlog::warn(too_fast_error(tick()).what());
    }
}

Error SnakePlayer::no_response_error() const {
    if (meter_.tick() && tick() < shortest_safe_tick) return too_fast_error(tick());
    return {
        ExitCode::platform,
        "The snake does not answer its keys; click the game once, and check `keys` and the start and restart "
        "steps in its profile."};
}

}  // namespace

std::unique_ptr<Player> make_snake_player(const Stage& stage, const Detection& detection,
                                          const PlayOptions& options) {
    if (options.mines || options.flag_mines) {
        throw Error(ExitCode::bad_input,
                    "--mines and --flag-mines are for Minesweeper, and this is snake; leave them out.");
    }
    return std::make_unique<SnakePlayer>(stage, detection, options);
}

}  // namespace gridpilot
