#include "games/minesweeper/sight/first_sight.hpp"

#include <gmock/gmock.h>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "tests/scoring/score.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_skin.hpp"

namespace gridpilot::testing {
namespace {

using minesweeper::read_at_first_sight;

bool is_misread(const Grade& grade) {
    return grade.verdict == Verdict::wrong || grade.verdict == Verdict::wrong_size;
}

void expect_nine_in_ten_exact(const std::vector<LabelledPicture>& pictures) {
    int in_play = 0;
    std::vector<std::string> inexact;
    for (const ScoredCase& each : score_pictures(pictures, false, false)) {
        EXPECT_FALSE(is_misread(each.grade)) << each.picture << ": " << each.grade.fault;
        if (!shows_game_in_play(*std::ranges::find(pictures, each.picture, &LabelledPicture::name))) continue;
        ++in_play;
        if (each.grade.verdict != Verdict::exact) inexact.push_back(each.picture + ": " + each.grade.fault);
    }
    EXPECT_GT(in_play, 10);
    EXPECT_LE(10 * std::ssize(inexact), in_play) << ::testing::PrintToString(inexact);
}

TEST(FirstSightSweep, ReadsFreeGames) {
    expect_nine_in_ten_exact(committed_pictures());
}

TEST(FirstSightSweep, ReadsAllLabelledPictures) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    std::vector<LabelledPicture> pictures = shared_pictures();
    // The scorer leaves out of those the ones that are also committed.
    for (const LabelledPicture& picture : committed_pictures()) {
        if (exists(shared_dir() / "screenshots" / (picture.name + ".png"))) pictures.push_back(picture);
    }
    expect_nine_in_ten_exact(pictures);
}

TEST(FirstSightSweep, ReadsSkinsThatAreMadeUp) {
    constexpr int skins = 60;
    std::vector<std::string> inexact;
    for (int seed = 0; seed < skins; ++seed) {
        const Size size{9 + seed % 8, 9 + seed % 5};
        const Board board = game_in_play(size, size.area() / 6, seed);
        const Grade grade = grade_against(board, read_picture(RandomSkin(seed).picture_of(board), false));
        EXPECT_FALSE(is_misread(grade)) << "seed " << seed << ": " << grade.fault;
        if (grade.verdict != Verdict::exact) inexact.push_back(std::to_string(seed) + ": " + grade.fault);
    }
    EXPECT_LE(10 * std::ssize(inexact), skins) << ::testing::PrintToString(inexact);
}

class FirstSight : public ::testing::Test {
protected:
    [[nodiscard]] cv::Mat cells(const Rect& block) const {
        const Rect box = geometry_.bounds_of(block.origin())
                             .joined(geometry_.bounds_of({block.right() - 1, block.bottom() - 1}));
        return picture_({box.x, box.y, box.width, box.height});
    }

    const RandomSkin skin_{1, 28};
    const Board board_ = parse_position(
                             "...1######\n...2######\n...2F#####\n1112######\n####3#####\n"
                             "##########\n##########\n##########\n",
                             "board")
                             .board;
    const Geometry geometry_ = skin_.geometry(board_.size());
    cv::Mat picture_ = skin_.picture_of(board_);
};

TEST_F(FirstSight, ItsProfileReadsALaterFrame) {
    const auto sight = read_at_first_sight(picture_, geometry_);
    ASSERT_TRUE(sight);
    EXPECT_EQ(to_text(sight.value().board), to_text(board_));
    Board later = board_;
    later[{2, 4}] = Cell::two;
    later[{3, 5}] = Cell::flag;
    EXPECT_EQ(to_text(read_board(detection_of(sight.value().profile, geometry_), skin_.picture_of(later))),
              to_text(later));
}

TEST_F(FirstSight, TheCellUnderThePointerIsStillCovered) {
    cells({7, 5, 1, 1}) += cv::Scalar::all(45);
    EXPECT_EQ(to_text(read_picture(picture_, false).board), to_text(board_));
}

TEST_F(FirstSight, ANumberUnderThePointerIsNeverMisread) {
    const Point corner = geometry_.bounds_of({4, 4}).origin();
    for (const Point step : points_in({3, 3})) {
        const cv::Mat picture =
            with_pointer(picture_, {corner.x + 5 + 4 * step.x, corner.y + 2 + 3 * step.y});
        const auto sight = read_at_first_sight(picture, geometry_);
        ASSERT_TRUE(sight);
        EXPECT_THAT((sight.value().board[{4, 4}]), ::testing::AnyOf(Cell::three, Cell::unknown));
    }
}

TEST_F(FirstSight, ABlankPanelOnTheBoardIsNotTakenForCells) {
    cells({6, 4, 2, 2}) = cv::Scalar(90, 220, 250, 255);
    Board expected = board_;
    for (const Point step : points_in({2, 2})) expected[step + Point{6, 4}] = Cell::unknown;
    EXPECT_EQ(to_text(read_picture(picture_, false).board), to_text(expected));
}

TEST_F(FirstSight, APictureThatFillsAnOpeningIsAZero) {
    for (const Point cell : cells_showing(board_, Cell::zero))
        cv::drawMarker(cells({cell.x, cell.y, 1, 1}), {14, 14}, {30, 170, 30, 255}, cv::MARKER_TRIANGLE_UP,
                       14, 3);
    EXPECT_EQ(to_text(read_picture(picture_, false).board), to_text(board_));
}

TEST_F(FirstSight, APictureThatMayBeSeveralNumbersIsUnread) {
    const cv::Mat tile = cells({4, 4, 1, 1});
    cells({0, 0, 1, 1}).copyTo(tile);
    cv::drawMarker(tile, {14, 14}, {30, 170, 30, 255}, cv::MARKER_TRIANGLE_UP, 14, 3);
    Board expected = board_;
    expected[{4, 4}] = Cell::unknown;
    EXPECT_EQ(to_text(read_picture(picture_, false).board), to_text(expected));
}

TEST_F(FirstSight, ABoardThatThePictureCutsIsCutOff) {
    const ReadResult result =
        read_picture(picture_.colRange(0, geometry_.centre_of({7, 0}).x).clone(), false);
    EXPECT_EQ(result.board.size(), (Size{7, 8}));
    EXPECT_EQ(result.cut_off, (Sides{.right = true}));
}

TEST_F(FirstSight, ABoardThatAWindowHidesIsRefused) {
    picture_.colRange(geometry_.centre_of({7, 0}).x, picture_.cols) = cv::Scalar(200, 120, 250, 255);
    EXPECT_EQ(read_picture(picture_, false).refusal, "hidden");
}

TEST_F(FirstSight, IsNoPartOfThePlainDetectionThatPlayUses) {
    EXPECT_FALSE(detect(picture_, {}, {.lenient = true}).best());
    EXPECT_TRUE(detect(picture_, {}, {.lenient = true, .first_sight = true}).best());
}

struct TableCell {
    std::string text;
    int level = 255;
};

cv::Mat table_picture(Size size, const std::function<TableCell(Point)>& cell_at) {
    constexpr int pitch = 36;
    cv::Mat picture((size.height + 4) * pitch, (size.width + 4) * pitch, CV_8UC4, cv::Scalar::all(240));
    for (const Point place : points_in(size)) {
        const TableCell cell = cell_at(place);
        const cv::Rect box((place.x + 2) * pitch, (place.y + 2) * pitch, pitch + 1, pitch + 1);
        picture(box) = cv::Scalar::all(cell.level);
        cv::rectangle(picture, box, cv::Scalar::all(90));
        cv::putText(picture, cell.text, box.tl() + cv::Point(cell.text.size() > 1 ? 4 : 11, 26),
                    cv::FONT_HERSHEY_SIMPLEX, 0.7, cv::Scalar::all(cell.level > 100 ? 0 : 255), 2,
                    cv::LINE_AA);
    }
    return picture;
}

TEST(FirstSightSweep, OtherGridsAreNoBoards) {
    cv::RNG random(1);
    const auto one_in = [&](int count) { return random.uniform(0, count) == 0; };
    const auto digit = [&](int most) { return std::to_string(random.uniform(1, most + 1)); };
    const auto sudoku_digit = [](Point at) { return std::to_string((3 * at.y + at.y / 3 + at.x) % 9 + 1); };
    const std::map<std::string, std::pair<Size, std::function<TableCell(Point)>>> tables{
        {"spreadsheet", {{12, 10}, [&](Point) { return TableCell{one_in(8) ? digit(3) : ""}; }}},
        {"banded spreadsheet",
         {{12, 10},
          [&](Point at) {
              return TableCell{one_in(8) ? digit(3) : "", at.y % 2 == 0 ? 255 : 215};
          }}},
        {"calendar",
         {{7, 6},
          [](Point at) {
              const int day = 7 * at.y + at.x - 2;
              return day < 1 || day > 31 ? TableCell{"", 200} : TableCell{std::to_string(day)};
          }}},
        {"sudoku", {{9, 9}, [&](Point at) { return TableCell{one_in(3) ? sudoku_digit(at) : ""}; }}},
        {"shaded sudoku",
         {{9, 9},
          [&](Point at) {
              return one_in(3) ? TableCell{sudoku_digit(at), 205} : TableCell{};
          }}},
        {"chess",
         {{8, 8},
          [&](Point at) {
              return TableCell{one_in(3) ? std::string(1, "KQRBNP"[random.uniform(0, 6)]) : "",
                               (at.x + at.y) % 2 == 0 ? 230 : 130};
          }}},
        {"crossword",
         {{11, 11},
          [&](Point) {
              return one_in(5) ? TableCell{"", 0} : TableCell{one_in(6) ? digit(20) : ""};
          }}},
        {"2048",
         {{4, 4},
          [&](Point) {
              return one_in(3) ? TableCell{one_in(3) ? "4" : "2", 235} : TableCell{"", 190};
          }}},
        {"keypad",
         {{3, 4}, [](Point at) { return TableCell{std::string(1, "123456789*0#"[3 * at.y + at.x])}; }}},
    };
    for (const auto& [name, table] : tables) {
        for (int round = 0; round < 6; ++round) {
            const ReadResult result = read_picture(table_picture(table.first, table.second), false);
            EXPECT_EQ(result.refusal, "no board") << name << '\n' << to_text(result.board);
        }
    }
}

}  // namespace
}  // namespace gridpilot::testing
