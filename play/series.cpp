#include "play/series.hpp"

#include <spdlog/spdlog.h>
#include <exception>
#include <limits>

#include "play/change_feed.hpp"
#include "play/game_module.hpp"

namespace gridpilot {

void play_series(Session& session, const Detection& detection, const PlayOptions& options, const Goal& goal,
                 const std::function<void(const GameResult&)>& report) {
    const GameModule& game = module_of(detection.profile->game);
    session.set_key_hold(detection.profile->controls.key_hold);
    session.set_click_hold(detection.profile->controls.click_hold);
    BoardTracker tracker(session, detection, options.hints);
    const std::unique_ptr<BoardFeed> feed =
        game.make_feed ? game.make_feed(session, tracker) : std::make_unique<ChangeFeed>(session, tracker);
    const std::unique_ptr<Player> player = game.make_player({session, tracker, *feed, options});

    bool in_doubt = false;
    const auto play_one = [&] {
        Outcome outcome = Outcome::stopped;
        std::exception_ptr failure;
        try {
            outcome = player->play();
        } catch (...) {
            failure = std::current_exception();
        }
        in_doubt = outcome == Outcome::stopped;
        if (std::optional<GameResult> result = player->result()) {
            result->outcome = outcome;
            in_doubt = result->casts_doubt();
            report(*result);
            session.log().game_ended(*result);
        }
        if (failure) std::rethrow_exception(failure);
        return outcome;
    };

    const int games = goal.games.value_or(goal.until_win ? std::numeric_limits<int>::max() : 1);
    try {
        if (!session.window().knows_focus() && !options.dry_run) {
            // The focus then comes by way of the pointer, whose first move takes longer than a snake waits.
            session.grab();
            session.send(Hover{detection.geometry.pixel_at({{0.5, 0.5}})}, Session::never);
        }
        Outcome outcome = Outcome::stopped;
        constexpr int most_undecided = 3;  // In a row: such a game may never show a result.
        for (int played = 0, undecided = 0;
             played < games && undecided < most_undecided && player->open_game(); ++played) {
            outcome = play_one();
            if (goal.ends_at_doubt && in_doubt) break;
            undecided = outcome == Outcome::stopped ? undecided + 1 : 0;
            if (undecided == most_undecided && played + 1 < games)
                spdlog::warn("No more games are played, since {} in a row showed no result.", undecided);
            if (options.dry_run || (goal.until_win && outcome == Outcome::won)) break;
        }
        player->close_dialogs(outcome);
    } catch (const TimeUp&) {
        spdlog::info("The time is up.");
    }
}

}  // namespace gridpilot
