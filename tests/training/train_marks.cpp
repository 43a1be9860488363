// Trains the reader of marks on cells that it draws; see docs/development.md.
#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "games/minesweeper/vision/mark_network.hpp"
#include "games/minesweeper/vision/mark_reader.hpp"
#include "platform/image.hpp"
#include "tests/training/marks/cells.hpp"
#include "tests/training/trainer.hpp"

namespace gridpilot::training {
namespace {

/// The kinds with the most forms come most often.
Cell random_kind(Dice dice) {
    using enum Cell;
    static const std::vector kinds{zero,  one,   one,        two,     three,    four,    five,    six,
                                   seven, eight, covered,    covered, flag,     flag,    flag,    question,
                                   mine,  mine,  wrong_flag, covered, question, unknown, unknown, unknown};
    return dice.one_of(kinds);
}

/// A row of cells for each class, to look at.
cv::Mat sample_sheet(const Glyphs& glyphs) {
    constexpr int side = 40;
    constexpr Size cells{36, minesweeper::MarkOdds::kinds};
    cv::RNG random(1);
    cv::Mat sheet(cells.height * side, cells.width * side, CV_8UC4);
    for (const auto [x, y] : points_in(cells)) {
        const Cell kind = y + 1 == cells.height ? Cell::unknown : static_cast<Cell>(y);
        cv::resize(draw_cell(kind, glyphs, {random}), sheet({x * side, y * side, side, side}), {side, side});
    }
    return sheet;
}

}  // namespace
}  // namespace gridpilot::training

int main(int count, char** arguments) {
    using namespace gridpilot;
    using namespace training;
    if (count != 3 && count != 4) {
        fmt::print(stderr,
                   "Usage: train_marks FONT_FOLDER WEIGHTS SAMPLES, or train_marks FONT_FOLDER SHEET.png\n");
        return 2;
    }
    cv::setNumThreads(0);
    const Glyphs glyphs = load_glyphs(arguments[1]);
    if (count == 3) {
        save_png(arguments[2], sample_sheet(glyphs));
        return 0;
    }
    const auto draw = [&](cv::RNG& random) {
        const Cell kind = random_kind({random});
        return Sample{minesweeper::mark_input(draw_cell(kind, glyphs, {random})),
                      minesweeper::MarkOdds::index_of(kind)};
    };
    train(minesweeper::mark_network(), draw, std::stoi(arguments[3]), arguments[2]);
}
