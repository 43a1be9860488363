#pragma once

#include <algorithm>
#include <initializer_list>

#include "board/text.hpp"
#include "platform/files.hpp"

namespace gridpilot {

/// In either letter case. Each extension is in lower case, with its dot.
inline bool has_extension(const std::filesystem::path& path,
                          std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, lower_case(to_text(path.extension()))) > 0;
}

inline bool has_image_extension(const std::filesystem::path& path) {
    return has_extension(path, {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"});
}

}  // namespace gridpilot
