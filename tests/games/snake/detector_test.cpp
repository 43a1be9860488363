#include "games/snake/vision/detector.hpp"

#include <gtest/gtest.h>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/snake_picture.hpp"

namespace gridpilot::testing {
namespace {

/// The best board's grid text, or "" if none is found.
std::string read_snake(const cv::Mat& image, const SearchHints& hints = {}) {
    static const std::vector<Profile> profiles = built_in_profiles();
    const std::vector<Detection> found = snake::find_boards(image, profiles, hints).boards;
    return found.empty() ? "" : to_text(read_board(found[0], image));
}

cv::Mat snake_scaled(const cv::Mat& image, double scale) {
    cv::Mat scaled;
    cv::resize(image, scaled, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return scaled;
}

/// A snake that winds along the rows from a random one, and a food.
Board random_snake_board(cv::RNG& random) {
    Board board({random.uniform(4, 41), random.uniform(4, 31)}, Cell::empty);
    const int cells = board.size().area();
    const int length = random.uniform(3, random.uniform(0, 2) == 0 ? 8 : cells * 9 / 10);
    const int first = random.uniform(0, cells - length);
    const auto cell_at = [&](int index) {
        const Point cell{index % board.width(), index / board.width()};
        return cell.y % 2 == 0 ? cell : Point{board.width() - 1 - cell.x, cell.y};
    };
    for (int i = 0; i < length; ++i) board[cell_at(first + i)] = Cell::body;
    board[cell_at((first + random.uniform(length, cells)) % cells)] = Cell::food;
    return board;
}

/// Text and boxes in every colour, the snakes' own included.
cv::Mat cluttered_page(cv::RNG& random, const cv::Scalar& paper) {
    const SnakeColours own;
    const std::array inks{own.body, own.food, own.ground, cv::Scalar(62, 62, 62), cv::Scalar(0, 255, 0)};
    cv::Mat page(1080, 1920, CV_8UC4, paper);
    for (int i = 0; i < 300; ++i) {
        const cv::Point at(random.uniform(0, page.cols), random.uniform(0, page.rows));
        const cv::Scalar any(random.uniform(0, 256), random.uniform(0, 256), random.uniform(0, 256));
        cv::rectangle(page, cv::Rect(at, cv::Size(random.uniform(5, 150), random.uniform(5, 80))), any,
                      cv::FILLED);
        cv::putText(page, "oo@ $ snakes", at, cv::FONT_HERSHEY_SIMPLEX, 0.6, inks[i % inks.size()], 2,
                    cv::LINE_AA);
    }
    return page;
}

TEST(SnakeDetector, FindsPlainBoardsOfAnySizeAndScaling) {
    cv::RNG random(1);
    for (int trial = 0; trial < 120; ++trial) {
        const Board board = random_snake_board(random);
        const int pitch = random.uniform(8, 28);
        const double scale = std::array{1.0, 1.1, 1.25, 1.5, 0.8}[trial % 5];
        const cv::Mat image =
            snake_scaled(snake_picture(board, pitch, {}, pitch > 15 ? trial % 2 : 0), scale);
        EXPECT_EQ(read_snake(image), to_text(board))
            << "trial " << trial << ": pitch " << pitch << " at scale " << scale;
    }
}

TEST(SnakeDetector, FindsABoardOnABusyPageAndNoneWithoutIt) {
    cv::RNG random(2);
    for (const double paper : {255, 192, 0}) {
        cv::Mat page = cluttered_page(random, cv::Scalar::all(paper));
        EXPECT_EQ(read_snake(page), "") << "on " << paper;
        const Board board = random_snake_board(random);
        const cv::Mat game = snake_picture(board, 20);
        game.copyTo(page(cv::Rect({333, 111}, game.size())));
        EXPECT_EQ(read_snake(page), to_text(board)) << "on " << paper;
    }
}

TEST(SnakeDetector, FindsABoardOnAPageOfTheSnakesColour) {
    const std::string text = ".......\n.ooo...\n...o.*.\n.......\n.......\n";
    SnakeColours colours;
    colours.page = colours.body;
    EXPECT_EQ(read_snake(snake_picture(parse_position(text, "test").board, 17, colours)), text);
}

TEST(SnakeDetector, TakesTheRegionAndSizeThatItIsGiven) {
    const cv::Mat left = snake_picture(parse_position("ooo.\n....\n..*.\n....\n", "test").board, 20);
    const cv::Mat right = snake_picture(parse_position("o...\no...\no..*\n....\n", "test").board, 20);
    cv::Mat both;
    cv::hconcat(left, right, both);
    EXPECT_EQ(read_snake(both, {.region = Rect{left.cols, 0, left.cols, left.rows}}),
              "o...\no...\no..*\n....\n");
    EXPECT_EQ(read_snake(left, {.board = Size{4, 8}}), "ooo.\nooo.\n....\n....\n..*.\n..*.\n....\n....\n");
}

TEST(SnakeDetector, FindsAStartScreenOnlyWithItsButtonInTheMiddle) {
    const std::vector<Profile> profiles = built_in_profiles();
    const auto with_button_at = [&](cv::Point corner) {
        cv::Mat page(400, 500, CV_8UC4, cv::Scalar::all(255));
        page({40, 40, 240, 240}) = cv::Scalar::all(192);
        page({corner, cv::Size(80, 24)}) = cv::Scalar::all(255);
        return detect(page, profiles, {.lenient = true}).best();
    };
    const std::optional<Detection> found = with_button_at({120, 148});
    ASSERT_TRUE(found && found->idle);
    EXPECT_EQ(found->geometry.bounds(), (Rect{40, 40, 240, 240}));
    EXPECT_FALSE(with_button_at({60, 60}));
}

TEST(SnakeDetector, FindsADimmedBoardOnlyToRestartIt) {
    const cv::Mat dimmed =
        snake_picture(parse_position("ooo..\n.....\n...*.\n.....\n", "test").board, 30) * 0.4;
    const std::vector<Profile> profiles = built_in_profiles();
    EXPECT_EQ(read_snake(dimmed), "");
    const std::optional<Detection> found = detect(dimmed, profiles, {.lenient = true}).best();
    ASSERT_TRUE(found && found->idle);
    EXPECT_EQ(found->geometry.bounds(), (Rect{40, 40, 150, 120}));
}

TEST(SnakeDetector, ReadsTheLabelledScreenshotsAndNoOthers) {
    int labelled = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_dir())) {
        std::filesystem::path file = entry.path();
        const std::string skin = file.parent_path().filename();
        if (file.extension() != ".png") continue;
        SCOPED_TRACE(file);
        const cv::Mat image = load_image(file);
        if (skin.find("snake") == std::string::npos) {
            EXPECT_EQ(read_snake(image), "");
            continue;
        }
        const std::string label = contents_of(file.replace_extension(".txt"));
        EXPECT_EQ(read_snake(image), label);
        for (const double scale : {0.8, 1.25, 1.5, 2.0})
            EXPECT_EQ(read_snake(snake_scaled(image, scale)), label) << scale;
        EXPECT_EQ(read_snake(image.mul(cv::Scalar(0.7, 0.88, 1, 1))), label) << "under a night-light";
        ++labelled;
    }
    EXPECT_GE(labelled, 6);
}

TEST(SnakeDetector, SeesNoSnakeInOtherPeoplesMinesweepers) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    int pictures = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_dir() / "screenshots")) {
        const std::filesystem::path& file = entry.path();
        const std::string skin = file.parent_path().filename();
        if (file.extension() != ".png" || skin.find("snake") != std::string::npos) continue;
        EXPECT_EQ(read_snake(load_image(file)), "") << file;
        ++pictures;
    }
    EXPECT_GE(pictures, 10);
}

TEST(SnakeDetector, ReadsGooglesSnakeCaughtBetweenCells) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    const cv::Mat image = load_image(shared_dir() / "screenshots" / "google-snake" / "01.png");
    std::string expected;
    for (int row = 0; row < 15; ++row) expected += row == 7 ? ".oooH.......*....\n" : ".................\n";
    for (const double scale : {1.0, 0.75, 1.25, 2.0})
        EXPECT_EQ(read_snake(snake_scaled(image, scale)), expected) << scale;
}

}  // namespace
}  // namespace gridpilot::testing
