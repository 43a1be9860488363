#include <gmock/gmock.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "board/text.hpp"
#include "play/engine.hpp"
#include "solver/random.hpp"
#include "solver/snake/simulator.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

const std::string engine_snake_request =
    R"({"game":"snake","width":4,"height":4,"body":[[0,1],[0,0]],"food":[[0,3]],"tail_entry":false,"growth":1})";

json ask_engine(const json& request) {
    return json::parse(Engine().answer(request.dump()));
}

/// Plays snake through the engine by its own reading of the rules, telling it only what the interface
/// requires. Returns the steps to a full board, or 0. It draws cells as the simulator does, so that games can
/// be compared.
int referee_snake(Size size, int growth, Random random) {
    using Place = std::array<int, 2>;
    const auto draw = [&] {
        const int cell = random.below(size.area());
        return Place{cell % size.width, cell / size.width};
    };
    Engine engine;
    std::deque<Place> body{draw()};
    const auto on_body = [&](Place cell) { return std::ranges::count(body, cell) > 0; };
    Place food = body.front();
    bool eaten = true;
    for (int steps = 0, owed = 0; steps < size.area() * size.area();) {
        for (; eaten; eaten = on_body(food)) food = draw();
        const json request{{"game", "snake"}, {"width", size.width}, {"height", size.height}, {"body", body},
                           {"food", {food}},  {"tail_entry", false}, {"growth", growth}};
        for (const char move : json::parse(engine.answer(request.dump())).at("moves").get<std::string>()) {
            const Place head{body[0][0] + (move == 'R') - (move == 'L'),
                             body[0][1] + (move == 'D') - (move == 'U')};
            if (eaten || !size.contains({head[0], head[1]}) || on_body(head)) return 0;
            body.push_front(head);
            ++steps;
            eaten = head == food;
            owed += eaten ? growth : 0;
            if (owed == 0) body.pop_back();
            owed = std::max(0, owed - 1);
            if (std::ssize(body) == size.area()) return steps;
        }
    }
    return 0;
}

TEST(Engine, PlaysSnakeExactlyAsWellAsTheSimulator) {
    const auto simulated = snake::simulated_player({.size = {8, 7}});
    for (int game = 0; game < 10; ++game)
        EXPECT_EQ(referee_snake({8, 7}, 1, Random(game)), simulated(Random(game)).steps);
}

TEST(LongEngine, PlaysSnakeExactlyAsWellAsTheSimulatorOnThirtyByThirty) {
    EXPECT_EQ(referee_snake({30, 30}, 1, Random(1)), snake::simulated_player({})(Random(1)).steps);
}

TEST(Engine, FillsTheBoardWithoutBeingToldHowMuchGrowthIsOwed) {
    for (int game = 0; game < 40; ++game)
        EXPECT_GT(referee_snake({8, 8}, 2 + game % 4, Random(game)), 0) << game;
}

TEST(Engine, ADoomedSnakeGetsAMove) {
    const json request =
        json::parse(R"({"game":"snake","width":3,"height":1,"body":[[0,0],[1,0]],"food":[[2,0]]})");
    EXPECT_EQ(ask_engine(request), (json{{"moves", "L"}}));
}

TEST(Engine, NamesEverySafeCellAndMineOrElseOneGuess) {
    const json sure = ask_engine({{"game", "Minesweeper"}, {"mines", 2}, {"grid", {"###", "121", "..."}}});
    EXPECT_EQ(sure, json::parse(R"({"open":[[1,0]],"mines":[[0,0],[2,0]],"guess":false,"exact":true})"));
    const json toss =
        ask_engine({{"game", "minesweeper"}, {"mines", 1}, {"grid", json::array({"##", "11"})}});
    EXPECT_EQ(toss.at("open").size(), 1U);
    EXPECT_EQ(toss.at("guess"), true);
    json fresh{{"game", "minesweeper"}, {"mines", 1}, {"grid", {"###", "###", "###"}}};
    EXPECT_EQ(ask_engine(fresh).at("guess"), false);
    fresh["first_click"] = "any";
    EXPECT_EQ(ask_engine(fresh).at("guess"), true);
}

TEST(Engine, AnswersEachBadRequestWithItsCauseAndGoesOn) {
    const auto snake_with = [](const std::string& field) {
        return engine_snake_request.substr(0, engine_snake_request.size() - 1) + "," + field + "}";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"hello", "not JSON"},
        {"{\"game\":\"\xFF\"}", "not JSON"},
        {engine_snake_request + std::string(1, '\0') + "x", "not JSON"},
        {"[1]", "not a JSON object"},
        {"{}", "no `game`"},
        {R"({"game":"chess"})", "minesweeper, snake"},
        {R"({"game":1e999})", "too large"},
        {std::string(1'000'000, '['), "nested"},
        {std::string(5'000'000, ' ') + "{}", "longer than"},
        {snake_with(R"("width":257)"), "`width`"},
        {snake_with(R"("height":2.5)"), "`height`"},
        {snake_with(R"("growth":-1)"), "`growth`"},
        {snake_with(R"("wrap":"yes")"), "`wrap`"},
        {snake_with(R"("body":[])"), "no body"},
        {snake_with(R"("body":[[0,0],[2,0]])"), "broken"},
        {snake_with(R"("body":[[4294967296,0]])"), "`body`"},
        {snake_with(R"("food":[3,3])"), "`food`"},
        {snake_with(R"("food":[[9,9]])"), "outside"},
        {R"({"game":"minesweeper","grid":["##","#"]})", "same length"},
        {R"({"game":"minesweeper","grid":["##","","##"]})", "one row"},
        {R"({"game":"minesweeper","grid":["#\u00e9"]})", "not a minesweeper cell"},
        {R"({"game":"minesweeper","grid":"##"})", "`grid`"},
        {R"({"game":"minesweeper","grid":["3#"]})", "No mine layout"},
        {R"({"game":"minesweeper","mines":9,"grid":["##"]})", "No mine layout"}};
    std::string input;
    for (const auto& bad : cases) input += bad.first + "\n";
    const Finished run = run_gridpilot({"engine"}, {}, input + engine_snake_request);
    EXPECT_EQ(run.exit_code, 0);
    const auto lines = split(trimmed(run.out), '\n');
    ASSERT_EQ(lines.size(), cases.size() + 1);
    for (std::size_t i = 0; i < cases.size(); ++i)
        EXPECT_THAT(json::parse(lines[i]).value("error", ""), HasSubstr(cases[i].second));
    EXPECT_TRUE(json::parse(lines.back()).contains("moves"));
}

TEST(Engine, TakesAByteOrderMarkCrlfAndBlankLines) {
    const std::string answer = Engine().answer(engine_snake_request);
    const std::string input =
        "\xEF\xBB\xBF" + engine_snake_request + "\r\n\r\n" + engine_snake_request + "\r\n";
    EXPECT_EQ(run_gridpilot({"engine"}, {}, input).out, answer + answer);
}

TEST(Engine, AnswersWhileItsInputIsStillOpen) {
    Process engine({"sh", "-c", R"((cat; sleep 600) | "$0" engine)", program_path().string()}, {},
                   engine_snake_request + "\n");
    EXPECT_TRUE(eventually([&] { return engine.out().ends_with("\"}\n"); }));
}

TEST(SimulateSnake, GivesTheSameGamesOnAnyNumberOfThreads) {
    const auto run = [](const std::string& threads, const std::string& seed) {
        return json::parse(
            run_gridpilot({"simulate", "snake", "--board", "7x7", "--foods", "2", "--tail-entry", "--games",
                           "12", "--seed", seed, "--threads", threads, "--json"})
                .out);
    };
    const json one = run("1", "3");
    EXPECT_EQ(one.at("won"), 12);
    EXPECT_EQ(one.at("winning_length"), 49);
    EXPECT_EQ(one.at("mean_steps"), one.at("mean_steps_to_win"));
    EXPECT_EQ(one.at("signature"), run("3", "3").at("signature"));
    EXPECT_NE(one.at("signature"), run("1", "4").at("signature"));
}

TEST(SimulateSnake, DrawsAGameRoundWallsToItsEnd) {
    const ScratchDir folder;
    const std::string walls = folder.write("walls.txt", "....\r\n.##.\r\n....\r\n").string();
    const Finished run = run_gridpilot({"simulate", "snake", "--walls", walls, "--watch", "--speed", "600"});
    EXPECT_THAT(run.out,
                ::testing::ContainsRegex("[oH]{4}\n[oH]##[oH]\n[oH]{4}\nStep [0-9]+, length 10 of 10"));
    EXPECT_THAT(run.out, HasSubstr("Won 1 of 1 game"));
}

TEST(SimulateSnake, SaysWhenNoCycleIsPossibleAndRefusesABoardWithNoRoom) {
    EXPECT_THAT(run_gridpilot({"simulate", "snake", "--board", "1x5"}).err,
                HasSubstr("No cycle can cover this board"));
    const Finished tiny = run_gridpilot({"simulate", "snake", "--board", "1x1"});
    EXPECT_EQ(tiny.exit_code, 2);
    EXPECT_THAT(tiny.err, HasSubstr("no room"));
}

}  // namespace
}  // namespace gridpilot::testing
