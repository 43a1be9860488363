#include "tests/training/marks/glyphs.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <regex>
#include <set>
#include <string>

#include "tests/training/glyph_bitmap.hpp"

namespace gridpilot::training {
namespace {

cv::Mat rendered(FT_Face font, char32_t code) {
    if (FT_Get_Char_Index(font, code) == 0 || FT_Load_Char(font, code, FT_LOAD_RENDER | FT_LOAD_COLOR) != 0)
        return {};
    const cv::Mat picture = picture_of(font->glyph->bitmap);
    return picture.empty() ? picture : as_glyph(picture);
}

void add(Glyphs& glyphs, Cell kind, const cv::Mat& glyph) {
    if (!glyph.empty()) (glyph.channels() == 1 ? glyphs.masks : glyphs.emoji)[kind].push_back(glyph);
}

cv::Mat side_by_side(const cv::Mat& left, const cv::Mat& right) {
    if (left.empty() || right.empty() || left.rows != right.rows) return {};
    cv::Mat both;
    cv::hconcat(std::vector<cv::Mat>{left, cv::Mat::zeros(left.rows, 4, CV_8U), right}, both);
    return as_glyph(both);
}

void add_text(Glyphs& glyphs, FT_Face font, cv::RNG& random) {
    for (int digit = 0; digit <= 8; ++digit) add(glyphs, number_cell(digit), rendered(font, U'0' + digit));
    const cv::Mat question = rendered(font, '?');
    for (int count = 0; count < 6; ++count) add(glyphs, Cell::question, question);
    add(glyphs, Cell::question, side_by_side(question, question));
    for (const char letter : std::string_view("99ACDEHKNRUWaehkmnw+=%&"))
        add(glyphs, Cell::unknown, rendered(font, letter));
    for (int count = 0; count < 8; ++count) {
        const cv::Mat tens = rendered(font, U'1' + random.uniform(0, count < 6 ? 3 : 9));
        const cv::Mat ones = rendered(font, U'0' + random.uniform(0, 10));
        add(glyphs, Cell::unknown, side_by_side(tens, ones));
    }
}

void add_pictures(Glyphs& glyphs, FT_Face font) {
    // With Font Awesome's and Material Design's own codes.
    const std::u32string flags =
        FT_HAS_COLOR(font) ? U"🚩🚩🚩🚩⛳🏴🏳🏁"
                           : U"🚩⛳🏴🏳🏁⚐⚑\uF024\uF11D\uF11E\uF23B\uF23D\uF23E\uF23F\uF240";
    const std::u32string mines = FT_HAS_COLOR(font) ? U"💣💣💣💥" : U"💣💥✹✸✺☀⚙\uF1E2";
    const std::string_view family = font->family_name;
    const auto add_all = [&](Cell kind, const std::u32string& codes) {
        for (const char32_t code : codes) {
            const bool material = code >= 0xF23B && code <= 0xF240;
            if (material == family.starts_with("Material")) add(glyphs, kind, rendered(font, code));
        }
    };
    add_all(Cell::flag, flags);
    add_all(Cell::mine, mines);
    add_all(Cell::question, U"❓❔");
    add_all(Cell::wrong_flag, U"❌✖✗✘");
    std::u32string others = U"♔♕♖♗♘♙♚♛♜♝♞♟♠♣♥♦←↑→↓✓";
    for (char32_t code = 0x1F300; code < 0x1F6C6; ++code) {
        const bool square = code >= 0x1F532 && code <= 0x1F533;
        if (!square && (flags + mines).find(code) == std::u32string::npos) others += code;
    }
    add_all(Cell::unknown, others);
}

}  // namespace

cv::Mat as_glyph(const cv::Mat& picture) {
    cv::Mat alpha;
    cv::extractChannel(picture, alpha, picture.channels() - 1);
    const cv::Rect bounds = cv::boundingRect(alpha > 40);
    if (bounds.empty()) return {};
    const double scale = 1.0 * Glyphs::side / std::max(bounds.width, bounds.height);
    cv::Mat glyph;
    cv::resize(picture(bounds), glyph,
               {std::max(1, cvRound(scale * bounds.width)), std::max(1, cvRound(scale * bounds.height))}, 0,
               0, cv::INTER_AREA);
    return glyph;
}

Glyphs load_glyphs(const std::filesystem::path& folder) {
    const std::regex pictures("Symbola|Emoji|fontawesome|materialdesign|DejaVuSans\\.");
    const std::regex text(
        R"(.*\.(ttf|otf)|([4-9]x\d+B?|10x20|12x24|cl[BR].x\d+|(cour|helv|ncen|tim)[BR]1[024])\.pcf\.gz)");
    // Dingbats, hairlines, and all but a few of the many segment fonts.
    const std::regex unfit("D050000L|Symbols|Hairline|Thin|FontAwesome|DSEG(14|W|7SEGG|.*Mini|.*Light)");
    FT_Library library = nullptr;
    CV_Assert(FT_Init_FreeType(&library) == 0);
    Glyphs glyphs;
    cv::RNG random(1);
    const std::set<std::filesystem::path> files(std::filesystem::recursive_directory_iterator(folder), {});
    for (const std::filesystem::path& file : files) {
        const std::string name = file.filename().string();
        FT_Face font = nullptr;
        if (!std::regex_match(name, text) || std::regex_search(name, unfit) ||
            FT_New_Face(library, file.string().c_str(), 0, &font) != 0)
            continue;
        if (FT_IS_SCALABLE(font)) {
            FT_Set_Pixel_Sizes(font, 0, 64);
        } else {
            FT_Select_Size(font, 0);
        }
        if (std::regex_search(name, pictures)) {
            add_pictures(glyphs, font);
        } else {
            add_text(glyphs, font, random);
        }
    }
    FT_Done_FreeType(library);
    return glyphs;
}

}  // namespace gridpilot::training
