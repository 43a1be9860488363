#pragma once

#include "tests/support/paths.hpp"

namespace gridpilot::testing {

/// A recording in format 1 of a real game: "winemine", "react-game-snake", or "snake-solver-3", which is the
/// same game under that version of the solver.
inline std::filesystem::path sample_recording(std::string_view name) {
    return source_dir() / "tests/play/format-1" / name;
}

/// Counted from 1.
inline std::filesystem::path frame_file(const std::filesystem::path& recording, int number) {
    const std::string digits = std::to_string(number);
    return recording / "frames" / (std::string(6 - digits.size(), '0') + digits + ".png");
}

inline void replace_frame(const std::filesystem::path& recording, int number, int with) {
    std::filesystem::copy_file(frame_file(recording, with), frame_file(recording, number),
                               std::filesystem::copy_options::overwrite_existing);
}

inline int count_frames(const std::filesystem::path& recording) {
    int count = 0;
    while (std::filesystem::exists(frame_file(recording, count + 1))) ++count;
    return count;
}

}  // namespace gridpilot::testing
