#include <gtest/gtest.h>

#include "board/action.hpp"
#include "board/geometry.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

TEST(Geometry, CellsOfAFractionalPitchTileTheBoard) {
    const Geometry geometry = Geometry::regular({5, 52}, {12.8, 20}, {10, 4});
    for (int x = 0; x < 9; ++x)
        EXPECT_EQ(geometry.bounds_of({x, 0}).right(), geometry.bounds_of({x + 1, 0}).x);
    EXPECT_EQ(geometry.bounds(), (Rect{5, 52, 128, 80}));
    EXPECT_EQ(geometry.pixel_at({.at = {0.5, 0}, .offset = {0, -1.5}}), (Point{69, 22}));
}

TEST(Keys, ParseInAnyLetterCase) {
    EXPECT_EQ(parse_key("ctrl + R"), (Key{.name = "r", .ctrl = true}));
    EXPECT_EQ(parse_key("ENTER"), Key{"Return"});
    EXPECT_EQ(to_text(parse_key("shift+f2").value()), "Shift+F2");
    EXPECT_FALSE(parse_key("Super+x"));
    EXPECT_FALSE(parse_key(""));
}

TEST(Printable, KeepsUnicodeAndDefusesControlCodes) {
    EXPECT_EQ(printable("D\xC3\xA9mineur \xE6\x89\xAB"), "D\xC3\xA9mineur \xE6\x89\xAB");
    EXPECT_EQ(printable("a\x1B[2J\n\xE9z\xC2\x9B"), "a?[2J??z?");
    EXPECT_EQ(printable("cut \xE6\x89"), "cut ?");
}

TEST(CleanText, ConvertsUtf16OfEitherByteOrder) {
    using namespace std::string_literals;
    EXPECT_EQ(clean_text("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\xA3\xDC"s), "\u00E9\n\U0001F4A3");
    EXPECT_EQ(clean_text("\xFE\xFF\0\xE9\0\r\0\n\xD8\x3D\xDC\xA3"s), "\u00E9\n\U0001F4A3");
    EXPECT_EQ(clean_text("\xFE\xFF\0#\xD8\x3D\xD8\x3D\xD8\x3D\xDC"s), "#");
}

}  // namespace
}  // namespace gridpilot
