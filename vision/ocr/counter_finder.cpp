#include "vision/ocr/counter_finder.hpp"

#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "vision/blobs.hpp"
#include "vision/learn/anchor.hpp"
#include "vision/ocr/counter_reader.hpp"
#include "vision/ocr/labelled_number.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// The two pictures of a window, and its board.
struct FlagPictures {
    const cv::Mat& unmarked;
    const cv::Mat& marked;
    const Geometry& board;
};

/// What changed off the board, with the strokes of a number run together.
std::vector<Rect> changes_beside(const FlagPictures& pictures) {
    constexpr int lowest_change = 2;
    cv::Mat changed = changed_pixels(pictures.unmarked, pictures.marked);
    crop(changed, pictures.board.bounds()).setTo(0);
    cv::morphologyEx(changed, changed, cv::MORPH_CLOSE, cv::Mat::ones(7, 15, CV_8U));
    cv::Mat labels;
    std::vector<Rect> changes;
    for (const Blob& blob : blobs_in(changed, labels)) {
        if (blob.box.height >= lowest_change) changes.push_back(from_cv(blob.box));
    }
    return changes;
}

Rect widened(const Rect& rect, int beside, int above) {
    return {rect.x - beside, rect.y - above, rect.width + 2 * beside, rect.height + 2 * above};
}

/// Where the number stands in both pictures, if what a box holds counts the one flag.
std::optional<Rect> place_of_count(const FlagPictures& pictures, const Rect& wanted, bool fraction) {
    const Rect box = part_within(pictures.unmarked, wanted);
    if (box.empty()) return std::nullopt;
    const auto before = read_counter(crop(pictures.unmarked, box), fraction);
    if (!before) return std::nullopt;
    const int mines = before->out_of.value_or(before->number);
    if (mines < 1 || mines >= pictures.board.cells().area() || (fraction && before->number != 0))
        return std::nullopt;
    const auto after = read_counter(crop(pictures.marked, box), fraction);
    if (!after || after->number != (fraction ? 1 : mines - 1) || after->out_of != before->out_of)
        return std::nullopt;
    return before->place.joined(after->place).shifted(box.origin());
}

/// In hundredths of a cell, which keeps a profile legible and is within a pixel.
Counter counter_in(const Rect& box, const Geometry& board, bool fraction) {
    const auto in_cells = [&](double x, double y) {
        return RealPoint{std::round(100 * x / board.pitch().x) / 100,
                         std::round(100 * y / board.pitch().y) / 100};
    };
    const RealPoint at = anchor_of({box.x + box.width / 2, box.y + box.height / 2}, board).at;
    const Point from = board.pixel_at({at, {0, 0}});
    return {{at, in_cells(box.x - from.x, box.y - from.y)}, in_cells(box.width, box.height), fraction};
}

/// A box with room for one more digit on each side, so that a larger level's count fits, and none is half
/// seen.
std::optional<Counter> counter_around(const FlagPictures& pictures, const Rect& place, bool fraction) {
    for (const int room : {place.height, 2 * place.height, place.height / 2}) {
        const Counter counter = counter_in(widened(place, room, 1), pictures.board, fraction);
        if (place_of_count(pictures, counter_box(counter, pictures.board), fraction)) return counter;
    }
    return std::nullopt;
}

/// The change may be one segment of the last digit or a whole line, so boxes of several sizes are tried.
std::optional<Counter> counter_at(const FlagPictures& pictures, const Rect& change) {
    constexpr int lowest_digit = 10;
    const int height = std::max(change.height, lowest_digit);
    for (const int above : {height / 2, 3 * height / 2, 3 * height}) {
        for (const int heights : {2, 4, 10}) {
            for (const bool fraction : {false, true}) {
                const Rect box = widened(change, heights * std::max(height, above), above);
                const auto place = place_of_count(pictures, box, fraction);
                if (!place || place->overlap(change).empty()) continue;
                if (const auto counter = counter_around(pictures, *place, fraction)) return counter;
            }
        }
    }
    return std::nullopt;
}

/// Where a change may have its number. A line that grew or shrank has changed all along, and may hold
/// several.
std::vector<Rect> places_in(const cv::Mat& unmarked, const Rect& change) {
    const Rect view = part_within(unmarked, widened(change, 3 * change.height, change.height));
    std::vector<Rect> places{change};
    for (const LabelledNumber& number : labelled_numbers(crop(unmarked, view))) {
        const Rect place = number.value.place.shifted(view.origin());
        if (number.reliable && !place.overlap(change).empty())
            places.push_back(place.grown(-place.height / 4));
    }
    return places;
}

}  // namespace

std::optional<Counter> find_counter(const cv::Mat& unmarked, const cv::Mat& marked, const Geometry& board) {
    // More is an animated page, and the smallest changes are specks of it.
    constexpr std::size_t most_changes = 12;
    constexpr int highest_counter = 120;
    if (unmarked.empty() || unmarked.size() != marked.size()) return std::nullopt;
    const FlagPictures pictures{unmarked, marked, board};
    std::vector<Rect> changes = changes_beside(pictures);
    std::erase_if(changes, [](const Rect& change) { return change.height > highest_counter; });
    changes.resize(std::min(changes.size(), most_changes));
    std::optional<Counter> found;
    for (const Rect& change : changes) {
        for (const Rect& place : places_in(unmarked, change)) {
            if (found && !counter_box(*found, board).overlap(place).empty()) continue;
            const auto counter = counter_at(pictures, place);
            // One of the two may be a countdown.
            if (counter && found) return std::nullopt;
            if (counter) found = counter;
        }
    }
    return found;
}

}  // namespace gridpilot
