#include "play/series.hpp"

#include <spdlog/spdlog.h>

#include <limits>

#include "play/timed_sink.hpp"

namespace gridpilot {

void play_series(const Stage& stage, const Detection& detection, const PlayOptions& options, const Goal& goal,
                 const std::function<void(const GameResult&)>& report) {
    TimedSink sink(stage, goal.deadline);
    const auto player = make_player(
        {stage.source, sink, stage.clock, stage.log, stage.window, stage.recorded}, detection, options);
    const auto play_one = [&] {
        GameResult result;
        std::exception_ptr failure;
        try {
            player->play(result);
        } catch (...) {
            failure = std::current_exception();
        }
        if (result.begun) {
            report(result);
            stage.log.game_ended(result);
        }
        if (failure) std::rethrow_exception(failure);
        return result.outcome;
    };

    const int games = goal.games.value_or(goal.until_win ? std::numeric_limits<int>::max() : 1);
    try {
        for (int played = 0; played < games; ++played) {
            const Outcome outcome = play_one();
            if (outcome == Outcome::stopped || (goal.until_win && outcome == Outcome::won)) break;
        }
        player->close_dialogs();
    } catch (const TimeUp&) {
        spdlog::info("The time is up.");
    }
}

}  // namespace gridpilot
