#include "tests/training/buttons/lines.hpp"

#include <opencv2/imgproc.hpp>

#include "board/text.hpp"
#include "vision/ocr/word_reader.hpp"

namespace gridpilot::training {
namespace {

constexpr std::string_view interface_words =
    "new new game game restart reset play again try retry replay start over begin easy beginner small ok "
    "okay "
    "close continue got it click to here tap press the a hard expert medium normal intermediate custom hint "
    "quit "
    "exit help settings options github pause resume score best time timer mines mines bombs flags left "
    "remaining "
    "you win won lost lose level difficulty menu rules about share next back undo save cancel player rows "
    "columns "
    "width height news view now result recent restore present star stats east nuevo jugar neues spiel jouer";

std::string random_word(Dice dice) {
    static const std::vector<std::string_view> words = split(interface_words, ' ');
    if (dice.chance(0.45)) return std::string(dice.one_of(words));
    const std::string_view from =
        dice.chance(0.3) ? "00112345678899" : "aabcdeeefghiijkllmnnoopqrrssttuvwxyz";
    std::string word;
    for (int left = 1 + dice.below(from[0] == '0' ? 3 : 7); left > 0; --left)
        word += from[dice.below(static_cast<int>(from.size()))];
    return word;
}

std::u32string random_text(Dice dice) {
    static const std::vector<std::u32string> joints{U": ", U": ", U":",  U"/",  U" / ", U"-", U" -",
                                                    U"! ", U". ", U"? ", U", ", U" (",  U") "};
    static const std::vector<std::u32string> ends{U":", U"!", U"?", U".", U")", U"%", U">", U"]", U"+", U"#"};
    const int capitals = dice.below(5);
    std::u32string text;
    for (int words = 1 + dice.below(2) + dice.below(2); words > 0; --words) {
        for (bool first = true; const char letter : random_word(dice)) {
            const bool capital =
                capitals == 0 || (first && (capitals > 2 || (capitals == 2 && text.empty())));
            text += static_cast<char32_t>(capital ? std::toupper(letter) : letter);
            first = false;
        }
        if (words > 1) text += dice.chance(0.75) ? U" " : dice.one_of(joints);
    }
    return dice.chance(0.15) ? text + dice.one_of(ends) : text;
}

char symbol_of(char32_t code) {
    const char letter = static_cast<char>(std::tolower(static_cast<int>(code)));
    if (letter == '!' || letter == '?' || letter == ',') return '.';
    return word_symbols.find(letter) == std::string_view::npos ? '*' : letter;
}

struct PlacedGlyph {
    cv::Mat picture;
    cv::Point corner;
};

/// Glyphs along a baseline at 0, and the symbols that they make.
struct Setting {
    std::vector<PlacedGlyph> glyphs;
    std::vector<DrawnSymbol> symbols;
    double pen = 0;

    void add(char symbol, const cv::Mat& picture, cv::Point offset, double advance) {
        const cv::Point corner(cvRound(pen) + offset.x, offset.y);
        if (picture.empty()) {
            symbols.push_back({' ', pen, pen + advance});
        } else {
            glyphs.push_back({picture, corner});
            symbols.push_back({symbol, 1.0 * corner.x, 1.0 * corner.x + picture.cols});
        }
        pen += advance;
    }

    void add_icon(const IconGlyphs& icons, int size, Dice dice) {
        // The last lists of `other` are letters.
        const auto& lists = icons.at(dice.chance(0.5) ? Icon::other : static_cast<Icon>(1 + dice.below(3)));
        cv::Mat icon = dice.one_of(lists[dice.below(std::min(static_cast<int>(lists.size()), 8))]);
        const double scale = static_cast<float>(size) * dice.between(0.7, 1.35) /
                             static_cast<float>(std::max(icon.rows, icon.cols));
        cv::resize(icon, icon, {}, scale, scale, cv::INTER_AREA);
        add('*', icon, {0, cvRound(-icon.rows / 2.0 - static_cast<float>(size) * dice.between(0.25, 0.45))},
            icon.cols);
    }
};

Setting set_text(Font& font, const IconGlyphs& icons, Dice dice) {
    static const std::vector sizes{10, 11, 12, 13, 13, 14, 14, 15, 16, 16, 18, 20, 24, 30};
    const int size = font.is_scalable() ? dice.one_of(sizes) : font.letter('H', 0).picture.rows * 4 / 3;
    const Hinting hinting = dice.chance(0.08) && size > 11 ? Hinting::no_antialiasing
                            : dice.chance(0.6)             ? Hinting::light
                                                           : Hinting::none;
    const double tracking = dice.chance(0.2) ? dice.between(-0.02, 0.18) * static_cast<float>(size) : 0;
    Setting setting;
    if (dice.chance(0.15)) {
        setting.add_icon(icons, size, dice);
        setting.add(' ', {}, {}, dice.between(0.15, 0.8) * static_cast<float>(size));
    }
    for (const char32_t code : random_text(dice)) {
        const Letter& letter = font.letter(code, size, hinting);
        setting.add(symbol_of(code), code == ' ' ? cv::Mat() : letter.picture, letter.corner,
                    letter.advance + tracking);
    }
    if (dice.chance(0.06)) {
        setting.add(' ', {}, {}, dice.between(0.15, 0.8) * static_cast<float>(size));
        setting.add_icon(icons, size, dice);
    }
    if (dice.chance(0.08)) {
        const double length = dice.chance(0.5) ? setting.pen : setting.symbols.front().right;
        setting.glyphs.push_back(
            {cv::Mat(1 + size / 24, std::max(1, cvRound(length)), CV_8U, 255), {0, 1 + dice.below(2)}});
    }
    return setting;
}

}  // namespace

std::vector<Font> load_text_fonts(const std::filesystem::path& folder) {
    // Upright faces are the commoner, so they come twice. Icons, hairlines and segments are left out.
    const std::string unfit = "D050000L|Symbol|Emoji|[Aa]wesome|material|Hairline|Thin|DSEG|misaki|Z003|Math";
    std::vector<Font> fonts =
        Font::all_in(folder, R"(([6-9]x1\dB?|10x20|(cour|helv|ncen|tim)[BR]1[0248])(-ISO8859-1)?\.pcf\.gz)");
    for (const std::string& skipped : {unfit, unfit + "|Ita|Obli|Light"}) {
        const std::vector<Font> more = Font::all_in(folder, "(?!.*(" + skipped + R"()).*\.[ot]tf)");
        fonts.insert(fonts.end(), more.begin(), more.end());
    }
    return fonts;
}

DrawnLine draw_line(std::vector<Font>& fonts, const IconGlyphs& icons, Dice dice) {
    constexpr int margin = 6;
    Setting setting = set_text(fonts[dice.below(static_cast<int>(fonts.size()))], icons, dice);
    cv::Rect bounds;
    for (const PlacedGlyph& glyph : setting.glyphs) bounds |= cv::Rect(glyph.corner, glyph.picture.size());
    const cv::Point origin = cv::Point(margin, margin) - bounds.tl();
    const Bgr ground = dice.colour();
    const Bgr ink = dice.chance(0.4) ? Bgr::all(luma_of(ground) > 140 ? 0 : 255) : dice.colour_on(ground);
    cv::Mat picture = draw_ground(bounds.size() + cv::Size(2 * margin, 2 * margin), ground, dice);
    if (dice.chance(0.08)) {
        const cv::Point drop = cv::Point(dice.below(2), 1) * (1 + bounds.height / 20);
        const Bgr shadow = ground * dice.between(0.4, 0.9);
        for (const PlacedGlyph& glyph : setting.glyphs)
            lay_over(picture, glyph.picture, origin + glyph.corner + drop, shadow);
    }
    for (const PlacedGlyph& glyph : setting.glyphs)
        lay_over(picture, glyph.picture, origin + glyph.corner, ink);
    for (DrawnSymbol& symbol : setting.symbols)
        symbol = {symbol.symbol, symbol.left + origin.x, symbol.right + origin.x};
    return {softened(picture, dice), setting.symbols};
}

}  // namespace gridpilot::training
