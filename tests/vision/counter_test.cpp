#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "games/minesweeper/mine_count.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/paths.hpp"
#include "tests/vision/segment_display.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::testing {
namespace {

std::string counter_says(const cv::Mat& box, bool fraction = false) {
    const auto value = read_counter(box, fraction);
    if (!value) return "";
    return std::to_string(value->number) + (value->out_of ? " / " + std::to_string(*value->out_of) : "");
}

cv::Mat counter_scaled(const cv::Mat& picture, double scale) {
    cv::Mat scaled;
    cv::resize(picture, scaled, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return scaled;
}

TEST(Counter, ReadsSevenSegmentsAtAnyScale) {
    for (const char* text : {"010", "123", "456", "789", "-05", "0071", "000", "888"}) {
        for (const double scale : {0.8, 1.0, 1.25, 1.7, 4.0}) {
            for (const cv::Scalar& lit : {cv::Scalar(0, 0, 255), cv::Scalar(240, 240, 240)}) {
                EXPECT_EQ(counter_says(counter_scaled(segment_display(text, lit), scale)),
                          std::to_string(std::stoi(text)))
                    << scale << " " << lit;
            }
        }
    }
}

/// A row each of Roboto, Cantarell, Open Sans, Liberation Sans and DejaVu Sans.
void for_each_written_number(const std::function<void(const cv::Mat&, const std::string&, bool)>& visit) {
    const std::array<std::string, 6> numbers{"10", "247", "356", "89", "-15", "28 / 99"};
    const cv::Mat sheet = load_image(source_dir() / "tests/vision/pictures/counter-fonts.png");
    for (const Point at : points_in({6, 5})) {
        SCOPED_TRACE("row " + std::to_string(at.y));
        visit(sheet(cv::Rect(at.x * 100, at.y * 32, 100, 32)), numbers[at.x], at.x == 5);
    }
}

TEST(Counter, ReadsOrdinaryFontsLightOrDark) {
    for_each_written_number([](const cv::Mat& box, const std::string& number, bool fraction) {
        for (const double scale : {1.0, 1.25, 3.0}) {
            EXPECT_EQ(counter_says(counter_scaled(box, scale), fraction), number) << scale;
            EXPECT_EQ(counter_says(counter_scaled(~box, scale), fraction), number) << scale;
        }
    });
}

TEST(Counter, IsSilentRatherThanWrongWhenBlurredOrTiny) {
    const auto expect_never_wrong = [](const cv::Mat& box, const std::string& number, bool fraction) {
        for (const double loss : {0.4, 0.5, 0.6, 0.7}) {
            const cv::Mat tiny = counter_scaled(box, loss);
            for (const cv::Mat& poor : {tiny, counter_scaled(tiny, 1 / loss)}) {
                const std::string said = counter_says(poor, fraction);
                EXPECT_TRUE(said.empty() || said == number) << number << " as " << said << " at " << loss;
            }
        }
    };
    for_each_written_number(expect_never_wrong);
    for (const char* text : {"123", "456", "789", "808"})
        expect_never_wrong(segment_display(text), text, false);
}

TEST(Counter, RefusesTwoNumbersACutNumberAndNoise) {
    cv::Mat two;
    cv::hconcat(segment_display("010"), segment_display("047"), two);
    EXPECT_EQ(counter_says(two), "");
    EXPECT_EQ(counter_says(segment_display("388").colRange(20, 69)), "");
    EXPECT_EQ(counter_says(segment_display("888").rowRange(0, 24)), "");
    cv::Mat noise(60, 120, CV_8UC4);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    for (const double scale : {0.01, 1.0, 4.0}) EXPECT_EQ(counter_says(counter_scaled(noise, scale)), "");
}

TEST(Counter, TotalIsTheCounterPlusTheFlags) {
    const Profile profile{.counter = Counter{{{0, 0}, {0, -5}}, {7, 5}}};
    const Detection detection = detection_of(profile, Geometry::regular({0, 50}, {10, 10}, {6, 6}));
    Board board({6, 6}, Cell::covered);
    for (int x = 0; x < 6; ++x) board[{x, 0}] = Cell::flag;
    EXPECT_EQ(minesweeper::read_mine_total(segment_display("010"), detection, board), 16);
    EXPECT_EQ(minesweeper::read_mine_total(segment_display("-02"), detection, board), 4);
    EXPECT_EQ(minesweeper::read_mine_total(segment_display("099"), detection, board), std::nullopt);
    for (const Cell doubt : {Cell::unknown, Cell::mine}) {
        board[{3, 3}] = doubt;
        EXPECT_EQ(minesweeper::read_mine_total(segment_display("010"), detection, board), std::nullopt);
    }
}

void expect_counters(const std::filesystem::path& folder,
                     const std::map<std::string, std::string>& counters) {
    const std::vector<Profile> profiles = built_in_profiles();
    for (const auto& [name, expected] : counters) {
        const cv::Mat image = load_image(folder / (name + ".png"));
        const Detection detection = detect(image, profiles).boards.at(0);
        const Rect box = counter_box(detection).value().overlap({0, 0, image.cols, image.rows});
        for (const double scale : {1.0, 1.25, 2.0}) {
            const cv::Mat pixels =
                counter_scaled(image(cv::Rect(box.x, box.y, box.width, box.height)), scale);
            EXPECT_EQ(counter_says(pixels, detection.profile->counter->fraction), expected)
                << name << " " << scale;
        }
    }
}

TEST(Counter, ReadsScreenshotsOfFreeGames) {
    expect_counters(corpus_dir(), {{"winemine/02", "78"},
                                   {"winemine/03", "85"},
                                   {"xdemineur/02", "71"},
                                   {"sgt-mines/07", "0 / 10"},
                                   {"sgt-mines/02", "28 / 99"},
                                   {"gnome-mines/01", "0 / 10"},
                                   {"gnome-mines/02", "26 / 99"}});
}

TEST(Counter, ReadsScreenshotsOfOtherPeoplesArt) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    expect_counters(shared_dir() / "screenshots", {{"xp/03", "3"},
                                                   {"xp/04", "45"},
                                                   {"msx/01", "21"},
                                                   {"google/02", "10"},
                                                   {"google/03", "19"},
                                                   {"win7/01", "99"},
                                                   {"win7-clone/01", "10"},
                                                   {"win7-clone/02", "10"}});
}

}  // namespace
}  // namespace gridpilot::testing
