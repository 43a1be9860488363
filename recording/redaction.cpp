#include "recording/redaction.hpp"

#include <opencv2/imgproc.hpp>

#include "play/game_module.hpp"
#include "vision/blobs.hpp"
#include "vision/ocr/counter_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::recording {
namespace {

/// Pixels: enough to show a board's outline, and too few to show writing.
constexpr int board_margin = 5;

/// Fewer unread cells together are more likely a look that the profile lacks, which a bug report needs.
constexpr int smallest_cover = 3;

const cv::Scalar mask_colour(40, 32, 28, 255);

Crop crop_to(const cv::Mat& pixels, const Detection& detection, const cv::Rect& area) {
    Crop cropped{
        area.empty() ? cv::Mat(1, 1, CV_8UC4, mask_colour) : pixels(area), detection, {area.x, area.y}};
    cropped.detection.geometry = detection.geometry.shifted({-1.0 * area.x, -1.0 * area.y});
    return cropped;
}

/// Each patch of unread cells, with the cells round it, which it may cover in part.
std::vector<cv::Rect> covered_places(const Board& board, const Geometry& geometry) {
    if (count_cells(board, Cell::unknown) < smallest_cover) return {};
    cv::Mat_<std::uint8_t> unread(board.height(), board.width());
    std::ranges::transform(board, unread.begin(), [](Cell cell) { return cell == Cell::unknown ? 1 : 0; });
    cv::Mat labels;
    std::vector<cv::Rect> places;
    for (const Blob& patch : blobs_in(unread, labels)) {
        if (patch.area < smallest_cover) break;
        const Rect cells = from_cv(patch.box).grown(1).overlap({0, 0, board.width(), board.height()});
        places.push_back(to_cv(geometry.bounds_of(cells.origin())) |
                         to_cv(geometry.bounds_of({cells.right() - 1, cells.bottom() - 1})));
    }
    return places;
}

std::vector<cv::Rect> places_to_mask(const Crop& rough, const Board& board) {
    const Geometry& geometry = rough.detection.geometry;
    const auto foreign_part = module_of(rough.detection.profile->game).foreign_part;
    const std::optional<Rect> foreign =
        foreign_part ? foreign_part(rough.pixels, geometry, board) : std::nullopt;
    return foreign ? std::vector{to_cv(*foreign)} : covered_places(board, geometry);
}

}  // namespace

Crop rough_crop(const cv::Mat& frame, const Detection& detection) {
    const cv::Rect wanted = to_cv(detection.geometry.bounds().grown(board_margin)) |
                            to_cv(counter_box(detection).value_or(Rect{}));
    Crop cropped = crop_to(frame, detection, wanted & to_cv(bounds_of(frame)));
    cropped.pixels = cropped.pixels.clone();
    return cropped;
}

Crop Redactor::trim(const Crop& rough, const Board& board) {
    const cv::Rect cells =
        to_cv(rough.detection.geometry.bounds().grown(board_margin)) & to_cv(bounds_of(rough.pixels));
    const std::optional<CounterValue> counter = read_counter(rough.pixels, rough.detection);
    const cv::Rect writing = counter ? to_cv(counter->place) : cv::Rect();
    cv::Mat clean(rough.pixels.size(), CV_8UC4, mask_colour);
    for (const cv::Rect& part : {cells, writing}) {
        if (!part.empty()) rough.pixels(part).copyTo(clean(part));
    }
    const std::vector<cv::Rect> masks = places_to_mask(rough, board);
    for (const cv::Rect& mask : masks) cv::rectangle(clean, mask, mask_colour, cv::FILLED);

    if (geometry_ != rough.detection.geometry) kept_ = {};
    geometry_ = rough.detection.geometry;
    kept_ = from_cv((to_cv(kept_) | cells | writing) & to_cv(bounds_of(clean)));
    Crop cropped = crop_to(clean, rough.detection, to_cv(kept_));
    cropped.origin = cropped.origin + rough.origin;
    cropped.masked = !masks.empty();
    return cropped;
}

}  // namespace gridpilot::recording
