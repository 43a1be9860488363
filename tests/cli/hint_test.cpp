#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"

namespace gridpilot::testing {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

Finished hint_on(const std::string& position, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"hint", "-"});
    return run_gridpilot(flags, {}, position);
}

json hint_json(const std::string& position, std::vector<std::string> flags = {}) {
    flags.emplace_back("--json");
    const Finished run = hint_on(position, flags);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    return json::parse(run.out);
}

void expect_hint_refusal(const Finished& run, int code, const std::string& words) {
    EXPECT_EQ(run.exit_code, code) << run.err;
    EXPECT_THAT(run.err, HasSubstr(words));
    EXPECT_EQ(run.out, "");
}

TEST(Hint, GivesSafeCellsMinesAndProbabilities) {
    const json hint = hint_json("mines 2\n###\n121\n");
    EXPECT_EQ(hint["open"], json::parse("[[1,0]]"));
    EXPECT_EQ(hint["mines"], json::parse("[[0,0],[2,0]]"));
    EXPECT_EQ(hint["probabilities"], json::parse("[[1,0,1],[null,null,null]]"));
    EXPECT_EQ(hint["guess"], false);
    EXPECT_EQ(hint["exact"], true);
    EXPECT_THAT(hint_on("mines 2\n###\n121\n").out,
                AllOf(HasSubstr("  0  ! @ !\n"), HasSubstr("Open [1, 0]."), Not(HasSubstr("\x1b"))));
    EXPECT_THAT(hint_on("##\n11\n", {"--mines", "1"}).out, AllOf(HasSubstr("Guess ["), HasSubstr("50.0%")));
}

TEST(Hint, PointsOutWrongFlagsUnlessToldToTrustThem) {
    EXPECT_EQ(hint_json("#F#\n121\n")["wrong_flags"], json::parse("[[1,0]]"));
    EXPECT_THAT(hint_on("#F#\n121\n").out, HasSubstr("Wrong flags, on cells that are safe: [1, 0]."));
    EXPECT_EQ(hint_json("FF\n11\n")["overflagged"], json::parse("[[0,1],[1,1]]"));
    EXPECT_EQ(hint_json("F#\n11\n")["guess"], true);
    EXPECT_EQ(hint_json("F#\n11\n", {"--trust-flags"})["open"], json::parse("[[1,0]]"));
    expect_hint_refusal(hint_on("#F#\n121\n", {"--trust-flags"}), 3, "no mine at [1, 0]");
}

TEST(Hint, PartialCallsNoCellSafeOnTheStrengthOfAnEdge) {
    EXPECT_EQ(hint_json("###\n111\n...\n")["open"], json::parse("[[0,0],[2,0]]"));
    EXPECT_EQ(hint_json("###\n111\n...\n", {"--partial"})["guess"], true);
}

TEST(Hint, SaysWhenTheGameIsOver) {
    EXPECT_EQ(hint_json("mines 1\n#1\n11\n")["result"], "won");
    const json lost = hint_json("*1#\n11#\n");
    EXPECT_EQ(lost["result"], "lost");
    EXPECT_EQ(lost["open"], json::array());
    EXPECT_THAT(hint_on("oH\noo\n").out, HasSubstr("it is won"));
}

TEST(Hint, CallsNoBoardWonThatMayNotBe) {
    EXPECT_EQ(hint_json("*1.\n11.\n")["result"], "stopped");
    EXPECT_EQ(hint_json("...\n...\n")["result"], nullptr);
    EXPECT_EQ(hint_json("FF2.\nFF2.\n221.\n", {"--trust-flags"})["result"], nullptr);
    EXPECT_EQ(hint_json("#1.\n11.\n", {"--profile", "xdemineur"})["result"], nullptr);
    EXPECT_EQ(hint_json("F1.\n11.\n", {"--profile", "xdemineur"})["result"], "won");
}

TEST(Hint, TellsTheEndFromAPictureOnlyWhereItShows) {
    const Profile xp = find_profile("xp");
    const auto result_of = [&](char mine, bool hit) {
        std::string grid =
            ".........\n.111.111.\n.1*1.1*1.\n.111.111.\n.........\n.111.....\n.1*1.....\n.111.....\n........"
            ".\n";
        std::ranges::replace(grid, '*', mine);
        cv::Mat picture = minesweeper_picture(xp, parse_position(grid, "grid").board, 16);
        if (hit) {
            Profile on_red = xp;
            on_red.looks.erase(std::ranges::find(on_red.looks, Cell::mine, &Look::cell));
            tile_of(on_red, Cell::mine)
                .copyTo(picture({minesweeper_margin + 32, minesweeper_margin + 32, 16, 16}));
        }
        const ScratchDir folder;
        save_png(folder.path() / "shot.png", picture);
        const Finished run = run_gridpilot({"hint", folder.path() / "shot.png", "--json", "--mines", "3"});
        EXPECT_EQ(run.exit_code, 0) << run.err;
        return json::parse(run.out)["result"];
    };
    EXPECT_EQ(result_of('*', true), "lost");
    EXPECT_EQ(result_of('*', false), "stopped");
    EXPECT_EQ(result_of('#', false), nullptr) << "some games with this look want every flag";
    EXPECT_EQ(result_of('F', false), "won");
}

TEST(Hint, NamesWhatMakesAPositionImpossible) {
    expect_hint_refusal(hint_on("mines 3\n###\n121\n"), 3, "No layout of 3 mines");
    expect_hint_refusal(hint_on("#2\n22\n"), 3, "--partial");
    expect_hint_refusal(hint_on("...\n.1.\n...\n"), 3, "contradict");
    expect_hint_refusal(hint_on("#~\n11\n"), 3, "[1, 0]");
    expect_hint_refusal(hint_on("##\n11\n", {"--wrap"}), 2, "--wrap is for snake");
    expect_hint_refusal(hint_on("##\n11\n", {"--strategy", "flow"}), 2, "no strategy for minesweeper");
}

TEST(Hint, SteersASnakeFromTheHeadThatItIsGiven) {
    const std::string position = "......\n.ooo..\n......\n....*.\n";
    expect_hint_refusal(hint_on(position), 2, "--head");
    expect_hint_refusal(hint_on(position, {"--head", "three"}), 2, "--head takes");
    expect_hint_refusal(hint_on("oH.o\n..*.\n"), 3, "body");
    for (const int x : {1, 3}) {
        const json hint = hint_json(position, {"--head", std::to_string(x) + ",1", "--strategy", "flow"});
        EXPECT_EQ(hint["head"], json::array({x, 1}));
        const json& first = hint["route"].at(0);
        EXPECT_EQ(std::abs(first[0].get<int>() - x) + std::abs(first[1].get<int>() - 1), 1);
        EXPECT_EQ(hint["route"].size(), hint["moves"].get<std::string>().size());
        EXPECT_FALSE(hint["choke_cells"].empty());
    }
    EXPECT_EQ(hint_json("####\n*ooH\n####\n", {"--wrap"})["moves"], "R");
}

/// A frame in mid-game of a recording of winemine, whose log says what it shows.
class Screenshot : public ::testing::Test {
protected:
    static constexpr int pitch = 16;
    const std::string file_ = frame_file(sample_recording("winemine"), 2);
    const json reading_ = json::parse(run_gridpilot({"read", file_, "--json"}).out);
    cv::Mat pixels_ = load_image(file_);
    ScratchDir folder_;
    const std::string edited_ = folder_.path() / "edited.png";
    const std::string drawn_ = folder_.path() / "drawn.png";

    [[nodiscard]] cv::Rect box_of(const json& cell) const {
        return {reading_["origin"][0].get<int>() + cell[0].get<int>() * pitch,
                reading_["origin"][1].get<int>() + cell[1].get<int>() * pitch, pitch, pitch};
    }
};

TEST_F(Screenshot, IsReadFromAFileOrStandardInputWithItsCounter) {
    EXPECT_EQ(reading_["profile"], "winemine");
    EXPECT_EQ(reading_["pitch"].dump(), "[16,16]");
    EXPECT_EQ(reading_["mines"], 12);
    EXPECT_THAT(contents_of(sample_recording("winemine") / "log.jsonl"), HasSubstr(reading_["grid"].dump()));
    std::string grid;
    for (const json& row : reading_["grid"]) grid += row.get<std::string>() + '\n';
    EXPECT_EQ(run_gridpilot({"read", "-"}, {}, contents_of(file_)).out, grid);
    EXPECT_EQ(hint_json(contents_of(file_))["probabilities"],
              hint_json(grid, {"--mines", "12"})["probabilities"]);
}

TEST_F(Screenshot, AnUnreadCellIsNamedAndShown) {
    const cv::Rect cell = box_of({4, 3});
    pixels_(cell + cv::Point(3, 3) - cv::Size(6, 6)) = cv::Scalar(200, 120, 250);
    save_png(edited_, pixels_);
    const Finished run = run_gridpilot({"read", edited_, "--json", "--annotate", drawn_});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.err, HasSubstr("[4, 3] (nearest: "));
    EXPECT_EQ(json::parse(run.out)["grid"][3].get<std::string>()[4], '~');
    EXPECT_EQ(load_image(drawn_).at<cv::Vec4b>(cell.tl())[1], 0);
}

TEST_F(Screenshot, AHintDoesWithoutTheCellsUnderThePointerButNotThoseUnderAWindow) {
    const json whole =
        json::parse(run_gridpilot({"hint", file_, "--json", "--explain", "--mines", "12"}).out);
    const json clue = whole["because"][0]["clues"][0];
    save_png(edited_, with_pointer(pixels_, box_of(clue).tl() + cv::Point(4, 2)));
    const Finished run = run_gridpilot({"hint", edited_, "--json", "--explain", "--mines", "12"});
    ASSERT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("so the hint does without"));
    const json hint = json::parse(run.out);
    EXPECT_THAT(hint["unread"], ::testing::Contains(clue));
    for (const json& reason : hint["because"]) {
        EXPECT_THAT(reason["clues"], Not(::testing::Contains(clue)));
        EXPECT_THAT(whole[reason["mine"] == true ? "mines" : "open"], ::testing::Contains(reason["cell"]));
    }
    pixels_(box_of({2, 2}) | box_of({5, 5})) = cv::Scalar(200, 120, 250);
    save_png(edited_, pixels_);
    EXPECT_EQ(run_gridpilot({"hint", edited_}).exit_code, 3);
}

TEST(Hint, CallsNoGuessForcedWhileACellIsHidden) {
    const ScratchDir folder;
    const Board board =
        parse_position("#1.......\n#31......\nFF1......\n221......\n.........\n.........\n", "grid").board;
    const cv::Mat picture = minesweeper_picture(find_profile("xp"), board, 16);
    const auto explanation_of = [&](const cv::Mat& shot) {
        save_png(folder.path() / "shot.png", shot);
        return run_gridpilot({"hint", folder.path() / "shot.png", "--explain", "--mines", "3"}).out;
    };
    EXPECT_THAT(explanation_of(picture), HasSubstr("50%        forced 50/50"));
    EXPECT_THAT(explanation_of(with_pointer(picture, {minesweeper_margin + 20, minesweeper_margin + 18})),
                AllOf(HasSubstr("but first bring [1, 1]"), Not(HasSubstr("  forced"))));
}

TEST_F(Screenshot, IsSavedAsAMineFileThatGivesTheSameHint) {
    const std::string saved = folder_.path() / "position.mine";
    ASSERT_EQ(run_gridpilot({"read", file_, "--save", saved}).exit_code, 0);
    EXPECT_THAT(contents_of(saved), ::testing::ContainsRegex("^[0-9]+x[0-9]+x12\n[0-8H\n]+$"));
    EXPECT_EQ(run_gridpilot({"hint", saved, "--json"}).out, run_gridpilot({"hint", file_, "--json"}).out);
    EXPECT_EQ(run_gridpilot({"read", saved}).out, run_gridpilot({"read", file_}).out);
    save_png(edited_, pixels_.rowRange(box_of({0, 0}).y - 5, pixels_.rows));
    EXPECT_THAT(run_gridpilot({"read", edited_, "--save", saved}).err, HasSubstr("give it with --mines"));
    expect_hint_refusal(run_gridpilot({"read", file_, "--save", file_}), 2, "end the name in .mine");
}

TEST_F(Screenshot, ABoardCutByTheEdgeGetsAWarning) {
    save_png(edited_, pixels_.rowRange(0, box_of({0, 7}).y));
    EXPECT_THAT(run_gridpilot({"hint", edited_}).err, HasSubstr("bottom edge"));
    const Finished partial = run_gridpilot({"hint", edited_, "--partial"});
    EXPECT_EQ(partial.exit_code, 0);
    EXPECT_EQ(partial.err, "");
}

TEST_F(Screenshot, IsAnnotatedInPlaceButNeverOverwritten) {
    const json hint = json::parse(run_gridpilot({"hint", file_, "--json", "--annotate", drawn_}).out);
    const cv::Mat drawn = load_image(drawn_);
    ASSERT_GT(drawn.rows, pixels_.rows + 2 * pitch) << "the numbers and the legend";
    EXPECT_EQ(cv::norm(drawn({0, 0, pixels_.cols, 20}), pixels_.rowRange(0, 20)), 0);
    const auto is_drawn_on = [&](const json& cell) {
        return cv::norm(drawn(box_of(cell) + cv::Point(3, 3) - cv::Size(6, 6)),
                        pixels_(box_of(cell) + cv::Point(3, 3) - cv::Size(6, 6))) > 0;
    };
    const Board board = parse_position(run_gridpilot({"read", file_}).out, "grid").board;
    int interior_figures = 0;
    for (const Point cell : cells_showing(board, Cell::covered))
        interior_figures +=
            board.count_neighbours(cell, is_number) == 0 && is_drawn_on({cell.x, cell.y}) ? 1 : 0;
    EXPECT_EQ(interior_figures, 1);
    const cv::Scalar safe = cv::mean(drawn(box_of(hint["open"].back())));
    const cv::Scalar mine = cv::mean(drawn(box_of(hint["mines"].at(0))));
    EXPECT_GT(safe[1], safe[2] + 40);
    EXPECT_GT(mine[2], mine[1] + 40);

    const std::string before = contents_of(drawn_);
    std::filesystem::create_symlink(drawn_, edited_);
    expect_hint_refusal(run_gridpilot({"hint", drawn_, "--annotate", edited_}), 2, "write over the input");
    EXPECT_EQ(contents_of(drawn_), before);
    EXPECT_EQ(hint_on("###\n121\n", {"--annotate", drawn_}).exit_code, 0);
    const cv::Vec4b ring = load_image(drawn_).at<cv::Vec4b>(80, 63);
    EXPECT_EQ(ring, cv::Vec4b(225, 190, 0, 255)) << "the 2 is one of the numbers behind the best move";
}

}  // namespace
}  // namespace gridpilot::testing
