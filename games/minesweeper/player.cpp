#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/clicker.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "games/minesweeper/module.hpp"
#include "games/minesweeper/policy.hpp"
#include "games/minesweeper/restarter.hpp"

namespace gridpilot::minesweeper {
namespace {

class MinesweeperPlayer final : public Player {
public:
    explicit MinesweeperPlayer(const PlayContext& context)
        : session_(context.session),
          tracker_(context.tracker),
          feed_(context.feed),
          options_(context.options),
          policy_(tracker_.profile(), options_),
          clicker_(session_, tracker_, options_.pace),
          restarter_(context) {}

    bool open_game() override { return restarter_.open_game(); }

    Outcome play() override {
        policy_.start_game();
        game_ = {.board = tracker_.geometry().cells(), .earlier_clicks = clicker_.clicks()};
        const Outcome outcome = play_to_the_end();
        if (!game_.ended) game_.ended = tracker_.seen().last_change;
        if (outcome != Outcome::stopped || shows_mines(tracker_.board())) session_.note_game_end();
        if (outcome == Outcome::stopped && !options_.dry_run && !options_.watched)
            spdlog::warn(
                "The board did not show how the game ended: it was hidden, replaced or cut off, or took no "
                "input.");
        restarter_.note_finished();
        return outcome;
    }

    [[nodiscard]] std::optional<GameResult> result() const override {
        const Time end = game_.ended.value_or(session_.now());
        const int clicks = clicker_.clicks() - game_.earlier_clicks;
        return GameResult{
            .board = game_.board,
            .seconds = std::max(0.0, seconds_of(end - game_.first_input.value_or(end))),
            .details = {{"mines", or_null(policy_.mines())}, {"clicks", clicks}, {"guesses", game_.guesses}},
            .summary = counted(clicks, "click") + ", " + counted(game_.guesses, "guess"),
            .surprised = game_.surprised};
    }

    void close_dialogs(Outcome outcome) override {
        if (options_.dry_run) return;
        restarter_.close_dialogs(outcome == Outcome::won ? tracker_.profile().minesweeper.dialog_wait
                                                         : Duration::zero());
    }

private:
    /// Of the game being played.
    struct Tally {
        Size board;
        int earlier_clicks = 0;
        int guesses = 0;  ///< Not counting the first click.
        bool surprised = false;
        Plan plan;
        std::optional<Time> first_input;
        std::optional<Time> ended;
    };

    Outcome play_to_the_end() {
        for (Batch batch;;) {
            const Seen* seen = feed_.next(batch);
            if (seen == nullptr) {
                const std::optional<Outcome> outcome = look_behind_dialog();
                if (!outcome) continue;
                note_effect(batch);
                return *outcome;
            }
            note_effect(batch);
            const Choice choice = policy_.decide(*seen);
            note_choice(choice);
            if (choice.outcome) return *choice.outcome;
            if (options_.dry_run) return Outcome::stopped;
            if (!choice.plan.tests_end) {
                session_.note_game_running();
                game_.ended.reset();
            }
            batch = clicker_.perform(choice.plan, *seen);
            policy_.note_batch(batch);
        }
    }

    /// The outcome of a game whose board is hidden, or nothing once it can be seen again.
    std::optional<Outcome> look_behind_dialog() {
        const Outcome outcome = policy_.outcome_when_hidden(tracker_.board());
        if (restarter_.close_message()) {
            policy_.note_dialog_closed(outcome);
            return std::nullopt;
        }
        if (outcome == Outcome::lost || !session_.window().has_dialog()) return outcome;
        if (policy_.shows_end(tracker_.board())) {
            session_.note_game_end();
            if (!game_.ended) game_.ended = tracker_.seen().last_change;
        }
        restarter_.close_dialogs();
        if (!session_.window().has_dialog()) {
            policy_.note_dialog_closed(outcome);
        } else if (outcome == Outcome::won) {
            return outcome;
        }
        session_.wait_out_dialogs(tracker_.profile().controls, tracker_.geometry());
        return std::nullopt;
    }

    void note_effect(const Batch& batch) {
        if (!game_.first_input) return;
        const Plan& plan = game_.plan;
        if (count_open(batch.before) == 0) {
            restarter_.note_mines_laid(tracker_.seen().last_change);
        } else if (plan.guess && !plan.open.empty() && tracker_.board().contains(plan.open[0]) &&
                   tracker_.board()[plan.open[0]] != Cell::covered) {
            ++game_.guesses;
        }
    }

    void note_choice(const Choice& choice) {
        if (const auto mines = policy_.mines()) session_.log().noted([&] { return Json{{"mines", *mines}}; });
        if (choice.outcome == Outcome::lost && game_.first_input && !game_.plan.guess) {
            game_.surprised = true;
            spdlog::warn(
                "A click that seemed safe hit a mine; check the mine count, and use --record to see what was "
                "read.");
        }
        if (choice.outcome) return;
        game_.plan = choice.plan;
        session_.log().planned(choice.plan);
        if (choice.plan.tests_end) session_.log().noted([] { return Json{{"tests_end", true}}; });
        if (options_.dry_run) return spdlog::info("A real run would {}.", describe(choice.plan));
        if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("Plan: {}", describe(choice.plan));
        if (!game_.first_input) game_.first_input = session_.now();
    }

    Session& session_;
    BoardTracker& tracker_;
    BoardFeed& feed_;
    const PlayOptions& options_;
    Policy policy_;
    Clicker clicker_;
    Restarter restarter_;
    Tally game_;
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayContext& context) {
    check_mine_count(value_at<int>(context.options.flags, "mines"), context.tracker.geometry().cells());
    return std::make_unique<MinesweeperPlayer>(context);
}

}  // namespace gridpilot::minesweeper
