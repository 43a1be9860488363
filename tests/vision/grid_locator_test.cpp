#include "vision/grid_locator.hpp"

#include <gtest/gtest.h>

#include "platform/image.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::testing {
namespace {

/// Flat cells with gaps between them, or a checkerboard with none; digits on half of them.
cv::Mat made_up_skin(const Geometry& geometry, int gap, cv::RNG& random) {
    const auto colour = [&](int low, int high) {
        return cv::Scalar(random.uniform(low, high), random.uniform(low, high), random.uniform(low, high));
    };
    const bool dark = random.uniform(0, 2) == 0;
    const cv::Scalar face = dark ? colour(10, 90) : colour(160, 240);
    cv::Mat picture(geometry.bounds().bottom() + 50, geometry.bounds().right() + 80, CV_8UC4,
                    colour(110, 140));
    for (const Point cell : points_in(geometry.cells())) {
        const Rect box = geometry.bounds_of(cell).grown(-gap);
        picture(cv::Rect(box.x, box.y, box.width, box.height)) =
            face + cv::Scalar::all(gap == 0 && (cell.x + cell.y) % 2 == 0 ? 9 : 0);
        if (random.uniform(0, 2) == 0) continue;
        cv::putText(picture, std::to_string(random.uniform(1, 5)),
                    {box.x + box.width * 3 / 10, box.y + box.height * 3 / 4}, cv::FONT_HERSHEY_DUPLEX,
                    box.height / 44.0, cv::Scalar::all(dark ? 255 : 0), 1 + box.height / 24, cv::LINE_AA);
    }
    return picture;
}

void expect_located(const Geometry& truth, const cv::Mat& picture, double share_of_cell) {
    const std::vector<GridProposal> grids = propose_grids(picture);
    ASSERT_FALSE(grids.empty());
    const Geometry& found = grids.front().geometry;
    ASSERT_EQ(found.cells(), truth.cells());
    EXPECT_LE(cv::norm(found.column_edges, truth.column_edges, cv::NORM_INF),
              share_of_cell * truth.pitch().x);
    EXPECT_LE(cv::norm(found.row_edges, truth.row_edges, cv::NORM_INF), share_of_cell * truth.pitch().y);
}

TEST(GridLocator, FindsSkinsThatNoProfileKnows) {
    cv::RNG random(7);
    for (int trial = 0; trial < 60; ++trial) {
        const double pitch = random.uniform(14.0, 64.0);
        const Geometry truth = Geometry::regular({random.uniform(20.0, 90.0), random.uniform(20.0, 90.0)},
                                                 {pitch, trial % 5 == 0 ? 1.3 * pitch : pitch},
                                                 {random.uniform(7, 20), random.uniform(7, 14)});
        SCOPED_TRACE(cv::format("trial %d, pitch %.1f", trial, pitch));
        expect_located(truth, made_up_skin(truth, trial % 3, random), 0.07);
    }
}

TEST(GridLocator, FollowsColumnsThatAToolkitMadeUnequal) {
    Geometry truth = Geometry::regular({40, 40}, {32, 32}, {30, 10});
    for (int line = 0; line <= 30; ++line) truth.column_edges[line] += std::min(line, 14);
    cv::RNG random(1);
    expect_located(truth, made_up_skin(truth, 2, random), 0.02);
}

/// One of a few round sprites, or a patch of soft noise, the same each time.
cv::Mat sprite_of(int kind, int side, const cv::Scalar& ground, bool textured) {
    cv::Mat sprite(side, side, CV_8UC4, ground);
    if (textured) {
        cv::Mat noise(side, side, CV_8U);
        cv::RNG(side).fill(noise, cv::RNG::UNIFORM, 0, 60);
        cv::GaussianBlur(noise, noise, {}, side / 20.0, 0, cv::BORDER_REFLECT);
        cv::cvtColor(noise, noise, cv::COLOR_GRAY2BGRA);
        sprite += noise;
        if (kind == 0) return sprite;
    }
    const cv::Scalar ink(40 * kind, 200 - 50 * kind, 90 * (kind % 3));
    cv::circle(sprite, {side / 2, side / 2}, side * (7 + kind % 2) / 20, ink, cv::FILLED, cv::LINE_AA);
    cv::putText(sprite, std::to_string(kind), {side * 3 / 10, side * 7 / 10}, cv::FONT_HERSHEY_SIMPLEX,
                side / 50.0, cv::Scalar::all(255), 1, cv::LINE_AA);
    return sprite;
}

TEST(GridLocator, FindsSpritesAndTexturesThatHaveNoLines) {
    cv::RNG random(11);
    for (int trial = 0; trial < 24; ++trial) {
        const int side = random.uniform(16, 48);
        const Geometry truth =
            Geometry::regular({1.0 * random.uniform(50, 90), 1.0 * random.uniform(50, 90)},
                              {1.0 * side, 1.0 * side}, {random.uniform(8, 20), random.uniform(8, 14)});
        const cv::Scalar ground(random.uniform(90, 190), random.uniform(90, 190), random.uniform(90, 190));
        cv::Mat picture(truth.bounds().bottom() + 60, truth.bounds().right() + 90, CV_8UC4, ground);
        cv::putText(picture, "Mines: 10   Time: 0", {50, 35}, cv::FONT_HERSHEY_SIMPLEX, 0.7,
                    cv::Scalar::all(0));
        const int open_columns = trial % 3 * truth.cells().width / 2;
        for (const Point cell : points_in(truth.cells())) {
            const int kind = cell.x < open_columns ? random.uniform(1, 5) : 0;
            sprite_of(kind, side, ground, trial % 2 == 0).copyTo(picture(to_cv(truth.bounds_of(cell))));
        }
        SCOPED_TRACE(cv::format("trial %d, pitch %d", trial, side));
        expect_located(truth, picture, 0.13);
    }
}

TEST(GridLocator, FindsTheWholeOfABoardWhoseOpenPartHasNoLines) {
    cv::RNG random(5);
    for (int trial = 0; trial < 24; ++trial) {
        const int side = random.uniform(16, 48);
        const Size size{random.uniform(12, 24), random.uniform(9, 15)};
        const Geometry truth = Geometry::regular({60, 70}, {1.0 * side, 1.0 * side}, size);
        cv::Mat picture(truth.bounds().bottom() + 60, truth.bounds().right() + 90, CV_8UC4,
                        cv::Scalar::all(70));
        picture(to_cv(truth.bounds())) = cv::Scalar::all(225);
        const int blank_columns = trial % 3;
        for (const Point cell : points_in(size)) {
            const Rect box = truth.bounds_of(cell);
            const bool among_mines = cell.x < size.width - blank_columns;
            if (cell.x < size.width / 2 || (among_mines && random.uniform(0, 8) == 0)) {
                picture(to_cv(box.grown(-1))) = cv::Scalar(200, 130, 60);
            } else if (cell.x == size.width / 2 || (among_mines && random.uniform(0, 2) == 0)) {
                cv::putText(picture, std::to_string(random.uniform(1, 4)),
                            {box.x + side * 3 / 10, box.y + side * 3 / 4}, cv::FONT_HERSHEY_DUPLEX,
                            side / 44.0, cv::Scalar::all(0), 1, cv::LINE_AA);
            }
        }
        SCOPED_TRACE(cv::format("trial %d, pitch %d", trial, side));
        expect_located(truth, picture, 0.07);
    }
}

TEST(GridLocator, PutsItsLinesInTheMiddleOfWideGaps) {
    cv::RNG random(3);
    for (const int gap : {4, 5, 6, 7}) {
        const Geometry truth = Geometry::regular({60, 50}, {30, 30}, {10, 9});
        SCOPED_TRACE(gap);
        expect_located(truth, made_up_skin(truth, gap, random), 0.07);
    }
}

TEST(GridLocator, FindsKminesTexturedThemes) {
    const Geometry beginner = Geometry::regular({154, 86}, {28, 28}, {9, 9});
    const Geometry expert = Geometry::regular({25, 76}, {17, 17}, {30, 16});
    for (const auto& [name, truth] :
         {std::pair("green-new", beginner), std::pair("green-expert", expert),
          std::pair("graveyard", beginner), std::pair("graveyard-expert", expert)}) {
        SCOPED_TRACE(name);
        // The graveyard's mounds lie low in their cells.
        expect_located(truth,
                       load_image(source_dir() / "tests/vision/pictures" / cv::format("kmines-%s.png", name)),
                       0.18);
    }
}

}  // namespace
}  // namespace gridpilot::testing
