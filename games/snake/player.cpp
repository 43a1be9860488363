#include <spdlog/spdlog.h>

#include "games/snake/feed.hpp"
#include "games/snake/key_check.hpp"
#include "games/snake/module.hpp"
#include "games/snake/policy.hpp"
#include "games/snake/restarter.hpp"
#include "play/game_module.hpp"

namespace gridpilot::snake {
namespace {

constexpr int most_false_starts = 6;
constexpr int room_for_outline = 6;  // Pixels.

class SnakePlayer final : public Player {
public:
    SnakePlayer(const PlayContext& context, Strategy strategy)
        : session_(context.session),
          tracker_(context.tracker),
          feed_(context.feed),
          dry_run_(context.options.dry_run),
          restarter_(session_, tracker_, feed_),
          policy_(tracker_.profile().snake, strategy) {}

    Outcome play() override {
        acquired_ = false;
        if (!dry_run_) session_.window().bring_forward();
        for (int attempt = 0; attempt < most_false_starts; ++attempt) {
            std::optional<SnakeTracker> snake = restarter_.acquire(over_, policy_.tick());
            if (!snake && dry_run_) return Outcome::stopped;
            if (!snake) break;
            acquired_ = true;
            session_.note_game_running();
            const Outcome outcome = play_to_the_end(std::move(*snake));
            over_ = !policy_.restarted();
            if (outcome != Outcome::stopped) session_.note_game_end();
            if (result()) return outcome == Outcome::won ? outcome : confirm(outcome);
        }
        if (const std::optional<Error> haste = too_fast_error(fastest_tick())) throw Error(*haste);
        if (const std::optional<Error> cause = session_.window().blocked_input()) throw Error(*cause);
        throw NoAnswer(
            "The snake does not answer its keys; click the game once, and check `keys`, `key_hold` "
            "and the start and restart steps in its profile.");
    }

    [[nodiscard]] std::optional<GameResult> result() const override {
        return acquired_ && (dry_run_ || policy_.obeyed()) ? std::optional(policy_.result()) : std::nullopt;
    }

    void close_dialogs(Outcome /*outcome*/) override {
        if (!dry_run_) restarter_.close_dialogs();
    }

private:
    Outcome play_to_the_end(SnakeTracker snake) {
        keys_ = KeyCheck(tracker_.profile().snake.lag, snake.state().heading);
        Batch batch = perform(policy_.start(std::move(snake), tracker_.seen(), grace()));
        while (const Seen* seen = feed_.next(batch)) {
            restarter_.pace().note(*seen);
            const Choice choice = policy_.decide(*seen, grace());
            check_keys(choice);
            // Even on the last board: a game may go on where its picture has stopped.
            batch = perform(choice);
            if (choice.outcome) return *choice.outcome;
        }
        return Outcome::stopped;
    }

    /// Until the snake has obeyed one key, a profile that is wrong is the likelier cause.
    [[nodiscard]] bool may_lack_focus() const {
        return !dry_run_ && !session_.window().knows_focus() && policy_.obeyed();
    }

    void check_keys(const Choice& choice) {
        if (choice.found_again && !keys_.is_overdue())
            keys_ = KeyCheck(tracker_.profile().snake.lag, std::nullopt);
        keys_.note_moves(choice.made, policy_.moves_seen());
        if (!may_lack_focus() || !keys_.awaits_turn()) return;
        if (!choice.outcome && !keys_.is_lost()) return;
        if (choice.outcome && (choice.outcome == Outcome::won || policy_.explains_unseen_turn())) return;
        // A snake that dies on the very move shows nothing either way.
        if (choice.outcome == Outcome::lost && !keys_.is_overdue())
            return spdlog::warn("The last key had no effect in time; the game may have lost the focus.");
        throw Error(ExitCode::platform,
                    "A key had no effect in time, so another window may have taken the focus, which Wayland "
                    "does not tell; leave the game in front, or slow it down, and try again.");
    }

    [[nodiscard]] Policy::Grace grace() const { return feed_.time_for_plan(policy_.tick() / 10); }

    /// The key comes first; all else can wait until it is on its way.
    Batch perform(const Choice& choice) {
        if (choice.turn) turn(*choice.turn);
        if (choice.lost_track) feed_.relocate();
        if (choice.moved) {
            if (const AdoptedMoves adopted = policy_.look_ahead(); !adopted.moves.empty())
                session_.log().planned(json_of(adopted));
            session_.log().noted([this] { return Json{{"route", policy_.route()}}; });
            tracker_.watch_board(room_for_outline);
        }
        return {.deadline = policy_.deadline()};
    }

    void turn(Direction move) {
        Key key = tracker_.profile().snake.keys[move];
        key.is_watched = may_lack_focus();
        if (key.is_watched && keys_.is_overdue()) {
            session_.log().sent(key, Delivery::withheld);
            return policy_.turn_dropped();
        }
        // A replay meets a withheld key as a refusal.
        const auto give_up = [this](Delivery refusal) {
            if (refusal == Delivery::dialog || refusal == Delivery::withheld) policy_.turn_dropped();
            return false;
        };
        if (!session_.send(key, give_up)) return;
        policy_.turn_sent();
        keys_.note_key(move, policy_.moves_made());
    }

    [[nodiscard]] Duration fastest_tick() {
        return std::min(policy_.tick(), restarter_.pace().tick().value_or(Duration::max()));
    }

    [[nodiscard]] Outcome confirm(Outcome outcome) {
        if (dry_run_) return Outcome::stopped;
        if (over_ && !restarter_.is_game_there()) throw vanished_board_error();
        if (const std::optional<Error> haste = too_fast_error(fastest_tick())) {
            spdlog::warn(haste->what());
        } else if (policy_.result().surprised) {
            spdlog::warn(
                "The snake does not turn where its profile says; `play --learn` can learn the game.");
        } else if (outcome == Outcome::stopped) {
            spdlog::warn("The snake was not seen to die; the game may be paused, or its picture misread.");
        }
        return outcome;
    }

    Session& session_;
    BoardTracker& tracker_;
    BoardFeed& feed_;
    bool dry_run_;
    Restarter restarter_;
    Policy policy_;
    KeyCheck keys_{0, std::nullopt};
    bool acquired_ = false;
    bool over_ = false;  ///< The screen shows the end of the last game.
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayContext& context) {
    const PlayOptions& options = context.options;
    Json flags = options.flags;
    flags.erase("effort");  // Scripts that play either game may pass it.
    module_of(Game::snake).refuse_foreign_flags(flags, "the game");
    return std::make_unique<SnakePlayer>(
        context, strategy_named(module_of(Game::snake).strategy_named(options.strategy)).value());
}

}  // namespace gridpilot::snake
