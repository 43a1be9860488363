#include "recording/writer.hpp"

#include <fmt/format.h>
#include <cassert>

#include "board/text.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "profiles/save.hpp"

namespace gridpilot::recording {
namespace {

Error in_use_error(const std::filesystem::path& folder) {
    return {
        ExitCode::bad_input,
        fmt::format(
            "{} already exists, and a recording is never written over anything; give --record a new folder.",
            printable(to_text(folder)))};
}

}  // namespace

void require_unused(const std::filesystem::path& folder) {
    std::error_code failure;
    if (!std::filesystem::exists(folder, failure)) return;
    if (!std::filesystem::is_directory(folder, failure) || !std::filesystem::is_empty(folder, failure))
        throw in_use_error(folder);
}

Writer::Writer(const std::filesystem::path& folder, const Manifest& manifest, const Profile& profile)
    : folder_(folder) {
    require_unused(folder);
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    // Of two runs that were given one folder, only one can create this.
    if (!failure && !std::filesystem::create_directory(folder / frames_folder, failure) && !failure)
        throw in_use_error(folder);
    if (failure) {
        throw Error(ExitCode::bad_input,
                    fmt::format("Cannot create {} ({}); give --record a folder that you can write to.",
                                printable(to_text(folder)), failure.message()));
    }
    save_profile(profile, folder / profile_folder);
    log_.open(folder / log_file, std::ios::binary);
    write_file(folder / manifest_file, manifest_text(manifest));
}

void Writer::add_frame(const Crop& rough, bool found, Duration time, const Board& board) {
    const Crop cropped = redactor_.trim(rough, board);
    const std::string name = frame_name(frames_ + 1);
    save_png(folder_ / frames_folder / name, cropped.pixels);
    if (found || cropped.detection.geometry != geometry_) append(cropped.detection);
    append(FrameEntry{name, time, board, cropped.masked});
    geometry_ = cropped.detection.geometry;
    origin_ = cropped.origin;
    ++frames_;
}

void Writer::add_looks(const Profile& profile) const {
    add_to_profile(folder_ / profile_folder, profile);
}

void Writer::add(Entry entry) {
    assert(!std::holds_alternative<FrameEntry>(entry) && !std::holds_alternative<Detection>(entry));
    if (auto* input = std::get_if<InputEntry>(&entry)) {
        if (auto* click = std::get_if<Click>(&input->action)) click->pixel = click->pixel - origin_;
        if (auto* hover = std::get_if<Hover>(&input->action)) hover->pixel = hover->pixel - origin_;
    }
    if (frames_ > 0) append(entry);
}

void Writer::append(const Entry& entry) {
    if (!(log_ << log_line(entry) << std::flush)) {
        throw Error(ExitCode::bad_input, fmt::format("Cannot write {}; check that the disk has room.",
                                                     printable(to_text(folder_ / log_file))));
    }
}

}  // namespace gridpilot::recording
