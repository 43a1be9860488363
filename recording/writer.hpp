#pragma once

#include <filesystem>
#include <fstream>

#include "recording/format.hpp"
#include "recording/redaction.hpp"

namespace gridpilot::recording {

/// Throws a `bad_input` error unless the folder is absent or empty.
void require_unused(const std::filesystem::path& folder);

/// Writes a recording's files, in an order that leaves a readable recording wherever it is cut off. Failures
/// are `bad_input` errors.
class Writer {
public:
    Writer(const std::filesystem::path& folder, const Manifest& manifest, const Profile& profile);

    /// `found` says that the board was found anew for this frame.
    void add_frame(const Crop& rough, bool found, Duration time, const Board& board);

    /// Adds those that the recording's profile lacks.
    void add_looks(const Profile& profile) const;

    /// Anything but a frame or a detection. It is dropped if there has been no frame.
    void add(Entry entry);

    [[nodiscard]] long long frames() const { return frames_; }

private:
    void append(const Entry& entry);

    std::filesystem::path folder_;
    std::ofstream log_;
    Redactor redactor_;
    Geometry geometry_;  ///< As last logged.
    Point origin_;       ///< Of the last frame, in the window.
    long long frames_ = 0;
};

}  // namespace gridpilot::recording
