#include "games/snake/vision/plain_boards.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "games/snake/vision/cell_count.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr int shortest_board_side = 48;  // Pixels.
constexpr double ground_spread = 14;     // Levels either way, which take in a checkerboard's other squares.

void add_areas(const cv::Mat& mask, Colour ground, double least_ground_share, std::vector<PlainArea>& areas) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const auto& outline : outlines) {
        const cv::Rect box = cv::boundingRect(outline);
        const bool is_hole = cv::contourArea(outline, true) > 0;
        if (is_hole || std::min(box.width, box.height) < shortest_board_side) continue;
        const int painted = cv::countNonZero(mask(box));
        if (painted < least_ground_share * box.area() || std::ranges::count(areas, box, &PlainArea::box) > 0)
            continue;
        areas.push_back({box, ground, false, painted == box.area()});
    }
}

std::optional<Size> cells_on(const cv::Mat& field, Colour ground) {
    constexpr double least_share_of_field = 0.0005;
    std::vector<Swatch> swatches{{Material::ground, ground}};
    for (const ColourShare& thing :
         main_colours(field, least_share_of_field, ~pixels_like(field, ground, ground_spread))) {
        swatches.push_back({Material::body, thing.colour});
    }
    const std::optional<CellCount> count = count_field_cells(field, Palette(swatches), {});
    return count ? std::optional(count->cells) : std::nullopt;
}

}  // namespace

std::vector<PlainArea> plain_areas(const cv::Mat& image, double least_ground_share) {
    constexpr double least_share_of_picture = 0.005;
    std::vector<PlainArea> areas;
    for (const ColourShare& main : main_colours(image, least_share_of_picture)) {
        // Opening parts the ground from a dithered wall, and closing joins it across thin grid lines.
        for (const cv::MorphTypes cleaning : {cv::MORPH_OPEN, cv::MORPH_CLOSE}) {
            cv::Mat mask;
            cv::morphologyEx(pixels_like(image, main.colour, ground_spread), mask, cleaning,
                             cv::Mat::ones(3, 3, CV_8U));
            add_areas(mask, main.colour, least_ground_share, areas);
        }
    }
    for (PlainArea& outer : areas) {
        outer.holds_another = std::ranges::any_of(areas, [&](const PlainArea& inner) {
            return !inner.bare && inner.box != outer.box && (inner.box & outer.box) == inner.box;
        });
    }
    std::ranges::stable_sort(areas, {}, [](const PlainArea& plain) {
        return std::tuple(plain.bare, plain.holds_another, -plain.box.area());
    });
    return areas;
}

std::vector<Geometry> propose_plain_boards(const cv::Mat& image, const SearchHints& hints) {
    constexpr std::size_t most_areas = 8;
    const Rect area = part_within(image, hints.region);
    if (area.empty()) return {};
    std::vector<PlainArea> areas = plain_areas(crop(image, area));
    areas.resize(std::min(areas.size(), most_areas));

    std::vector<Geometry> grids;
    for (const PlainArea& plain : areas) {
        const cv::Rect box = plain.box + to_cv(area).tl();
        const std::optional<Size> cells = hints.board ? hints.board : cells_on(image(box), plain.ground);
        if (!cells) continue;
        grids.push_back(grid_over(box, *cells, 0));
        if (hints.board && std::min(cells->width, cells->height) > 2)
            grids.push_back(grid_over(box, *cells, 1));
    }
    return grids;
}

}  // namespace gridpilot::snake
