#include "vision/ocr/counter_reader.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <string>

#include "board/text.hpp"
#include "vision/ocr/labelled_number.hpp"
#include "vision/ocr/text_lines.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr std::size_t most_counter_digits = 5;
constexpr double usual_reach = 5;         // cells from the board
constexpr int longest_bare_fraction = 8;  // in heights; with words beside it, its slash has room too

std::optional<int> counter_number(std::string_view text) {
    return text.size() <= most_counter_digits ? parse_int(text) : std::nullopt;
}

/// Each way in which the whole line reads as a number.
std::vector<CounterValue> numbers_in(const TextLine& line) {
    std::vector<CounterValue> values;
    if (line.text.width > line.text.height * static_cast<int>(most_counter_digits)) return values;
    for (const std::string& text : {read_segments(line), read_font(line)}) {
        if (const auto number = counter_number(text)) values.push_back({*number, std::nullopt, line.place});
    }
    return values;
}

/// Spares reading every line of whatever else a roomy box takes in.
bool has_lone_slash(const TextLine& line) {
    constexpr double least_lean = 0.7;  // the correlation of a mark's rightward and upward spread
    std::vector<std::vector<cv::Point>> marks;
    cv::findContours(line.ink > 0.3, marks, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    return std::ranges::any_of(marks, [&](const std::vector<cv::Point>& mark) {
        const cv::Rect bounds = cv::boundingRect(mark);
        if (bounds.height < line.text.height * 0.6) return false;
        const cv::Moments moments = cv::moments(line.ink(bounds));
        return -moments.mu11 > least_lean * std::sqrt(moments.mu20 * moments.mu02);
    });
}

/// Finds "3/40" or "3 / 40" among other words.
std::vector<CounterValue> fractions_in(const TextLine& line) {
    if (line.text.width > line.text.height * longest_bare_fraction && !has_lone_slash(line)) return {};
    const std::string text = read_font(line);
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos || slash != text.rfind('/')) return {};
    const std::string_view before = trimmed(std::string_view(text).substr(0, slash));
    const std::string_view after = trimmed(std::string_view(text).substr(slash + 1));
    const auto first = counter_number(before.substr(before.find_last_not_of("0123456789") + 1));
    // Words may follow, but a glyph that could be one more digit may not.
    const std::size_t end = std::min(after.find(' '), after.size());
    const auto second = counter_number(after.substr(0, end));
    const std::string_view rest = trimmed(after.substr(end));
    if (!first || !second || (!rest.empty() && (rest.size() < 3 || rest.front() != unknown_glyph))) return {};
    return {{*first, *second, line.place}};
}

/// The one number among words, which the readers of digits alone take for a line that is no number.
std::optional<CounterValue> labelled_value(const cv::Mat& box, bool fraction) {
    std::vector<LabelledNumber> numbers = labelled_numbers(box);
    std::erase_if(numbers,
                  [&](const LabelledNumber& number) { return number.value.out_of.has_value() != fraction; });
    return numbers.size() == 1 && numbers[0].reliable ? std::optional(numbers[0].value) : std::nullopt;
}

}  // namespace

Rect counter_box(const Counter& counter, const Geometry& board) {
    const Point corner = board.pixel_at(counter.corner);
    return {corner.x, corner.y, static_cast<int>(std::lround(counter.size.x * board.pitch().x)),
            static_cast<int>(std::lround(counter.size.y * board.pitch().y))};
}

std::optional<Rect> counter_box(const Detection& detection) {
    if (!detection.profile->counter) return std::nullopt;
    return counter_box(*detection.profile->counter, detection.geometry);
}

std::optional<CounterValue> read_counter(const cv::Mat& box, bool fraction) {
    std::optional<CounterValue> agreed;
    for (const TextLine& line : find_text_lines(box)) {
        for (const CounterValue& value : fraction ? fractions_in(line) : numbers_in(line)) {
            if (!agreed) agreed = value;
            if (agreed->number != value.number || agreed->out_of != value.out_of) return std::nullopt;
        }
    }
    return agreed ? agreed : labelled_value(box, fraction);
}

std::optional<CounterValue> read_counter(const cv::Mat& image, const Detection& detection) {
    const Rect box = counter_box(detection).value_or(Rect{}).overlap(bounds_of(image));
    if (box.empty()) return std::nullopt;
    const auto read_in = [&](const Rect& area) -> std::optional<CounterValue> {
        if (area.empty()) return std::nullopt;
        auto value = read_counter(image(to_cv(area)), detection.profile->counter->fraction);
        if (value) value->place = value->place.shifted(area.origin());
        return value;
    };
    // A box that allows for resized windows takes in much of a desktop, so its near part comes first.
    const int reach = static_cast<int>(usual_reach * detection.geometry.pitch().x);
    const Rect near_part = box.overlap(detection.geometry.bounds().grown(reach));
    if (near_part != box) {
        const std::optional<CounterValue> value = read_in(near_part);
        const Rect around = value ? value->place.grown(1).overlap(box) : box;
        if (around.overlap(near_part) == around) return value;
    }
    return read_in(box);
}

}  // namespace gridpilot
