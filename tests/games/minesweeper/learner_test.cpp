#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "games/minesweeper/learn/label_solver.hpp"
#include "games/minesweeper/module.hpp"
#include "games/minesweeper/new_looks.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/drawn_mines.hpp"
#include "tests/support/minefield.hpp"

namespace gridpilot::minesweeper {
namespace {

using testing::detection_of;
using testing::DrawnMines;
using testing::read_board;
using namespace std::chrono_literals;

/// Letters stand for looks: `#` is known to be covered, and the others are to be worked out.
std::optional<Board> decipher(const std::vector<std::string>& rows) {
    ClusterGrid clusters({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for (const Point cell : clusters.points())
        clusters[cell] = static_cast<unsigned char>(rows[cell.y][cell.x]);
    LabelSolver labels;
    labels.name('#', Cell::covered);
    if (!labels.narrow(clusters, labels.read(clusters))) return std::nullopt;
    return labels.read(clusters);
}

TEST(LabelSolver, FindsTheOneAssignmentThatFitsAndLeavesTheRestOpen) {
    EXPECT_EQ(to_text(*decipher({"aaaaa", "bccba", "b##ba"})), ".....\n1221.\n1##1.\n");
    EXPECT_EQ(to_text(*decipher({"###", "#a#", "###"})), "###\n#~#\n###\n");
    EXPECT_FALSE(decipher({"aaa", "aaa", "aa#"})) << "a zero would have opened the corner";
}

Profile profile_from(const std::vector<Example>& examples) {
    Profile profile;
    profile.looks = tiles_to_add(profile, examples);
    return profile;
}

/// Reads a board with a profile that knows all its looks but the 3s, and works those out.
std::optional<NewLooks> work_out_threes(const std::string& grid, const std::vector<Point>& clicked) {
    const Board truth = parse_position(grid, "grid").board;
    const Board samples = parse_position("..1122##**\n", "samples").board;
    std::vector<Example> examples;
    for (const Point cell : samples.points()) {
        const cv::Mat tile =
            cut_tile(DrawnMines::picture_of(samples), DrawnMines::geometry(samples.size()), cell);
        examples.push_back({samples[cell], tile, {}});
    }
    const Profile profile = profile_from(examples);
    const Detection detection = detection_of(profile, DrawnMines::geometry(truth.size()));
    const cv::Mat picture = DrawnMines::picture_of(truth);
    return work_out_looks(picture, detection, read_board(detection, picture), clicked);
}

TEST(NewLooks, AreSolvedOnlyWhereTheRulesLeaveOneAnswer) {
    const auto decided = work_out_threes(".....\n12321\n1###1\n", {});
    ASSERT_TRUE(decided && decided->solved.size() == 1);
    EXPECT_EQ(decided->solved[0].cell, Cell::three);

    const auto open = work_out_threes("###\n#3#\n###\n", {{1, 1}});
    ASSERT_TRUE(open);
    EXPECT_TRUE(open->solved.empty());
    EXPECT_THAT(open->unsolved, ::testing::ElementsAre(Point{1, 1}));

    EXPECT_FALSE(work_out_threes("###\n#3#\n###\n", {})) << "it may be anything that lies on a covered cell";
}

/// A game in memory, with a clock that moves only when it is waited on.
class UnknownGame : public FrameSource, public InputSink, public Clock, public GameWindow {
public:
    static constexpr Size size{8, 8};
    static constexpr int mines = 10;

    explicit UnknownGame(std::uint64_t seed = 1) : seed_(seed) {}

    std::chrono::milliseconds least_hold{};
    std::optional<Key> restart_key;  ///< Otherwise the face restarts.
    std::optional<Key> replay_key;   ///< Deals the same mines again.
    bool paints = false;             ///< No Minesweeper: a click stamps the cell.
    std::vector<Key> keys;
    int clicks_before_dialog = -1;  ///< It is the user's, and stays.

    Learnt learn(LearnOptions options = {}) {
        if (options.time_limit == 0s) options.time_limit = 120s;
        PlayLog log;
        Session session(*this, *this, *this, *this, log);
        return learner.play(session, options);
    }

    void show_for_ever(const std::string& grid) {
        picture_ = DrawnMines::picture_of(parse_position(grid, "grid").board);
        is_frozen_ = true;
    }

    [[nodiscard]] bool is_won() const { return field_.won(); }

    std::optional<Frame> grab() override {
        return Frame{picture_, {0, 0, picture_.cols, picture_.rows}, now_};
    }
    bool wait_for_change(Duration timeout) override {
        sleep_for(2 * timeout);
        return false;
    }
    [[nodiscard]] Time now() const override { return now_; }
    void sleep_for(Duration length) override { now_ += length; }
    void check_user() override {}
    std::vector<WindowInfo> dialogs() override {
        return std::vector<WindowInfo>(clicks_before_dialog == 0 ? 1 : 0);
    }

    Delivery perform(const Action& action, const Rect& /*client*/) override {
        if (has_dialog()) return Delivery::dialog;
        if (const auto* key = std::get_if<Key>(&action)) press(*key);
        if (const auto* click = std::get_if<Click>(&action)) take(*click);
        if (!is_frozen_) picture_ = DrawnMines::picture_of(paints ? canvas_ : field_.board());
        return Delivery::sent;
    }

    Delivery perform_in_dialog(const Action& action, const Rect& /*client*/, WindowId /*dialog*/) override {
        keys.push_back(std::get<Key>(action));
        return Delivery::sent;
    }

private:
    void press(const Key& key) {
        keys.push_back(key);
        if (key == restart_key) field_ = {size, mines, ++seed_};
        if (key != replay_key) return;
        field_ = {size, mines, seed_};
        field_.click(first_cell_, Button::primary);
    }

    void take(const Click& click) {
        if (clicks_before_dialog > 0) --clicks_before_dialog;
        if (!restart_key && DrawnMines::face(size).contains({click.pixel.x, click.pixel.y})) {
            field_ = {size, mines, ++seed_};
        }
        if (!DrawnMines::geometry(size).bounds().contains(click.pixel) || click.hold < least_hold) return;
        const Point offset = click.pixel - DrawnMines::origin;
        const Point cell{offset.x / DrawnMines::pitch, offset.y / DrawnMines::pitch};
        if (field_.board() == Board(size, Cell::covered)) first_cell_ = cell;
        field_.click(cell, click.button);
        if (click.button == Button::primary) canvas_[cell] = Cell::one;
    }

    std::uint64_t seed_;
    testing::Minefield field_{size, mines, seed_};
    Point first_cell_;
    Board canvas_{size, Cell::covered};
    cv::Mat picture_ = DrawnMines::picture_of(canvas_);
    Time now_;
    bool is_frozen_ = false;
};

TEST(LearningByPlaying, FindsLooksRulesAndTheFace) {
    UnknownGame game;
    const Learnt learnt = game.learn({.in_browser = true});
    ASSERT_FALSE(learnt.failure) << learnt.failure->cause;
    const Profile profile = profile_from(learnt.examples);
    const Board board = parse_position("..112233\n##FF??**\n", "board").board;
    const Detection detection = detection_of(profile, DrawnMines::geometry(board.size()));
    EXPECT_EQ(to_text(read_board(detection, DrawnMines::picture_of(board))), to_text(board));

    const MinesweeperRules& rules = learnt.settings.minesweeper;
    EXPECT_EQ(rules.first_click, FirstClick::any) << "so few games prove no promise";
    EXPECT_EQ(rules.chord, Button::middle);
    ASSERT_EQ(rules.sizes.size(), 1U);
    EXPECT_EQ(rules.sizes[0].mines, UnknownGame::mines);
    ASSERT_EQ(learnt.settings.controls.restart.size(), 1U);
    const Anchor place = std::get<ClickStep>(learnt.settings.controls.restart[0]).place;
    const Point pixel = DrawnMines::geometry(UnknownGame::size).pixel_at(place);
    EXPECT_TRUE(DrawnMines::face(UnknownGame::size).contains({pixel.x, pixel.y}));
    for (const Key& key : game.keys) EXPECT_FALSE(key.ctrl || key.name == "Escape") << to_text(key);
}

TEST(LearningByPlaying, PassesOverAKeyThatReplaysTheSameBoard) {
    UnknownGame game;
    game.replay_key = Key{"r"};
    game.restart_key = Key{.name = "n", .ctrl = true};
    EXPECT_TRUE(game.learn().settings.controls.restart == Steps{*game.restart_key});
}

TEST(LearningByPlaying, TakesAKeyThatItWouldNotHaveTried) {
    UnknownGame game;
    game.restart_key = Key{"s"};
    EXPECT_TRUE(game.learn({.restart = Key{"s"}}).settings.controls.restart == Steps{*game.restart_key});
}

TEST(LearningByPlaying, ReportsAWinOnlyIfTheGameIsWon) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        UnknownGame game(100 * seed);
        game.restart_key = Key{"F2"};
        const Learnt learnt = game.learn({.until_win = true, .leaves_win = true});
        ASSERT_TRUE(learnt.game) << seed;
        EXPECT_TRUE(game.is_won()) << seed;
    }
}

TEST(LearningByPlaying, ClaimsNoWinOnAGridThatIsALineShort) {
    const Rect board = DrawnMines::geometry({UnknownGame::size.width - 1, UnknownGame::size.height}).bounds();
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        UnknownGame game(100 * seed);
        game.restart_key = Key{"F2"};
        const Learnt learnt = game.learn({.hints = {.region = board}, .until_win = true, .leaves_win = true});
        EXPECT_TRUE(!learnt.game || game.is_won()) << seed;
    }
}

TEST(LearningByPlaying, SendsNoKeyToAGridOfDigitsThatIsOnlyLikely) {
    for (const bool is_the_game : {false, true}) {
        UnknownGame game;
        game.show_for_ever(
            "5.3.7.1.\n.6.1.8.2\n4.8.2.6.\n.7.5.3.4\n2.1.6.8.\n.3.4.7.5\n8.5.1.2.\n.4.6.3.7\n");
        EXPECT_TRUE(game.learn({.is_the_game = is_the_game}).failure);
        EXPECT_EQ(game.keys.empty(), !is_the_game);
    }
}

TEST(LearningByPlaying, HoldsAClickOnlyForAGameThatNeedsIt) {
    UnknownGame held;
    held.least_hold = 60ms;
    const Learnt learnt = held.learn();
    EXPECT_FALSE(learnt.failure);
    EXPECT_GE(learnt.settings.controls.click_hold, held.least_hold);
    EXPECT_EQ(UnknownGame().learn().settings.controls.click_hold, 0ms);
}

TEST(LearningByPlaying, SaysWhereItStoppedAndKeepsTheLooks) {
    UnknownGame game;
    game.restart_key = Key{"s"};
    const Learnt learnt = game.learn();
    EXPECT_EQ(learnt.failure.value().step, "the restart");
    EXPECT_TRUE(profile_from(learnt.examples).has_look(Cell::two));
}

TEST(LearningByPlaying, ConfirmsNoDialogThatOpensInMidGame) {
    int left_alone = 0;
    for (int clicks = 1; clicks <= 10; ++clicks) {
        UnknownGame game;
        game.clicks_before_dialog = clicks;
        EXPECT_TRUE(game.learn().failure) << clicks;
        // One that answers a guess may be the message of a loss.
        EXPECT_THAT(game.keys, ::testing::Each(Key{"Escape"})) << clicks;
        left_alone += game.keys.empty() ? 1 : 0;
    }
    EXPECT_GT(left_alone, 0);
}

TEST(LearningByPlaying, KeepsToItsTimeLimit) {
    UnknownGame hurried;
    EXPECT_EQ(hurried.learn({.time_limit = 1s}).failure.value().cause, "the time is up");
    EXPECT_LT(hurried.now(), Time(1s));

    UnknownGame game;
    EXPECT_FALSE(game.learn({.time_limit = 20s}).examples.empty());
    EXPECT_LT(game.now(), Time(20s));
}

TEST(LearningByPlaying, RefusesAGridThatAnswersClicksByOtherRules) {
    UnknownGame game;
    game.paints = true;
    const Learnt learnt = game.learn();
    EXPECT_TRUE(learnt.failure);
    EXPECT_FALSE(learnt.has_looks()) << "a stamp pad was taken for a Minesweeper";
    EXPECT_TRUE(game.keys.empty());
    EXPECT_LT(game.now(), Time() + 120s);
}

}  // namespace
}  // namespace gridpilot::minesweeper
