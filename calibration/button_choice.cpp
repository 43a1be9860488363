#include "calibration/button_choice.hpp"

#include <algorithm>
#include <cmath>

#include "vision/learn/page_area.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

double gap_to(const Rect& board, Point pixel) {
    return std::hypot(std::max({board.x - pixel.x, pixel.x - board.right(), 0}),
                      std::max({board.y - pixel.y, pixel.y - board.bottom(), 0}));
}

}  // namespace

std::vector<LabelledButton> buttons_labelled(std::span<const ButtonLabel> labels, const cv::Mat& window,
                                             const Rect& board, bool in_browser) {
    // In pixels: a bare word may be a heading or a hint, so it yields to a framed one that is further off.
    constexpr double bare_word_handicap = 300;
    std::vector<LabelledButton> buttons =
        read_buttons(window, in_browser ? page_area(window, board) : bounds_of(window));
    std::ranges::stable_sort(buttons, {}, [&](const LabelledButton& button) {
        return gap_to(board, button.middle()) + (button.framed ? 0 : bare_word_handicap);
    });
    std::vector<LabelledButton> chosen;
    for (const ButtonLabel label : labels) {
        const bool is_picture = label == ButtonLabel::face || label == ButtonLabel::arrow;
        for (const LabelledButton& button : buttons) {
            // A bare level is more often the label of a radio button.
            if (label == ButtonLabel::level && !button.framed) continue;
            // On the board, a picture is a cell's.
            if (button.label == label && !(is_picture && board.contains(button.middle())))
                chosen.push_back(button);
        }
    }
    return chosen;
}

}  // namespace gridpilot
