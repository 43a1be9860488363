#include "recording/recording_reader.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"

namespace gridpilot::recording {
namespace {

Manifest load_manifest(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / manifest_file;
    return parse_manifest(read_file(file, limits::text_file_bytes), name_of_input(file));
}

Profile load_recorded_profile(const std::filesystem::path& folder, const Manifest& manifest) {
    Profile profile = load_profile(folder / profile_folder);
    profile.name = printable(manifest.profile_name);
    return profile;
}

}  // namespace

bool is_recording(const std::filesystem::path& folder) {
    std::error_code absent;
    return std::filesystem::exists(folder / manifest_file, absent) ||
           std::filesystem::exists(folder / log_file, absent);
}

RecordingReader::RecordingReader(const std::filesystem::path& folder, std::optional<Profile> profile)
    : folder_(folder),
      manifest_(load_manifest(folder)),
      profile_(std::make_shared<Profile>(profile ? std::move(*profile)
                                                 : load_recorded_profile(folder, manifest_))),
      log_(folder / log_file, std::ios::binary),
      line_(limits::text_file_bytes, '\0') {
    if (profile_->game != manifest_.game) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("{} is a recording of {}, but the profile is for {}; give a profile for that game.",
                        name_of_input(folder), manifest_.game.name, profile_->game.name));
    }
    RecordedFrame before_first{.recorded = FrameResult{}};
    frame_ = read_up_to_frame(before_first);
    if (!frame_) {
        throw Error(ExitCode::bad_input,
                    fmt::format("{} is missing or names no frame; record the game again.",
                                name_of_input(folder / log_file)));
    }
}

std::optional<RecordedFrame> RecordingReader::next() {
    std::optional<FrameEntry> frame = std::exchange(frame_, std::nullopt);
    if (!frame) return std::nullopt;
    if (!detection_ || detection_->geometry.cells() != frame->board.size()) {
        throw Error(ExitCode::bad_input, fmt::format("{}: no `board` line fits this frame's grid; the "
                                                     "recording is damaged, so get a fresh copy of it.",
                                                     place_in_log()));
    }
    RecordedFrame source{.name = frame->name,
                         .time = frame->time,
                         .detection = detection_,
                         .found_anew = std::exchange(found_anew_, false),
                         .starts_game = starts_game_ || manifest_.options.watched,
                         .recorded = FrameResult{std::move(frame->board)},
                         .masked = frame->masked,
                         .watched = manifest_.options.watched};
    try {
        source.pixels = load_frame(source.name);
    } catch (const Error&) {
        if (any_later_frame_loads()) throw;
        spdlog::warn("The recording was cut off at frame {}, and is replayed up to there.", source.name);
        return std::nullopt;
    }
    frame_ = read_up_to_frame(source);
    starts_game_ = source.recorded->outcome.has_value();
    return source;
}

/// All that comes before the next frame belongs to the last.
std::optional<FrameEntry> RecordingReader::read_up_to_frame(RecordedFrame& last) {
    FrameResult& result = last.recorded.value();
    while (std::optional<Entry> entry = next_entry()) {
        if (auto* frame = std::get_if<FrameEntry>(&*entry)) return std::move(*frame);
        if (const auto* plan = std::get_if<PlanEntry>(&*entry)) result.plan = plan->plan;
        if (const auto* input = std::get_if<InputEntry>(&*entry)) {
            last.deliveries.push_back(input->delivery);
            const auto* click = std::get_if<Click>(&input->action);
            // After the result come only the restart and the dialogs.
            if (click != nullptr && input->delivery == Delivery::sent && !result.outcome)
                last.clicks.push_back(*click);
        }
        if (const auto* pointer = std::get_if<PointerEntry>(&*entry)) last.pointer = pointer->cell;
        if (const auto* end = std::get_if<GameResult>(&*entry)) result.outcome = end->outcome;
        if (auto* detection = std::get_if<Detection>(&*entry)) {
            detection->profile = profile_;
            detection_ = std::move(*detection);
            found_anew_ = true;
        }
    }
    return std::nullopt;
}

std::optional<Entry> RecordingReader::next_entry() {
    while (log_.getline(line_.data(), std::ssize(line_))) {
        ++line_number_;
        const std::string_view line = trimmed(line_.c_str());
        try {
            if (line.empty()) continue;
            if (auto entry = parse_log_line(line, manifest_.game, place_in_log())) return entry;
        } catch (const Error&) {
            if (!log_.eof()) throw;
            spdlog::warn("The recording was cut off in line {} of its log, and is replayed up to there.",
                         line_number_);
        }
    }
    if (log_.is_open() && !log_.eof()) {
        ++line_number_;
        throw Error(ExitCode::bad_input, fmt::format("{}: the line cannot be read or is over the limit of 1 "
                                                     "MB; get a fresh copy of the recording.",
                                                     place_in_log()));
    }
    return std::nullopt;
}

cv::Mat RecordingReader::load_frame(const std::string& name) const {
    return load_image(folder_ / frames_folder / name);
}

bool RecordingReader::any_later_frame_loads() {
    RecordedFrame skipped{.recorded = FrameResult{}};
    while (const std::optional<FrameEntry> frame = read_up_to_frame(skipped)) {
        try {
            return !load_frame(frame->name).empty();
        } catch (const Error& damage) {
            spdlog::debug("{}", damage.what());
        }
    }
    return false;
}

std::string RecordingReader::place_in_log() const {
    return fmt::format("{}:{}", name_of_input(folder_ / log_file), line_number_);
}

}  // namespace gridpilot::recording
