#include "platform/embedded.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridpilot {

std::string embedded_text(std::span<const EmbeddedFile> files, std::string_view name,
                          std::initializer_list<Substitution> substitutions) {
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    if (file == files.end()) throw std::logic_error(std::string(name) + " is not embedded");
    std::string whole(file->bytes.begin(), file->bytes.end());
    for (const auto& [placeholder, text] : substitutions)
        whole.replace(whole.find(placeholder), placeholder.size(), text);
    return whole;
}

}  // namespace gridpilot
