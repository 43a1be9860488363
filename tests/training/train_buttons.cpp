// Trains the readers of words and icons on samples that it draws; see docs/development.md.
#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "platform/image.hpp"
#include "tests/training/buttons/lines.hpp"
#include "tests/training/trainer.hpp"
#include "vision/ocr/ink_shapes.hpp"
#include "vision/ocr/word_reader.hpp"

namespace gridpilot::training {
namespace {

/// A symbol is owed at its middle, which is at least one column. Next to that, a blank will do as well.
std::vector<int> column_labels(const DrawnLine& line, const cv::Rect& box) {
    const std::vector<double> columns = word_columns(box.size());
    const double step = (box.width - 2.0) / static_cast<double>(columns.size());
    std::vector<int> labels(columns.size(), 0);
    for (const DrawnSymbol& symbol : line.symbols) {
        const double middle = (symbol.left + symbol.right) / 2 - box.x;
        const double reach = std::max(0.55 * step, (symbol.right - symbol.left) / 8);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const double beyond = std::abs(columns[column] - middle) - reach;
            if (beyond < step / 2 && labels[column] == 0) labels[column] = -1;
            if (beyond <= 0) labels[column] = static_cast<int>(word_symbols.find(symbol.symbol));
        }
    }
    return labels;
}

Sample word_sample(std::vector<Font>& fonts, const IconGlyphs& icons, Dice dice) {
    while (true) {
        const DrawnLine line = draw_line(fonts, icons, dice);
        const cv::Rect box = ink_bounds(line.picture);
        const bool whole =
            box.x <= line.symbols.front().left + 2 && box.br().x >= line.symbols.back().right - 2;
        if (whole && box.height >= 7 && box.width >= 4)
            return {word_input(line.picture(box)), column_labels(line, box)};
    }
}

Sample icon_sample(const IconGlyphs& glyphs, Dice dice) {
    static const std::vector icons{Icon::other, Icon::other, Icon::other, Icon::other,
                                   Icon::other, Icon::other, Icon::other, Icon::face,
                                   Icon::face,  Icon::arrow, Icon::arrow, Icon::triangle};
    const Icon icon = dice.one_of(icons);
    while (true) {
        const cv::Mat picture = draw_icon(icon, glyphs, dice);
        const cv::Rect box = ink_bounds(picture);
        if (std::min(box.width, box.height) >= 8) return {icon_input(picture(box)), static_cast<int>(icon)};
    }
}

/// Inputs as the network gets them, to look at.
cv::Mat sample_sheet(const std::function<Sample(cv::RNG&)>& draw) {
    cv::RNG random(1);
    cv::Mat sheet(600, 1000, CV_8U, 128);
    for (cv::Point at; at.y + 24 < sheet.rows;) {
        cv::Mat strength;
        cv::extractChannel(draw(random).input, strength, 0);
        if (at.x + strength.cols <= sheet.cols) strength.convertTo(sheet({at, strength.size()}), CV_8U, 255);
        at.x += strength.cols + 2;
        if (at.x >= sheet.cols) at = {0, at.y + 24};
    }
    return sheet;
}

}  // namespace
}  // namespace gridpilot::training

int main(int count, char** arguments) {
    using namespace gridpilot;
    using namespace training;
    const std::string_view model = count == 4 || count == 5 ? arguments[1] : "";
    if (model != "words" && model != "icons") {
        fmt::print(
            stderr,
            "Usage: train_buttons words|icons FONT_FOLDER WEIGHTS SAMPLES, or SHEET.png for the last two\n");
        return 2;
    }
    cv::setNumThreads(0);
    const IconGlyphs icons = load_icon_glyphs(arguments[2]);
    std::vector<Font> fonts = load_text_fonts(arguments[2]);
    const auto draw = [&](cv::RNG& random) {
        return model == "words" ? word_sample(fonts, icons, {random}) : icon_sample(icons, {random});
    };
    if (count == 4) {
        save_png(arguments[3], sample_sheet(draw));
    } else {
        train(model == "words" ? word_network() : icon_network(), draw, std::stoi(arguments[4]),
              arguments[3]);
    }
}
