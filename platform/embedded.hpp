#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gridpilot {

/// A file that `gridpilot_embed` in CMake has compiled into the program.
struct EmbeddedFile {
    std::string_view subfolder;  ///< Empty for a file directly in the embedded folder.
    std::string_view name;
    std::span<const unsigned char> bytes;
};

struct Substitution {
    std::string_view placeholder;
    std::string_view text;
};

/// One of the files, with each placeholder replaced once. The file and the placeholders must exist.
inline std::string embedded_text(std::span<const EmbeddedFile> files, std::string_view name,
                                 std::initializer_list<Substitution> substitutions = {}) {
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    if (file == files.end()) throw std::logic_error(std::string(name) + " is not embedded");
    std::string whole(file->bytes.begin(), file->bytes.end());
    for (const auto& [placeholder, text] : substitutions)
        whole.replace(whole.find(placeholder), placeholder.size(), text);
    return whole;
}

}  // namespace gridpilot
