#pragma once

#include <vector>

#include "tests/training/buttons/fonts.hpp"
#include "tests/training/buttons/icons.hpp"

namespace gridpilot::training {

struct DrawnSymbol {
    char symbol = ' ';  ///< One of `word_symbols`.
    double left = 0;
    double right = 0;
};

struct DrawnLine {
    cv::Mat picture;  ///< BGRA.
    std::vector<DrawnSymbol> symbols;
};

std::vector<Font> load_text_fonts(const std::filesystem::path& folder);

/// A few words, numbers or random letters in one of the fonts, perhaps beside an icon.
DrawnLine draw_line(std::vector<Font>& fonts, const IconGlyphs& icons, Dice dice);

}  // namespace gridpilot::training
