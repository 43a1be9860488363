#include <filesystem>

#include "recording/frame_report.hpp"
#include "recording/recording_reader.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/detection.hpp"
#include "tests/support/recordings.hpp"

// The input's first line is a manifest and the rest a log, over the frames and profile of a sample.
void gridpilot::fuzz::try_input(std::string_view input) {
    using namespace recording;
    const std::size_t first_line = std::min(input.find('\n'), input.size());
    const Manifest manifest = parse_manifest(input.substr(0, first_line), "manifest");
    require(manifest_text(parse_manifest(manifest_text(manifest), "saved")) == manifest_text(manifest),
            "a saved manifest loads back the same");

    static const testing::ScratchDir folder;
    const std::filesystem::path sample =
        testing::sample_recording(manifest.game == Game::snake ? "react-game-snake" : "winemine");
    for (const std::string_view part : {frames_folder, profile_folder}) {
        std::filesystem::remove(folder.path() / part);
        std::filesystem::create_directory_symlink(sample / part, folder.path() / part);
    }
    folder.write(manifest_file, input.substr(0, first_line));
    folder.write(log_file, input.substr(first_line));
    RecordingReader frames(folder.path());
    replay(frames, manifest.options, [](const ReplayedFrame& frame) {
        const std::string difference = difference_in(frame, true);
        require(printable(difference) == difference, "a difference is one printable line");
    });
}
