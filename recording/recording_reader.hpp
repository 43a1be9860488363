#pragma once

#include <filesystem>
#include <fstream>

#include "recording/format.hpp"
#include "recording/frame_sequence.hpp"

namespace gridpilot::recording {

/// Whether a folder is meant to be a recording, even a damaged one.
bool is_recording(const std::filesystem::path& folder);

/// Reads a recording. One that was cut off ends at its last whole frame, with a warning; any other damage is
/// a `bad_input` error.
class RecordingReader final : public FrameSequence {
public:
    /// With a `profile`, frames are read by that and not by the recording's own.
    explicit RecordingReader(const std::filesystem::path& folder, std::optional<Profile> profile = {});

    [[nodiscard]] const Manifest& manifest() const { return manifest_; }

    std::optional<RecordedFrame> next() override;

private:
    std::optional<Entry> next_entry();
    std::optional<FrameEntry> read_up_to_frame(RecordedFrame& last);
    [[nodiscard]] cv::Mat load_frame(const std::string& name) const;
    [[nodiscard]] bool any_later_frame_loads();
    [[nodiscard]] std::string place_in_log() const;

    std::filesystem::path folder_;
    Manifest manifest_;
    std::shared_ptr<const Profile> profile_;
    std::ifstream log_;
    std::string line_;
    long long line_number_ = 0;

    // Of the frame to come.
    std::optional<FrameEntry> frame_;
    std::optional<Detection> detection_;
    bool found_anew_ = false;
    bool starts_game_ = true;
};

}  // namespace gridpilot::recording
