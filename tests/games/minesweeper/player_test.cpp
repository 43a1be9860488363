#include <gmock/gmock.h>

#include <algorithm>

#include "board/grid_text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/policy.hpp"
#include "tests/games/minesweeper/mock_game.hpp"
#include "tests/support/detection.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class MinesweeperPlayer : public ::testing::Test {
protected:
    void expect_won_without_guessing() const {
        EXPECT_TRUE(game.field.won());
        ASSERT_FALSE(game.results.empty());
        EXPECT_EQ(game.results.back().outcome, Outcome::won);
        EXPECT_EQ(game.results.back().details["guesses"], 0);
    }

    std::string failure(ExitCode code, const Goal& goal = {}, const PlayOptions& options = {}) {
        try {
            game.play(goal, options);
        } catch (const Error& error) {
            EXPECT_EQ(error.code(), code);
            return error.what();
        }
        ADD_FAILURE() << "no error";
        return {};
    }

    void at_click(std::size_t number, const std::function<void()>& event) {
        game.after_click = [this, number, event] {
            if (game.click_times.size() == number) event();
        };
    }

    /// Opens the game where the player would, and gives the cells that are still closed.
    std::vector<Point> open_by_hand() {
        const minesweeper::Settings settings{.mines = MockGame::mines, .first_click = FirstClick::opening};
        game.field.click(minesweeper::Solver(settings).decide(game.field.board())->open[0], Button::primary);
        std::vector<Point> closed;
        for (const Point cell : points_in(MockGame::size)) {
            if (game.field.board()[cell] == Cell::covered) closed.push_back(cell);
        }
        return closed;
    }

    MockGame game;
};

TEST_F(MinesweeperPlayer, WinsAndCountsItsClicks) {
    game.play();
    expect_won_without_guessing();
    EXPECT_EQ(game.results[0].details["clicks"], game.click_times.size());
    EXPECT_EQ(game.results[0].details["mines"], MockGame::mines);
    EXPECT_EQ(game.keys, 0);
}

TEST_F(MinesweeperPlayer, NeverTakesAPressedCellForAZero) {
    game.lag = 300ms;
    game.play();
    expect_won_without_guessing();
}

TEST_F(MinesweeperPlayer, RepeatsClicksThatWereLost) {
    game.before_click = [this] { return game.click_times.size() % 4 != 0; };
    game.play();
    expect_won_without_guessing();
}

TEST_F(MinesweeperPlayer, DoesWithoutChordsThatTheGameIgnores) {
    game.profile.minesweeper.chord = Button::primary;
    game.play({.games = 4});
    expect_won_without_guessing();
    // The first two games try, and wait for an answer.
    EXPECT_GT(game.results[1].seconds, game.results[2].seconds + 0.3);
    EXPECT_EQ(count_cells(game.field.board(), Cell::flag), 0);
}

TEST_F(MinesweeperPlayer, ReadsASlowScreenOnceForEachBatch) {
    game.profile.minesweeper.settle = {};
    game.time_to_read = 16ms;
    std::vector<int> reads_by_click;
    game.after_click = [&] { reads_by_click.push_back(game.reads); };
    game.play();
    expect_won_without_guessing();
    EXPECT_LT(game.plans, std::ssize(reads_by_click));
    EXPECT_EQ(reads_by_click.back() - reads_by_click.front(), game.plans - 1);
}

TEST_F(MinesweeperPlayer, StillLooksAtASlowScreenBetweenSlowClicks) {
    game.time_to_read = 16ms;
    game.profile.minesweeper.chord.reset();
    at_click(2, [this] { game.board_shows = false; });
    failure(ExitCode::no_board, {}, {.pace = 40ms});
    EXPECT_EQ(game.click_times.size(), 2);
}

TEST_F(MinesweeperPlayer, GivesUpOnInputWithoutEffect) {
    game.before_click = [] { return false; };
    EXPECT_THAT(failure(ExitCode::platform), HasSubstr("did not respond"));
    EXPECT_EQ(game.click_times.size(), 3);
    EXPECT_EQ(game.results.at(0).outcome, Outcome::stopped);
}

TEST_F(MinesweeperPlayer, FinishesAGameWithWrongFlagsAndQuestionMarks) {
    int marks = 0;
    for (const Point cell : open_by_hand()) {
        for (int click = ++marks % 3; click > 0; --click) game.field.click(cell, Button::secondary);
    }
    game.play();
    expect_won_without_guessing();
    EXPECT_EQ(game.keys, 0);
}

TEST_F(MinesweeperPlayer, RestartsAFinishedGameWithoutCountingIt) {
    for (const Point cell : open_by_hand()) game.field.click(cell, Button::primary);
    ASSERT_TRUE(game.field.lost());
    game.play();
    expect_won_without_guessing();
    EXPECT_EQ(game.results.size(), 1);
    EXPECT_EQ(game.keys, 1);
}

TEST_F(MinesweeperPlayer, FlagsTheMinesWhenAsked) {
    game.profile.minesweeper.chord.reset();
    game.play({}, {.flags = {{"flag_mines", true}}});
    expect_won_without_guessing();
    EXPECT_GT(count_cells(game.field.board(), Cell::flag), MockGame::mines / 2);
    for (const Point cell : points_in(MockGame::size)) {
        EXPECT_TRUE(game.field.board()[cell] != Cell::flag || game.field.is_mine(cell));
    }
}

TEST_F(MinesweeperPlayer, DropsAStandardCountThatCannotBe) {
    game.profile.minesweeper.sizes[0].mines = 1;
    game.play();
    EXPECT_EQ(game.results.at(0).details["mines"], nullptr);
    EXPECT_EQ(game.results[0].outcome, game.field.won() ? Outcome::won : Outcome::lost);
}

TEST_F(MinesweeperPlayer, BlamesAStatedCountThatCannotBe) {
    EXPECT_THAT(failure(ExitCode::no_board, {}, {.flags = {{"mines", 1}}}), HasSubstr("--mines"));
    EXPECT_THAT(failure(ExitCode::bad_input, {}, {.flags = {{"mines", MockGame::size.area()}}}),
                HasSubstr("--mines"));
}

TEST_F(MinesweeperPlayer, FollowsABoardThatScrollsByWholeCells) {
    at_click(3, [this] { game.origin.y += 16; });
    game.play();
    expect_won_without_guessing();
}

TEST_F(MinesweeperPlayer, SendsNothingOnceTheBoardVanishes) {
    at_click(3, [this] { game.board_shows = false; });
    EXPECT_THAT(failure(ExitCode::no_board), HasSubstr("has left"));
    EXPECT_EQ(game.click_times.size(), 3);
    EXPECT_EQ(game.keys, 0);
}

TEST_F(MinesweeperPlayer, NeverActsOnABoardWithAnUnreadCell) {
    at_click(3, [this] { game.smudge = Point{5, 4}; });
    EXPECT_THAT(failure(ExitCode::no_board), HasSubstr("[5, 4]"));
    EXPECT_FALSE(game.field.won() || game.field.lost());
}

TEST_F(MinesweeperPlayer, RaisesACoveredGameAndThenGivesUp) {
    at_click(3, [this] { game.delivery = Delivery::covered; });
    EXPECT_THAT(failure(ExitCode::platform), HasSubstr("cannot be seen"));
    EXPECT_GT(game.raises, 0);
}

TEST_F(MinesweeperPlayer, KnowsAWinThatADialogHides) {
    game.dialog_restarts = true;
    game.after_click = [this] {
        if (game.field.won()) game.dialog = WindowInfo{MockGame::dialog_id};
    };
    game.play({.games = 2}, {.flags = {{"mines", MockGame::mines}}});
    ASSERT_EQ(game.results.size(), 2);
    EXPECT_EQ(std::ranges::count(game.results, Outcome::won, &GameResult::outcome), 2);
    EXPECT_FALSE(game.dialog);
    EXPECT_EQ(game.keys_to_dialogs, 2);
    EXPECT_EQ(game.keys, 0);
}

TEST_F(MinesweeperPlayer, KnowsThatWinWithAProfileThatIsSilentOnFlags) {
    game.profile.minesweeper.flags_to_win.reset();
    game.dialog_restarts = true;
    game.after_click = [this] {
        if (game.field.won()) game.dialog = WindowInfo{MockGame::dialog_id};
    };
    game.play({}, {.flags = {{"mines", MockGame::mines}}});
    EXPECT_EQ(game.results.at(0).outcome, Outcome::won);
    EXPECT_FALSE(game.dialog);
}

TEST_F(MinesweeperPlayer, AnswersTheEndsDialogWheneverItOpensBetweenGames) {
    for (int polls = 0; polls < 8; ++polls) {
        MockGame late;
        late.as_dialogs_are_listed = [&, left = polls]() mutable {
            if (late.results.size() == 1 && late.field.won() && left-- == 0)
                late.dialog = WindowInfo{MockGame::dialog_id};
        };
        late.play({.games = 2});
        EXPECT_EQ(std::ranges::count(late.results, Outcome::won, &GameResult::outcome), 2) << polls;
    }
}

TEST_F(MinesweeperPlayer, PlaysNoMoreAfterThreeGamesWithNoResult) {
    const Minefield fresh = game.field;
    int clicks = 0;
    game.after_click = [&] {
        if (++clicks % 3 == 0) game.field = fresh;
    };
    game.play({.games = 10});
    EXPECT_EQ(game.results.size(), 3);
    EXPECT_EQ(std::ranges::count(game.results, Outcome::stopped, &GameResult::outcome), 3);
}

TEST(MinesweeperReferee, TakesNoVanishedBoardForAWinOnceAFlagWasClickedTwice) {
    const Board board = parse_position("1#\n11\n", "position").board;
    const Point mine{1, 0};
    minesweeper::Referee referee;
    for (const Outcome outcome : {Outcome::won, Outcome::stopped}) {
        referee.note_plan(board, {.flag = {mine}}, minesweeper::Progress::win, true);
        referee.note_batch({.before = board, .expected = {mine}, .whole = true});
        EXPECT_EQ(referee.when_gone(), outcome);
    }
}

TEST(MinesweeperReferee, TakesPlantedFlagsBesideAMessageForAWinAfterAnyLastPlan) {
    const Board board = parse_position("#1..\n11..\n..11\n..##\n", "position").board;
    minesweeper::Referee referee;
    referee.note_plan(board, {.chord = {{1, 2}}}, minesweeper::Progress::likely_win, false);
    referee.note_batch({.before = board, .expected = {{2, 3}}});
    EXPECT_EQ(referee.when_hidden(parse_position("#1..\n1~~.\n..11\n..1#\n", "now").board, 2, true),
              Outcome::stopped);
    EXPECT_EQ(referee.when_hidden(parse_position("F1..\n1~~.\n..11\n..1F\n", "now").board, 2, true),
              Outcome::won);
}

TEST_F(MinesweeperPlayer, TakesADialogInMidGameForNoEndAndLeavesItToTheUser) {
    at_click(3, [this] { game.dialog = WindowInfo{MockGame::dialog_id}; });
    failure(ExitCode::platform);
    EXPECT_EQ(game.results.at(0).outcome, Outcome::stopped);
    EXPECT_EQ(game.keys_to_dialogs, 0);
}

TEST_F(MinesweeperPlayer, AnswersADialogThatWasOpenAtTheStartOnlyIfItsTitleIsTheProfiles) {
    for (const Point cell : open_by_hand()) game.field.click(cell, Button::primary);
    game.dialog = WindowInfo{MockGame::dialog_id, "About WineMine"};
    failure(ExitCode::platform);
    EXPECT_EQ(game.keys + game.keys_to_dialogs, 0);

    game.dialog->title = "Fastest Times";
    game.play();
    expect_won_without_guessing();
}

TEST_F(MinesweeperPlayer, FindsOutThatAGameWantsEveryFlag) {
    game.profile.minesweeper.flags_to_win.reset();
    game.field.wants_flags = true;
    game.play();
    expect_won_without_guessing();
}

TEST_F(MinesweeperPlayer, TriesAFlagOnlyInTheFirstGameThatWantsNone) {
    game.profile.minesweeper.flags_to_win.reset();
    game.profile.minesweeper.chord.reset();  // Its trial would change the first game's clicks too.
    game.play({.games = 2});
    expect_won_without_guessing();
    EXPECT_EQ(game.results[0].outcome, Outcome::won);
    EXPECT_EQ(game.results[0].details["clicks"], game.results.at(1).details["clicks"].get<int>() + 2);
}

TEST_F(MinesweeperPlayer, KeepsThePaceAndTheIntervalBetweenGames) {
    game.profile.minesweeper.game_interval = 10s;
    game.play({.games = 2}, {.pace = 100ms});
    expect_won_without_guessing();
    EXPECT_GE(game.first_click_times.at(1) - game.first_click_times[0], 10s);
    EXPECT_EQ(std::ranges::adjacent_find(game.click_times, [](Time a, Time b) { return b - a < 100ms; }),
              game.click_times.end());
}

TEST_F(MinesweeperPlayer, StopsWhenTheTimeIsUp) {
    game.deadline = game.now() + 250ms;
    game.play({.until_win = true}, {.pace = 100ms});
    EXPECT_EQ(game.results.at(0).outcome, Outcome::stopped);
    EXPECT_EQ(game.results[0].details["clicks"], 3);
}

/// Every plan is taken to have been sent.
minesweeper::Choice choice_on(minesweeper::Policy& policy, const std::string& grid) {
    const minesweeper::Choice choice =
        policy.decide({.detection = detection_of({}, {}), .board = parse_position(grid, "grid").board});
    if (!choice.outcome) policy.note_batch({.expected = choice.plan.open, .whole = true});
    return choice;
}

TEST(MinesweeperPolicy, DoubtsAWinThatRestsOnTheCountUntilTheGameAgrees) {
    const std::string last_move = "##2.\n##2.\n22#.\n....\n";
    const std::string walled_in = "##2.\n##2.\n221.\n....\n";
    for (const Json& flags : {Json{{"mines", 4}}, Json::object()}) {
        minesweeper::Policy policy({}, {.flags = flags});
        choice_on(policy, last_move);
        EXPECT_EQ(choice_on(policy, walled_in).plan.open, (std::vector<Point>{{0, 0}}));
        EXPECT_EQ(choice_on(policy, walled_in).outcome, std::nullopt) << "it may only hang";
        EXPECT_EQ(choice_on(policy, walled_in).outcome, Outcome::won);

        policy.start_game();
        choice_on(policy, last_move);
        EXPECT_EQ(choice_on(policy, "FF2.\nFF2.\n221.\n....\n").outcome, Outcome::won);

        policy.start_game();
        choice_on(policy, walled_in);
        choice_on(policy, walled_in);
        EXPECT_EQ(choice_on(policy, walled_in).outcome, Outcome::stopped) << "it has never answered";
    }
}

TEST(MinesweeperPolicy, OpensOneAtATimeWhatOnlyAnAssumedCountProves) {
    const std::string grid = "##1##\n#####\n";
    Profile profile;
    profile.minesweeper.sizes = {{{5, 2}, 1}};
    minesweeper::Policy assuming(profile, {});
    const Seen seen{.detection = detection_of(profile, {}), .board = parse_position(grid, "grid").board};
    EXPECT_EQ(assuming.decide(seen).plan.open.size(), 1);
    EXPECT_EQ(assuming.mines(), 1);
    EXPECT_GT(minesweeper::Policy(profile, {.flags = {{"mines", 1}}}).decide(seen).plan.open.size(), 1);
}

TEST(MinesweeperPolicy, DoubtsAHiddenWinWhoseLastMoveIsSafeOnlyByTheUsualCount) {
    Profile profile;
    profile.minesweeper = {.sizes = {{{4, 4}, 3}}, .flags_to_win = false};
    const Seen seen{.detection = detection_of(profile, {}),
                    .board = parse_position("##2.\n##2.\n221.\n....\n", "grid").board};
    const auto outcome = [&](const Json& flags) {
        minesweeper::Policy policy(profile, {.flags = flags});
        policy.note_batch({seen.board, policy.decide(seen).plan.open, true});
        return policy.outcome_when_hidden(Board({4, 4}, Cell::unknown));
    };
    EXPECT_EQ(outcome({{"mines", 3}}), Outcome::won);
    EXPECT_EQ(outcome(Json::object()), Outcome::stopped);
}

TEST(MinesweeperPolicy, ExpectsTheEndFromOneZeroThatOnlyAnAssumedCountProves) {
    Profile profile;
    profile.minesweeper.sizes = {{{5, 5}, 5}};
    const Board board = parse_position("###2.\n###3.\n###2.\n2321.\n.....\n", "grid").board;
    const minesweeper::Plan plan = minesweeper::Policy(profile, {})
                                       .decide({.detection = detection_of(profile, {}), .board = board})
                                       .plan;
    EXPECT_EQ(plan.open, (std::vector<Point>{{0, 0}}));
    EXPECT_TRUE(plan.may_end);
}

TEST(MinesweeperPolicy, CallsABoardThatMayGoOnWonOnlyByItsCount) {
    Seen seen{.detection = detection_of({}, {}), .board = parse_position("F1.\n11.\n", "grid").board};
    seen.detection.cut_off.bottom = true;
    EXPECT_EQ(minesweeper::Policy({}, {}).decide(seen).outcome, Outcome::stopped);
    EXPECT_EQ(minesweeper::Policy({}, {.flags = {{"mines", 1}}}).decide(seen).outcome, Outcome::won);
}

TEST(MinesweeperPolicy, TellsMinesShownAfterAWinFromALoss) {
    const auto outcome = [](const std::string& before, const std::string& after) {
        minesweeper::Policy policy({}, {.flags = {{"mines", 1}}});
        if (!before.empty()) choice_on(policy, before);
        return choice_on(policy, after).outcome;
    };
    EXPECT_EQ(outcome("#1.\n1#.\n", "*1.\n11.\n"), Outcome::won);
    EXPECT_EQ(outcome("", "*1.\n#1.\n"), Outcome::lost);
    EXPECT_EQ(outcome("", "*1.\n11.\n"), Outcome::stopped);
    // Of the two ends of one guess, which look alike, only one is a win.
    EXPECT_THAT((std::array{outcome("#1.\n#1.\n", "*1.\n11.\n"), outcome("#1.\n#1.\n", "11.\n*1.\n")}),
                ::testing::UnorderedElementsAre(Outcome::won, Outcome::lost));
}

}  // namespace
}  // namespace gridpilot::testing
