#include <gmock/gmock.h>

#include "board/error.hpp"
#include "solver/snake/hint.hpp"
#include "solver/snake/picture.hpp"
#include "solver/snake/search_state.hpp"
#include "tests/solver/snake/referee.hpp"

namespace gridpilot::snake::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

/// The exit code, "head:" for a `HeadError`, and the text.
std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const HeadError& error) {
        return std::to_string(static_cast<int>(error.code())) + " head: " + error.what();
    } catch (const Error& error) {
        return std::to_string(static_cast<int>(error.code())) + " " + error.what();
    }
    return "accepted";
}

TEST(SnakeRules, TheTailsCellIsOpenOnlyWithTailEntryAndNothingOwed) {
    State strict = state_from("...\n...", {0, 0}, "RDL");
    EXPECT_EQ(advance(strict, Direction::up), MoveResult::died);
    State lenient = state_from("...\n...", {0, 0}, "RDL", {.tail_entry = true});
    State growing = lenient;
    growing.owed = 1;
    EXPECT_EQ(advance(lenient, Direction::up), MoveResult::moved);
    EXPECT_EQ(advance(growing, Direction::up), MoveResult::died);
}

TEST(SnakeRules, ASnakeOfTwoCannotReverseOntoItsTail) {
    State state = state_from("...", {0, 0}, "R", {.tail_entry = true});
    EXPECT_EQ(advance(state, Direction::left), MoveResult::died);
}

TEST(SnakeRules, TheMoveThatEatsPaysTheFirstCellOfGrowth) {
    State state = state_from("*....", {4, 0}, "", {.growth = 3, .wrap = true});
    EXPECT_EQ(advance(state, Direction::right), MoveResult::ate);
    EXPECT_THAT(state.body, ElementsAre(Point{0, 0}, Point{4, 0}));
    EXPECT_EQ(state.owed, 2);
}

TEST(SnakeRules, TheSearchStateAgreesWithThePlainRules) {
    Random random(1);
    for (int game = 0; game < 300; ++game) {
        const SnakeRules rules{random.below(4), random.below(2) == 0, random.below(2) == 0};
        State state = random_state({3 + random.below(3), 3 + random.below(3)}, 2, 6, rules, random);
        place_foods(state, 3, random);
        const Terrain terrain(state.size, state.walls, rules.wrap);
        SearchState search_state(terrain, state);
        for (int i = 0; i < 40; ++i) {
            const Direction move = all_directions.at(random.below(4));
            const int cell =
                terrain.cell_at(cell_towards(state, state.body.front(), move).value_or(Point{-1, -1}));
            ASSERT_EQ(cell == no_cell ? MoveResult::died : search_state.enter(cell), advance(state, move));
            State copy = state;
            search_state.copy_to(copy);
            ASSERT_EQ(copy, state);
        }
    }
}

TEST(SnakeRules, AnImpossibleStateIsRefusedWithItsCause) {
    const auto refusal = [](const State& state) { return refusal_of([&] { validate(state); }); };
    EXPECT_THAT(refusal({.size = {4, 4}}), HasSubstr("no body"));
    EXPECT_THAT(refusal({.size = {4, 4}, .body = {{0, 0}, {1, 1}}}),
                HasSubstr("broken between [0, 0] and [1, 1]"));
    EXPECT_THAT(refusal({.size = {4, 4}, .body = {{0, 0}, {1, 0}, {0, 0}}}), HasSubstr("twice"));
    EXPECT_THAT(refusal({.size = {4, 4}, .body = {{0, 0}}, .foods = {{4, 0}}}), HasSubstr("outside"));
    EXPECT_THAT(refusal({.size = {4, 4}, .walls = {{0, 0}}, .body = {{0, 0}}}), HasSubstr("wall"));
    EXPECT_THAT(refusal({.size = {257, 4}, .body = {{0, 0}}}), HasSubstr("256"));
}

TEST(SnakePicture, OrdersTheBodyFromItsHead) {
    const PicturedState plain = state_from_picture(board_from("oo.*\n.oH#"), {});
    EXPECT_THAT(plain.state.body, ElementsAre(Point{2, 1}, Point{1, 1}, Point{1, 0}, Point{0, 0}));
    EXPECT_THAT(plain.state.walls, ElementsAre(Point{3, 1}));
    EXPECT_TRUE(plain.certain);
    EXPECT_FALSE(state_from_picture(board_from("oo.\noH."), {}).certain);
    EXPECT_THAT(state_from_picture(board_from("o..oo"), {.wrap = true}, Point{0, 0}).state.body,
                ElementsAre(Point{0, 0}, Point{4, 0}, Point{3, 0}));
}

TEST(SnakePicture, SaysWhatIsWrong) {
    const auto refusal = [](std::string_view text, std::optional<Point> head = {}) {
        return refusal_of([&] { state_from_picture(board_from(text), {}, head); });
    };
    EXPECT_THAT(refusal("ooo."), ::testing::ContainsRegex("^2 head: .*which end.*0, 0.*2, 0]$"));
    EXPECT_THAT(refusal("ooo.", Point{3, 0}), HasSubstr("2 head: The head [3, 0] is not on the snake"));
    EXPECT_THAT(refusal("Ho.o"), HasSubstr("3 The snake's body is broken: [3, 0] is not joined"));
    EXPECT_THAT(refusal("Hoo\n.o."), HasSubstr("3 The snake's body is broken: it has ends"));
    EXPECT_THAT(refusal("oHo"), HasSubstr("no path from a head at [1, 0]"));
    EXPECT_EQ(refusal("HoH"), "3 head: Both [0, 0] and [2, 0] look like the snake's head");
    EXPECT_THAT(refusal("Ho~"), HasSubstr("3 The cell [2, 0] could not be read"));
    EXPECT_THAT(refusal("..*"), HasSubstr("3 There is no snake"));
}

TEST(SnakePicture, OrdersEveryBodyOfALongGame) {
    const State start{.size = {16, 16}, .body = {{3, 3}}, .rules = {.growth = 5}};
    EXPECT_TRUE(grows_to(250, start, Strategy::best, Random(2), 1, [](const State& state) {
        const State pictured = state_from_picture(to_board(state), state.rules).state;
        EXPECT_NO_THROW(validate(pictured));
        EXPECT_EQ(to_board(pictured), to_board(state));
    }));
}

TEST(SnakePicture, OrdersABodyThatFillsALargeBoard) {
    Board board({256, 128}, Cell::body);
    board[{255, 127}] = Cell::head;
    const State state = state_from_picture(board, {}).state;
    EXPECT_NO_THROW(validate(state));
    EXPECT_EQ(to_board(state), board);
}

TEST(SnakeHint, ShowsTheRouteAndTheOneCellThatCouldCutTheSnakeOff) {
    const Hint hint = hint_for(state_from("..#..\n..#.*\n.....\n..#..", {0, 0}, "R"), Strategy::flow);
    EXPECT_EQ(hint.route.back(), (Point{4, 1}));
    EXPECT_THAT(hint.reason, HasSubstr("reaches the food in 6 moves"));

    const Hint ring = hint_for(state_from("....\n.##.\n...*", {0, 0}, "RR"));
    ASSERT_EQ(ring.escape_routes.size(), 1U);
    EXPECT_EQ(ring.escape_routes[0].front(), (Point{2, 0}));
    EXPECT_EQ(ring.escape_routes[0].back(), (Point{0, 0}));
    EXPECT_THAT(ring.choke_cells, ElementsAre(Point{3, 0}));
    EXPECT_EQ(ring.no_cycle, std::nullopt);
}

TEST(SnakeHint, SaysWhyNoCycleIsPossible) {
    const auto reason = [](std::string_view text, SnakeRules rules = {}) {
        const Board board = board_from(text);
        return why_no_cycle(
            {.size = board.size(), .walls = cells_of_kind(board, Cell::wall), .rules = rules});
    };
    EXPECT_THAT(reason("...\n...\n..."), Optional(HasSubstr("all but one cell")));
    EXPECT_THAT(reason("...\n...\n...", {.tail_entry = true}), Optional(HasSubstr("still fills it")));
    EXPECT_EQ(reason("...\n...\n...", {.wrap = true}), std::nullopt);
    EXPECT_THAT(reason(".#..\n....\n...."), Optional(HasSubstr("[0, 0] is a dead end")));
    EXPECT_THAT(reason("..#..\n..#.."), Optional(HasSubstr("2 parts")));
    EXPECT_THAT(reason("#...\n....\n....\n...#"), Optional(HasSubstr("one has 2 more")));
    EXPECT_THAT(reason("..##..\n......\n..##.."), Optional(HasSubstr("No cycle can cover")));
}

}  // namespace
}  // namespace gridpilot::snake::testing
