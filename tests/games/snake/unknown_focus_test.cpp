// A desktop that does not tell which window has the focus.
#include <gmock/gmock.h>

#include "play/series.hpp"
#include "profiles/library.hpp"
#include "recording/recorder.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/pretend_snake.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

GameResult play_with_unknown_focus(PretendSnake& game, const PretendRules& rules,
                                   const std::optional<std::filesystem::path>& recording = {}) {
    Profile profile = find_profile(rules.game.smooth ? "google-snake" : "react-game-snake");
    if (!rules.game.smooth) profile.snake = rules.game;
    game.tells_focus = false;
    const auto log = recording ? std::make_unique<recording::Recorder>(*recording, profile, PlayOptions{})
                               : std::make_unique<PlayLog>();
    Session session = game.session(*log);
    GameResult last;
    play_series(session, detect_with(profile, game.grab()->pixels, {}).value(), {}, {1},
                [&](const GameResult& result) { last = result; });
    return last;
}

const std::vector<PretendRules> games_for_unknown_focus{{.size = {8, 6}},
                                                        {.size = {8, 6}, .game = {.queued_keys = true}},
                                                        {.size = {8, 6}, .game = {.lag = 1}},
                                                        gliding_rules({6, 6})};

TEST(UnknownFocus, StopsNoGameWhoseKeysArrive) {
    for (const PretendRules& rules : games_for_unknown_focus) {
        PretendSnake game(rules);
        EXPECT_EQ(play_with_unknown_focus(game, rules).outcome, Outcome::won);
    }
}

TEST(UnknownFocus, ALastTurnThatIsNeverDrawnIsNoLostKey) {
    int undecided = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        const PretendRules rules{.seed = seed};
        PretendSnake game(rules);
        game.is_blank = [&](int) { return game.length() == rules.size.area(); };
        try {
            play_with_unknown_focus(game, rules);
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), ::testing::HasSubstr("has left the game's window"));
            ++undecided;
        }
    }
    EXPECT_GT(undecided, 0);
}

TEST(UnknownFocus, TheFirstKeyThatGoesElsewhereIsTheLast) {
    for (const PretendRules& rules : games_for_unknown_focus) {
        int stops = 0;
        for (const int move : {20, 25, 33, 40, 47}) {
            PretendSnake game(rules);
            int strays = 0;
            game.key_goes_elsewhere = [&](int moves) { return moves >= move && ++strays > 0; };
            try {
                // It may die on that very move.
                EXPECT_EQ(play_with_unknown_focus(game, rules).outcome, Outcome::lost);
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), ::testing::HasSubstr("A key had no effect"));
                ++stops;
            }
            // In these, the next key can be due before the picture shows anything.
            const int most = rules.game.lag > 0 || rules.game.smooth ? 2 : 1;
            EXPECT_THAT(strays, ::testing::AllOf(::testing::Ge(1), ::testing::Le(most))) << move;
        }
        EXPECT_GT(stops, 0);
    }
}

TEST(UnknownFocus, AKeyThatIsOnlyLateStopsNothingAndReplays) {
    const PretendRules rules{.size = {8, 8}, .game = {.movement = {.wrap = true}}};
    PretendSnake game(rules);
    int late = 0;
    game.key_is_late = [&](int moves) { return moves >= 10 && late++ == 0; };
    const ScratchDir scratch;
    const std::filesystem::path recording = scratch.path() / "game";
    const GameResult result = play_with_unknown_focus(game, rules, recording);
    EXPECT_EQ(result.outcome, Outcome::won);
    EXPECT_THAT(contents_of(recording / "log.jsonl"), ::testing::HasSubstr("withheld"));
    const Finished replayed = run_gridpilot({"replay", recording, "--check"});
    EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
}

}  // namespace
}  // namespace gridpilot::testing
