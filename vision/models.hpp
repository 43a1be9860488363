#pragma once

#include "platform/embedded.hpp"

namespace gridpilot {

/// The files of vision/models/. The build generates the definition.
std::span<const EmbeddedFile> vision_model_files();

inline std::span<const unsigned char> model_weights(std::string_view name) {
    return std::ranges::find(vision_model_files(), name, &EmbeddedFile::name)->bytes;
}

}  // namespace gridpilot
