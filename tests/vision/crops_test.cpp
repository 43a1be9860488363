// Wherever a crop falls, a part of a board never passes for the whole.
#include <gtest/gtest.h>

#include "board/text.hpp"
#include "platform/image.hpp"
#include "tests/scoring/read_picture.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/snake_picture.hpp"
#include "tests/vision/built_in.hpp"
#include "vision/fit/border_strip.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::testing {
namespace {

/// Each side meets covered cells, numbers and zeros.
constexpr std::string_view mines_to_crop =
    "####1.....\n####1..111\n##F21..1F#\n1221...1##\n......12##\n.111..1F##\n.1F1..12##\n.1#1...1##\n";
constexpr std::string_view snake_to_crop =
    "..........\n..........\n..........\n...oooH...\n....*.....\n..........\n..........\n..........\n";

cv::Mat corpus_picture(const std::string& name) {
    return load_image(corpus_dir() / (name + ".png"));
}

cv::Mat drawn_google_snake() {
    constexpr int pitch = 16;
    const SnakeColours colours{.page{0x34, 0x8a, 0x57, 255},
                               .ground{0x51, 0xd7, 0xaa, 255},
                               .body{0xf6, 0x7c, 0x4e, 255},
                               .food{0x1d, 0x47, 0xe7, 255}};
    const Board board = parse_position(snake_to_crop, "snake").board;
    cv::Mat picture = snake_picture(board, pitch, colours);
    for (const Point cell : cells_showing(board, Cell::empty)) {
        const cv::Rect box(snake_page_margin + cell.x * pitch, snake_page_margin + cell.y * pitch, pitch,
                           pitch);
        if ((cell.x + cell.y) % 2 == 1) picture(box) = cv::Scalar(0x49, 0xd1, 0xa2, 255);
    }
    return picture;
}

/// Black becomes white, and the colours stay.
cv::Mat on_white(cv::Mat_<cv::Vec4b> picture) {
    for (cv::Vec4b& pixel : picture) {
        const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
        for (int channel = 0; channel < 3; ++channel) pixel[channel] += 255 - most - least;
    }
    return picture;
}

/// A real screenshot where the corpus has one, and else a drawing.
cv::Mat picture_to_crop(const std::string& skin) {
    const std::map<std::string, std::string> screenshots{
        {"winemine", "06"},         {"sgt-mines", "07"},       {"xdemineur", "01"}, {"gnome-mines", "01"},
        {"react-game-snake", "02"}, {"react-snake-lib", "01"}, {"nsnake", "01"}};
    if (screenshots.contains(skin)) return corpus_picture(skin + "/" + screenshots.at(skin));
    if (skin == "nsnake-light") return on_white(corpus_picture("nsnake/01"));
    if (skin == "google-snake") return drawn_google_snake();
    const Board board = parse_position(mines_to_crop, "mines").board;
    if (skin != "google") return minesweeper_picture(built_in(skin), board, 16);
    constexpr int pitch = 25;
    cv::Mat picture = minesweeper_picture(built_in(skin), board, pitch);
    for (const auto [x, y] : board.points()) {
        const cv::Rect box(minesweeper_margin + x * pitch, minesweeper_margin + y * pitch, pitch, pitch);
        const std::array<cv::Scalar, 4> faces{{{0x51, 0xd7, 0xaa, 255},
                                               {0x49, 0xd1, 0xa2, 255},
                                               {0x9f, 0xc2, 0xe5, 255},
                                               {0x99, 0xb8, 0xd7, 255}}};
        const cv::Scalar& face = faces.at((is_number(board[{x, y}]) ? 2 : 0) + (x + y) % 2);
        picture(box) += face - cv::Scalar(picture.at<cv::Vec4b>(box.tl()));
    }
    return picture;
}

/// Cuts one side back, `stride` pixels at a time, from just outside the board until `share` of it is gone.
void expect_no_silent_crop(const cv::Mat& screenshot, const std::string& skin, int stride, double share) {
    constexpr int margin = 24;
    const cv::Mat picture = crop(screenshot, read_picture(screenshot).bounds.grown(margin));
    const ReadResult whole = read_picture(picture);
    ASSERT_EQ(whole.profile, skin);
    ASSERT_FALSE(whole.cut_off.any());
    for (const Side side : all_sides) {
        const int length = is_upright(side) ? picture.cols : picture.rows;
        int warned = 0;
        for (int cut = 2 * stride - 1; cut < margin + share * (length - 2 * margin); cut += stride) {
            cv::Rect kept({}, picture.size());
            (is_upright(side) ? kept.width : kept.height) -= cut;
            if (side == Side::left) kept.x = cut;
            if (side == Side::top) kept.y = cut;
            ReadResult part = read_picture(picture(kept).clone());
            warned += at_side(part.cut_off, side) ? 1 : 0;
            EXPECT_TRUE(!part.refusal.empty() || count_cells(part.board, Cell::unknown) > 0 ||
                        at_side(part.cut_off, side) || part.board == whole.board)
                << kept << " is read as " << part.profile << ", " << to_text(part.board.size());
        }
        // A wall that is cut leaves no board to warn of.
        if (!built_in(skin).snake.border) {
            EXPECT_GT(warned, 0);
        }
    }
}

std::vector<std::string> skins_to_crop() {
    std::vector<std::string> names;
    for (const Profile& profile : built_in()) names.push_back(profile.name);
    return names;
}

TEST(Crops, NearEachSideOfEachSkinAreNeverSilent) {
    for (const std::string& skin : skins_to_crop()) {
        SCOPED_TRACE(skin);
        expect_no_silent_crop(picture_to_crop(skin), skin, 11, 0.08);
    }
}

/// Cuts one side of a screenshot at each `stride`th pixel of a cell, and gives what is left a plain margin.
void expect_no_silent_padded_crop(const std::string& skin, Side side, int stride, int grey = 255) {
    const cv::Mat picture = picture_to_crop(skin);
    const ReadResult whole = read_picture(picture);
    const auto padded = [grey](const cv::Mat& part, int margin) {
        cv::Mat page;
        cv::copyMakeBorder(part.clone(), page, margin, margin, margin, margin, cv::BORDER_CONSTANT,
                           cv::Scalar(grey, grey, grey, 255));
        return page;
    };
    EXPECT_FALSE(read_picture(padded(picture, 12)).cut_off.any());
    const int pitch = whole.bounds.width / whole.board.width();
    const cv::Rect board = to_cv(whole.bounds);
    for (int cut = pitch; cut < 2 * pitch; cut += stride) {
        cv::Point first;
        cv::Point last(picture.size());
        if (side == Side::left) first.x = board.x + cut;
        if (side == Side::top) first.y = board.y + cut;
        if (side == Side::right) last.x = board.br().x - cut;
        if (side == Side::bottom) last.y = board.br().y - cut;
        const int margin = std::array{8, 12, 40}.at(cut / stride % 3);
        ReadResult part = read_picture(padded(picture(cv::Rect(first, last)), margin));
        EXPECT_TRUE(!part.refusal.empty() || count_cells(part.board, Cell::unknown) > 0 ||
                    at_side(part.cut_off, side))
            << skin << cv::Rect(first, last) << " with a margin of " << margin << " is read as "
            << to_text(part.board.size());
    }
}

TEST(Crops, WithAPlainMarginAreNeverSilent) {
    for (const std::string skin : {"winemine", "sgt-mines", "xdemineur"}) {
        for (const Side side : {Side::right, Side::top}) expect_no_silent_padded_crop(skin, side, 5);
    }
}

TEST(Crops, WithAMarginInTheFramesColourAreNeverSilent) {
    for (const Side side : {Side::left, Side::bottom}) expect_no_silent_padded_crop("winemine", side, 2, 0);
}

TEST(LongCrops, WithAPlainMarginAtEveryPixelAreNeverSilent) {
    for (const std::string skin : {"winemine", "sgt-mines", "xdemineur", "gnome-mines"}) {
        for (const Side side : all_sides) expect_no_silent_padded_crop(skin, side, 1);
    }
}

/// A test for each skin, since each takes most of a minute.
class LongSkinCrops : public ::testing::TestWithParam<std::string> {};

TEST_P(LongSkinCrops, AtEveryPixelAreNeverSilent) {
    expect_no_silent_crop(picture_to_crop(GetParam()), GetParam(), 1, 1);
}

INSTANTIATE_TEST_SUITE_P(, LongSkinCrops, ::testing::ValuesIn(skins_to_crop()));

TEST(LongCrops, AtEveryPixelOfAGameInPlayAreNeverSilent) {
    for (const std::string skin : {"winemine", "sgt-mines", "xdemineur", "gnome-mines"}) {
        SCOPED_TRACE(skin);
        const int pitch = skin == "gnome-mines" ? 33 : skin == "winemine" ? 16 : 20;
        const Board board = parse_position(mines_to_crop, "mines").board;
        expect_no_silent_crop(minesweeper_picture(built_in(skin), board, pitch), skin, 1, 0.6);
    }
}

}  // namespace
}  // namespace gridpilot::testing
