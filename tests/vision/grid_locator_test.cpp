#include "vision/grid_locator.hpp"

#include <gtest/gtest.h>

#include "tests/support/minesweeper_picture.hpp"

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

}  // namespace
}  // namespace gridpilot::testing
