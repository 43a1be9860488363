#include "tests/training/buttons/fonts.hpp"

#include <regex>
#include <set>

#include "tests/training/glyph_bitmap.hpp"

namespace gridpilot::training {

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
