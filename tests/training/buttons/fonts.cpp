#include "tests/training/buttons/fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <regex>
#include <set>

#include "board/grid.hpp"

namespace gridpilot::training {
namespace {

cv::Mat picture_of(const FT_Bitmap& bitmap) {
    const cv::Size size(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
    if (size.empty()) return {};
    if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
        const int type = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA ? CV_8UC4 : CV_8U;
        return cv::Mat(size, type, bitmap.buffer, bitmap.pitch).clone();
    }
    cv::Mat mask(size, CV_8U);
    for (const auto [x, y] : points_in({size.width, size.height}))
        mask.at<uchar>(y, x) = (bitmap.buffer[y * bitmap.pitch + x / 8] & (0x80 >> x % 8)) != 0 ? 255 : 0;
    return mask;
}

}  // namespace

std::vector<Font> Font::all_in(const std::filesystem::path& folder, const std::string& names) {
    FT_Library library = nullptr;
    CV_Assert(FT_Init_FreeType(&library) == 0);
    const std::regex wanted(names);
    std::vector<Font> fonts;
    for (const auto& file :
         std::set<std::filesystem::path>(std::filesystem::recursive_directory_iterator(folder), {})) {
        FT_Face face = nullptr;
        if (std::regex_match(file.filename().string(), wanted) &&
            FT_New_Face(library, file.string().c_str(), 0, &face) == 0)
            fonts.push_back(Font(face));
    }
    CV_Assert(!fonts.empty());
    return fonts;
}

bool Font::is_scalable() const {
    return FT_IS_SCALABLE(face_);
}

const Letter& Font::letter(char32_t code, int size, Hinting hinting) {
    const auto [entry, is_new] = drawn_.try_emplace(is_scalable() ? std::tuple(code, size, hinting)
                                                                  : std::tuple(code, 0, Hinting::none));
    if (!is_new) return entry->second;
    if (is_scalable()) {
        FT_Set_Pixel_Sizes(face_, 0, size);
    } else {
        FT_Select_Size(face_, 0);
    }
    const int style = hinting == Hinting::none    ? FT_LOAD_NO_HINTING
                      : hinting == Hinting::light ? FT_LOAD_TARGET_LIGHT
                                                  : FT_LOAD_TARGET_MONO;
    if (FT_Get_Char_Index(face_, code) != 0 &&
        FT_Load_Char(face_, code, FT_LOAD_RENDER | FT_LOAD_COLOR | style) == 0) {
        const FT_GlyphSlotRec& glyph = *face_->glyph;
        entry->second = {picture_of(glyph.bitmap),
                         {glyph.bitmap_left, -glyph.bitmap_top},
                         static_cast<double>(glyph.advance.x) / 64};
    }
    return entry->second;
}

}  // namespace gridpilot::training
