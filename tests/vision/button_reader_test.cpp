#include <gmock/gmock.h>

#include <map>
#include <opencv2/imgproc.hpp>

#include "board/grid.hpp"
#include "platform/image.hpp"
#include "tests/support/paths.hpp"
#include "vision/learn/button_reader.hpp"
#include "vision/learn/button_words.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<ButtonLabel> labels_in(const cv::Mat& image, const std::optional<Rect>& area = std::nullopt) {
    std::vector<ButtonLabel> labels;
    for (const LabelledButton& button : read_buttons(image, area.value_or(bounds_of(image))))
        labels.push_back(button.label);
    return labels;
}

void write_label(cv::Mat& page, const std::string& text, cv::Point at, const cv::Scalar& ink = {0, 0, 0}) {
    cv::putText(page, text, at, cv::FONT_HERSHEY_SIMPLEX, 0.6, ink, 1, cv::LINE_AA);
}

/// A column each of Inter, Carlito, Caladea, Hack and Comfortaa, none of which the reader was trained on. The
/// second and third are framed. The rows after those listed are words such as "Game over", "Hint", "New Tab"
/// and "Restore".
TEST(ButtonReader, ReadsLabelsInUnseenFontsAndNoOtherWords) {
    using enum ButtonLabel;
    const std::vector rows{restart, restart, restart, restart, restart, restart, restart, restart,
                           restart, start,   start,   level,   level,   dismiss, dismiss, dismiss};
    const cv::Mat sheet = load_image(source_dir() / "tests/vision/pictures/button-fonts.png");
    for (const Point at : points_in({5, 32})) {
        SCOPED_TRACE(std::to_string(at.x) + "," + std::to_string(at.y));
        const Rect cell{at.x * 180, at.y * 36, 180, 36};
        const std::vector<LabelledButton> buttons = read_buttons(sheet, cell);
        EXPECT_EQ(buttons.size(), at.y < std::ssize(rows) ? 1 : 0);
        if (buttons.empty() || at.y >= std::ssize(rows)) continue;
        EXPECT_EQ(buttons[0].label, rows[at.y]);
        EXPECT_TRUE(buttons[0].box.contains({cell.x + 90, cell.y + 18}));
        EXPECT_EQ(buttons[0].framed, at.x == 1 || at.x == 2);
    }
}

TEST(ButtonReader, KnowsPhrasesAndAllowsASlipOnlyInLongDoubtfulOnes) {
    for (const char* phrase :
         {"new game", "newgame", "restart game", "tap to try again", "piay agaln", "restarl", "neues spiel"})
        EXPECT_EQ(label_of_phrase(phrase, false), ButtonLabel::restart) << phrase;
    EXPECT_EQ(label_of_phrase("start game", true), ButtonLabel::start);
    EXPECT_EQ(label_of_phrase("restarl", true), std::nullopt);
    for (const char* phrase :
         {"", "game", "stars", "news", "preset", "reset scores", "new record", "press space to restart"})
        EXPECT_EQ(label_of_phrase(phrase, false), std::nullopt) << phrase;
}

TEST(ButtonReader, FindsTheButtonsSentenceOnAShadedGround) {
    cv::Mat page;
    cv::resize(cv::Mat_<cv::Vec4b>({1, 2}, {{160, 120, 0, 255}, {120, 40, 200, 255}}), page, {320, 60});
    write_label(page, "Game over! Try again", {40, 35}, cv::Scalar::all(255));
    const std::vector<LabelledButton> buttons = read_buttons(page, bounds_of(page));
    ASSERT_EQ(buttons.size(), 1);
    EXPECT_EQ(buttons[0].label, ButtonLabel::restart);
    EXPECT_GT(buttons[0].box.x, 140);
}

TEST(ButtonReader, LeavesOutAListAndATextField) {
    cv::Mat page(60, 240, CV_8UC4, cv::Scalar::all(255));
    cv::rectangle(page, {60, 15, 90, 30}, cv::Scalar::all(0));
    write_label(page, "Easy", {83, 36});
    EXPECT_THAT(labels_in(page), ElementsAre(ButtonLabel::level));
    cv::polylines(page, std::vector<cv::Point>{{133, 28}, {138, 33}, {143, 28}}, false, cv::Scalar::all(0),
                  2);
    EXPECT_THAT(labels_in(page), IsEmpty());

    page = cv::Scalar::all(255);
    cv::rectangle(page, {20, 15, 180, 30}, cv::Scalar::all(0));
    write_label(page, "New game", {26, 36});
    EXPECT_THAT(labels_in(page), IsEmpty());
}

TEST(ButtonReader, TellsARoundArrowFromARing) {
    const cv::Scalar ink = cv::Scalar::all(240);
    cv::Mat page(80, 80, CV_8UC4, cv::Scalar(90, 50, 30));
    cv::ellipse(page, {40, 40}, {13, 13}, 0, -30, 270, ink, 3, cv::LINE_AA);
    cv::Mat ring = page.clone();
    cv::circle(ring, {40, 40}, 13, ink, 3, cv::LINE_AA);
    cv::fillConvexPoly(page, std::vector<cv::Point>{{38, 20}, {47, 27}, {38, 34}}, ink, cv::LINE_AA);
    EXPECT_THAT(labels_in(page), ElementsAre(ButtonLabel::arrow));
    EXPECT_THAT(labels_in(ring), IsEmpty());
}

TEST(ButtonReader, GivesNothingForNoiseOrAnAreaOffThePicture) {
    cv::Mat noise(120, 160, CV_8UC4);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    for (const Rect& area : {Rect{-9, -9, 500, 500}, Rect{200, 0, 50, 50}, Rect{3, 3, 1, 1}, Rect{}})
        EXPECT_THAT(labels_in(noise, area), IsEmpty());
}

struct ExpectedButton {
    ButtonLabel label;
    Point at;
};

/// Each picture has these buttons below a browser's toolbar, if it has one, and no others.
void expect_buttons(const std::filesystem::path& folder, int top,
                    const std::map<std::string, std::vector<ExpectedButton>>& pictures) {
    for (const auto& [name, expected] : pictures) {
        const cv::Mat image = load_image(folder / (name + ".png"));
        const std::vector<LabelledButton> buttons = read_buttons(image, bounds_of(image).shifted({0, top}));
        EXPECT_EQ(buttons.size(), expected.size()) << name;
        for (const ExpectedButton& wanted : expected) {
            EXPECT_TRUE(std::ranges::any_of(buttons,
                                            [&](const LabelledButton& button) {
                                                return button.label == wanted.label &&
                                                       button.box.contains(wanted.at);
                                            }))
                << name << " " << wanted.at.x << "," << wanted.at.y;
        }
    }
}

TEST(ButtonReader, ReadsScreenshotsOfFreeGames) {
    using enum ButtonLabel;
    expect_buttons(corpus_dir(), 0,
                   {{"winemine/01", {{face, {77, 36}}}},
                    {"winemine/03", {{face, {101, 36}}}},
                    {"xdemineur/03", {{face, {141, 40}}}},
                    {"gnome-mines/01", {{restart, {500, 278}}}},
                    {"gnome-mines/03", {{restart, {700, 474}}}},
                    {"sgt-mines/02", {}}});
}

TEST(ButtonReader, ReadsScreenshotsOfOtherPeoplesGames) {
    if (!exists(shared_dir() / "wild")) GTEST_SKIP() << no_shared_dir;
    using enum ButtonLabel;
    const std::filesystem::path shots = shared_dir() / "wild/shots";
    expect_buttons(shots, 0,
                   {{"kmines-green/03", {{restart, {26, 38}}}}, {"xbomb/03", {{restart, {40, 15}}}}});
    expect_buttons(shots, 88,
                   {{"98js/03", {{face, {640, 134}}}},
                    {"jsminesweeper/03",
                     {{face, {289, 231}}, {restart, {93, 503}}, {restart, {93, 539}}, {level, {75, 350}}}},
                    {"julian/03", {{arrow, {890, 194}}}},
                    {"kaboom/03", {{restart, {205, 544}}}},
                    {"muan/03", {{face, {640, 161}}}},
                    {"winxp/03", {{face, {167, 212}}}},
                    {"zirkman/02", {{restart, {1130, 246}}}}});
}

}  // namespace
}  // namespace gridpilot::testing
