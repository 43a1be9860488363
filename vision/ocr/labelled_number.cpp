#include "vision/ocr/labelled_number.hpp"

#include <algorithm>
#include <iterator>
#include <opencv2/imgproc.hpp>

#include "board/text.hpp"
#include "vision/ocr/ink_shapes.hpp"
#include "vision/ocr/word_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr float sure_word = 0.9F;

/// With the parts of "3 / 40" as one.
std::vector<Word> joined_at_slashes(const std::vector<Word>& words) {
    std::vector<Word> joined;
    for (const Word& word : words) {
        if (joined.empty() || !(joined.back().text.ends_with('/') || word.text.starts_with('/'))) {
            joined.push_back(word);
        } else {
            joined.back().append(word);
        }
    }
    return joined;
}

std::string digits_in(std::string text) {
    std::erase_if(text, [](char symbol) { return symbol < '0' || symbol > '9'; });
    return text;
}

/// Small writing that has been rescaled loses its thin strokes. As drawn, it goes most of the way from ground
/// to ink in one pixel.
bool is_legible(const cv::Mat& line) {
    constexpr int lowest_sharp = 11;  // With its rim. In less, a 3, an 8 and a 6 differ by a pixel.
    constexpr int lowest_blurred = 17;
    constexpr double sharp_step = 0.7;
    if (line.rows < lowest_sharp) return false;
    cv::Mat grey;
    cv::cvtColor(line, grey, cv::COLOR_BGRA2GRAY);
    double least = 0;
    double most = 0;
    cv::minMaxLoc(grey, &least, &most);
    const double step = cv::norm(grey.colRange(1, grey.cols), grey.colRange(0, grey.cols - 1), cv::NORM_INF);
    return line.rows >= lowest_blurred || step >= sharp_step * (most - least);
}

/// The reader errs most by passing over a thin 1. So a line with digits is read again, drawn out, and a word
/// whose digits do not come again is in doubt.
std::vector<Word> words_read_twice(const cv::Mat& image, const cv::Rect& row) {
    constexpr double stretch = 1.2;
    std::vector<Word> words = joined_at_slashes(read_words(image, row));
    if (std::ranges::all_of(words, [](const Word& word) { return digits_in(word.text).empty(); }))
        return words;
    cv::Mat wide;
    cv::resize(image(row), wide, {}, stretch, 1, cv::INTER_CUBIC);
    const std::vector<Word> again = read_words(wide, {{}, wide.size()});
    const bool legible = is_legible(image(row));
    for (Word& word : words) {
        std::string there;
        for (const Word& other : again) {
            const double middle = row.x + (other.box.x + other.box.width / 2.0) / stretch;
            if (middle > word.box.x - row.height / 4.0 && middle < word.box.br().x + row.height / 4.0)
                there += other.text;
        }
        // Drawn out, a 0 is as round as an O.
        std::ranges::replace(there, 'o', '0');
        std::ranges::replace(there, 'l', '1');
        const std::string digits = digits_in(word.text);
        if (!legible || (!digits.empty() && digits_in(there) != digits)) word.probability = 0;
    }
    // Ink that is left over at either end may be one more digit.
    if (4 * (words.front().box.x - row.x) > row.height) words.front().probability = 0;
    if (4 * (row.br().x - words.back().box.br().x) > row.height) words.back().probability = 0;
    return words;
}

bool is_label_of(const Word& word, const cv::Rect& number) {
    const cv::Rect reach(number.x - 2 * number.height, number.y + number.height / 2,
                         number.width + 4 * number.height, 1);
    const auto letters =
        std::ranges::count_if(word.text, [](char symbol) { return symbol >= 'a' && symbol <= 'z'; });
    return (letters >= 2 || (word.text == "*" && word.probability >= sure_word)) &&
           !(word.box & reach).empty();
}

/// A digit that was set apart, or read as a letter, would leave a wrong number.
bool may_belong_to(const Word& word, const cv::Rect& number) {
    const cv::Rect reach(number.x - number.height / 2, number.y, number.width + number.height, number.height);
    return word.box != number && word.text.find_first_not_of("0123456789bgiloqsz") == std::string::npos &&
           !(word.box & reach).empty();
}

}  // namespace

std::vector<LabelledNumber> labelled_numbers(const cv::Mat& image) {
    std::vector<Word> words;
    for (const InkShape& row : rows_of(find_ink_shapes(image)))
        std::ranges::copy(words_read_twice(image, row.box), std::back_inserter(words));
    // The hole in a bold digit is a shape of its own, and reads as a 0.
    std::erase_if(words, [all = words](const Word& word) {
        return std::ranges::any_of(all, [&](const Word& other) {
            return word.text.size() == 1 && other.probability >= sure_word && other.text != "*" &&
                   other.box.height > word.box.height &&
                   other.box.contains((word.box.tl() + word.box.br()) / 2);
        });
    });
    std::vector<LabelledNumber> numbers;
    for (const Word& word : words) {
        const std::vector<int> parts = parse_ints(word.text, '/');
        const cv::Rect& box = word.box;
        if (parts.empty() || parts.size() > 2) continue;
        if (std::ranges::none_of(words, [&](const Word& other) { return is_label_of(other, box); })) continue;
        const bool whole =
            box.x >= box.height && box.br().x + box.height <= image.cols &&
            std::ranges::none_of(words, [&](const Word& other) { return may_belong_to(other, box); });
        const CounterValue value{parts[0], parts.size() == 2 ? std::optional(parts[1]) : std::nullopt,
                                 from_cv(box).grown(box.height / 2).overlap(bounds_of(image))};
        numbers.push_back({value, whole && word.probability >= sure_word});
    }
    return numbers;
}

}  // namespace gridpilot
