#include "vision/learn/button_reader.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "vision/learn/button_words.hpp"
#include "vision/learn/form_fields.hpp"
#include "vision/learn/icon_reader.hpp"
#include "vision/ocr/ink_shapes.hpp"
#include "vision/ocr/word_reader.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// The bounds of the ground under a label, if it is no larger than a button. Any step in colour ends it,
/// since a flat button may differ from its page by a few levels only.
std::optional<cv::Rect> frame_around(const cv::Mat& image, const cv::Rect& label) {
    const cv::Point room(8 * label.height, 7 * label.height / 2);
    const cv::Rect view = cv::Rect(label.tl() - room, label.br() + room) & to_cv(bounds_of(image));
    cv::Mat colours;
    cv::cvtColor(image(view), colours, cv::COLOR_BGRA2BGR);
    const cv::Scalar shading = cv::Scalar::all(4);
    cv::Mat reached = cv::Mat::zeros(view.size() + cv::Size(2, 2), CV_8U);
    cv::Rect frame;
    // A label's own pixels are soft, so the fill starts from each corner of its box.
    const cv::Rect box = label - view.tl();
    for (const int x : {box.x, box.br().x - 1}) {
        for (const int y : {box.y, box.br().y - 1}) {
            cv::Rect filled;
            cv::floodFill(colours, reached, {x, y}, {}, &filled, shading, shading,
                          4 | cv::FLOODFILL_MASK_ONLY);
            frame |= filled;
        }
    }
    const bool closed = frame.x > 0 && frame.y > 0 && frame.br().x < view.width && frame.br().y < view.height;
    return closed && (frame & box) == box ? std::optional(frame + view.tl()) : std::nullopt;
}

/// A line's sentences, without the pictures, bullets and keys that stand beside a label.
std::vector<Word> phrases_in(const std::vector<Word>& words) {
    const bool spaced_out =
        std::ranges::all_of(words, [](const Word& word) { return word.text.size() == 1; });
    std::vector<Word> phrases(1);
    for (const Word& word : words) {
        const std::size_t stop = word.text.find('.');
        const bool aside =
            !spaced_out && word.text.size() == 1 && (phrases.back().text.empty() || &word == &words.back());
        if (!aside && word.text != "*") {
            phrases.back().append({word.text.substr(0, stop) + ' ', word.box, word.probability});
        }
        if (stop != std::string::npos) phrases.emplace_back();
    }
    return phrases;
}

std::optional<ButtonLabel> label_of_words(const Word& phrase) {
    const bool sure = phrase.probability >= 0.9F;
    if (const auto label = label_of_phrase(phrase.text, sure)) return label;
    // A level may go on to give its size: "Easy (9x9)".
    const std::size_t space = phrase.text.find(' ');
    if (space == std::string::npos || phrase.text.find_first_of("0123456789") != space + 1)
        return std::nullopt;
    const auto label = label_of_phrase(phrase.text.substr(0, space), sure);
    return label == ButtonLabel::level ? label : std::nullopt;
}

void add_worded(std::vector<LabelledButton>& buttons, const cv::Mat& image, const cv::Rect& row,
                const std::vector<Word>& words) {
    for (const Word& phrase : phrases_in(words)) {
        const auto label = label_of_words(phrase);
        if (!label) continue;
        const auto frame = frame_around(image, row);
        if (frame ? is_form_field(image, *frame) : precedes_list_arrow(image, phrase.box)) continue;
        // That the letters spell a known phrase is as good a sign as the reader's own.
        buttons.push_back({from_cv(phrase.box), *label, (1 + phrase.probability) / 2, frame.has_value()});
    }
}

bool is_icon_sized(const cv::Rect& box) {
    constexpr int smallest_icon = 12;
    constexpr int largest_icon = 130;
    const auto [narrow, wide] = std::minmax({box.width, box.height});
    return narrow >= smallest_icon && wide <= largest_icon && 2 * wide <= 3 * narrow;
}

/// Each shape, and each two that nearly touch, as a pair of arrows do.
std::vector<cv::Rect> icon_boxes(const std::vector<InkShape>& shapes) {
    std::vector<cv::Rect> boxes;
    for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
        if (is_icon_sized(shape->box)) boxes.push_back(shape->box);
        for (auto next = shape + 1; next != shapes.end() && next->box.x < shape->box.x + shape->box.width / 2;
             ++next) {
            const cv::Rect both = shape->box | next->box;
            const bool pair = next->ground == shape->ground && both != shape->box && both != next->box &&
                              both.area() < 1.2 * (shape->box.area() + next->box.area());
            if (pair && is_icon_sized(both)) boxes.push_back(both);
        }
    }
    return boxes;
}

void add_pictured(std::vector<LabelledButton>& buttons, const cv::Mat& image, const cv::Rect& box,
                  const std::vector<cv::Rect>& writing) {
    // A window has hundreds of other shapes, so a bare majority would let some through.
    constexpr float least_probability = 0.97F;
    const IconGuess guess = read_icon(image(box));
    if (guess.icon == Icon::other || guess.probability < least_probability) return;
    // A C or a G is much like a round arrow, and a D like a triangle.
    const auto is_letter_of = [&](const cv::Rect& word) {
        return box.height <= word.height && word.contains((box.tl() + box.br()) / 2);
    };
    if (guess.icon != Icon::face && std::ranges::any_of(writing, is_letter_of)) return;
    const ButtonLabel label = guess.icon == Icon::face    ? ButtonLabel::face
                              : guess.icon == Icon::arrow ? ButtonLabel::arrow
                                                          : ButtonLabel::start;
    buttons.push_back({from_cv(box), label, guess.probability, frame_around(image, box).has_value()});
}

/// An icon is read with its frame and without, and a label may be too.
std::vector<LabelledButton> without_repeats(std::vector<LabelledButton> buttons) {
    std::ranges::stable_sort(buttons, std::greater(), &LabelledButton::probability);
    std::vector<LabelledButton> kept;
    for (const LabelledButton& button : buttons) {
        const auto same = std::ranges::find_if(kept, [&](const LabelledButton& other) {
            return other.label == button.label && !other.box.overlap(button.box).empty();
        });
        if (same == kept.end()) {
            kept.push_back(button);
        } else {
            same->framed = same->framed || button.framed;
        }
    }
    return kept;
}

}  // namespace

std::vector<LabelledButton> read_buttons(const cv::Mat& image, const Rect& area) {
    constexpr int longest_label = 24;  // In heights; more is prose.
    const cv::Mat view = crop(image, area);
    const std::vector<InkShape> shapes = find_ink_shapes(view);
    std::vector<LabelledButton> buttons;
    std::vector<cv::Rect> writing;
    for (const InkShape& row : rows_of(shapes)) {
        if (4 * row.box.width < 5 * row.box.height) continue;
        if (row.box.width > longest_label * row.box.height) {
            writing.push_back(row.box);
            continue;
        }
        const std::vector<Word> words = read_words(view, row.box);
        add_worded(buttons, view, row.box, words);
        for (const Word& word : words) {
            // A row of icons or frames reads as nonsense, with little certainty.
            if (word.text.size() > 1 && word.probability > 0.5F) writing.push_back(word.box);
        }
    }
    for (const cv::Rect& box : icon_boxes(shapes)) add_pictured(buttons, view, box, writing);
    for (LabelledButton& button : buttons) button.box = button.box.shifted(part_within(image, area).origin());
    return without_repeats(std::move(buttons));
}

}  // namespace gridpilot
