#pragma once

#include <filesystem>
#include <map>
#include <opencv2/core/mat.hpp>
#include <string>
#include <tuple>
#include <vector>

struct FT_FaceRec_;

namespace gridpilot::training {

struct Letter {
    cv::Mat picture;   ///< A mask, or BGRA with its colours multiplied by alpha. Empty if the font lacks it.
    cv::Point corner;  ///< From the pen, which is on the baseline.
    double advance = 0;
};

enum class Hinting { none, light, no_antialiasing };

/// A font file, which stays open until the program ends.
class Font {
public:
    /// Every font under a folder whose file's name matches a regular expression.
    static std::vector<Font> all_in(const std::filesystem::path& folder, const std::string& names);

    /// A bitmap font has one size only.
    const Letter& letter(char32_t code, int size, Hinting hinting = Hinting::none);

    [[nodiscard]] bool is_scalable() const;

private:
    explicit Font(FT_FaceRec_* face) : face_(face) {}

    FT_FaceRec_* face_;
    std::map<std::tuple<char32_t, int, Hinting>, Letter> drawn_;
};

}  // namespace gridpilot::training
