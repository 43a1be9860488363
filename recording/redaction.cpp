#include "recording/redaction.hpp"

#include <opencv2/imgproc.hpp>

#include "games/snake/vision/field.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::recording {
namespace {

/// Pixels: enough to show a board's outline, and too few to show writing.
constexpr int board_margin = 5;

/// Fewer unread cells together are more likely a look that the profile lacks, which a bug report needs.
constexpr int smallest_cover = 3;

const cv::Scalar mask_colour(40, 32, 28, 255);

cv::Rect cv_rect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

Rect plain_rect(const cv::Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

cv::Rect whole(const cv::Mat& image) {
    return {{}, image.size()};
}

Crop crop_to(const cv::Mat& pixels, const Detection& detection, const cv::Rect& area) {
    Crop crop{area.empty() ? cv::Mat(1, 1, CV_8UC4, mask_colour) : pixels(area), detection, {area.x, area.y}};
    crop.detection.geometry = detection.geometry.shifted({-1.0 * area.x, -1.0 * area.y});
    return crop;
}

/// Each patch of unread cells, with the cells round it, which it may cover in part.
std::vector<cv::Rect> covered_places(const Board& board, const Geometry& geometry) {
    if (count_cells(board, Cell::unknown) < smallest_cover) return {};
    cv::Mat_<std::uint8_t> unread(board.height(), board.width());
    std::ranges::transform(board, unread.begin(), [](Cell cell) { return cell == Cell::unknown ? 1 : 0; });
    cv::Mat labels;
    cv::Mat_<int> patches;
    cv::Mat centres;
    cv::connectedComponentsWithStats(unread, labels, patches, centres);
    std::vector<cv::Rect> places;
    for (int i = 1; i < patches.rows; ++i) {
        if (patches(i, cv::CC_STAT_AREA) < smallest_cover) continue;
        const Rect patch{patches(i, cv::CC_STAT_LEFT), patches(i, cv::CC_STAT_TOP),
                         patches(i, cv::CC_STAT_WIDTH), patches(i, cv::CC_STAT_HEIGHT)};
        const Rect cells = patch.grown(1).overlap({0, 0, board.width(), board.height()});
        places.push_back(cv_rect(geometry.bounds_of(cells.origin())) |
                         cv_rect(geometry.bounds_of({cells.right() - 1, cells.bottom() - 1})));
    }
    return places;
}

/// A snake's cells are plain colours, so that another page can read as an empty board.
std::vector<cv::Rect> places_to_mask(const Crop& rough, const Board& board) {
    const Geometry& geometry = rough.detection.geometry;
    if (rough.detection.profile->game == Game::snake) {
        if (!outline_shows(rough.pixels, geometry.bounds())) return {whole(rough.pixels)};
        if (count_cells(board, Cell::body) + count_cells(board, Cell::head) == 0)
            return {cv_rect(geometry.bounds().grown(-1))};
    }
    return covered_places(board, geometry);
}

}  // namespace

Crop rough_crop(const cv::Mat& frame, const Detection& detection) {
    const cv::Rect wanted = cv_rect(detection.geometry.bounds().grown(board_margin)) |
                            cv_rect(counter_box(detection).value_or(Rect{}));
    Crop crop = crop_to(frame, detection, wanted & whole(frame));
    crop.pixels = crop.pixels.clone();
    return crop;
}

Crop Redactor::trim(const Crop& rough, const Board& board) {
    const cv::Rect cells =
        cv_rect(rough.detection.geometry.bounds().grown(board_margin)) & whole(rough.pixels);
    const std::optional<CounterValue> counter = read_counter(rough.pixels, rough.detection);
    const cv::Rect writing = counter ? cv_rect(counter->place) : cv::Rect();
    cv::Mat clean(rough.pixels.size(), CV_8UC4, mask_colour);
    for (const cv::Rect& part : {cells, writing}) {
        if (!part.empty()) rough.pixels(part).copyTo(clean(part));
    }
    const std::vector<cv::Rect> masks = places_to_mask(rough, board);
    for (const cv::Rect& mask : masks) cv::rectangle(clean, mask, mask_colour, cv::FILLED);

    if (geometry_ != rough.detection.geometry) kept_ = {};
    geometry_ = rough.detection.geometry;
    kept_ = plain_rect((cv_rect(kept_) | cells | writing) & whole(clean));
    Crop crop = crop_to(clean, rough.detection, cv_rect(kept_));
    crop.origin = crop.origin + rough.origin;
    crop.masked = !masks.empty();
    return crop;
}

}  // namespace gridpilot::recording
