#include "recording/recorder.hpp"

#include <spdlog/spdlog.h>

#include <tuple>
#include <utility>

namespace gridpilot::recording {
namespace {

constexpr std::size_t bytes_of_small_job = 256;

Manifest manifest_for(const Profile& profile, const PlayOptions& options) {
    return {profile.game, profile.name, current_solver_version(profile.game), options};
}

}  // namespace

Recorder::Recorder(const std::filesystem::path& folder, const Detection& detection,
                   const PlayOptions& options, std::size_t queue_bytes)
    : writer_(folder, manifest_for(*detection.profile, options), *detection.profile),
      detection_(detection),
      queue_bytes_(queue_bytes),
      worker_([this] { work(); }) {}

Recorder::~Recorder() {
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    worker_.join();
    spdlog::info("Recorded {} frames.", writer_.frames());
}

void Recorder::board_found(const Detection& detection) {
    const auto facts = [](const Detection& s) {
        return std::tie(s.geometry, s.lighting.gain, s.lighting.blur, s.lighting.colour_blur);
    };
    found_ = found_ || facts(detection) != facts(detection_);
    // A player may have grown a profile of its own, which the worker could outlive.
    const Profile* const profile = detection_.profile;
    detection_ = detection;
    detection_.profile = profile;
}

void Recorder::saw(const Frame& frame, const Board& board) {
    if (!first_frame_) first_frame_ = frame.time;
    Crop rough = rough_crop(frame.pixels, detection_);
    const std::size_t bytes = rough.pixels.total() * rough.pixels.elemSize();
    enqueue(Job{[this, rough = std::move(rough), found = std::exchange(found_, false),
                 time = frame.time - *first_frame_, board] { writer_.add_frame(rough, found, time, board); },
                bytes});
}

void Recorder::enqueue(Entry entry) {
    enqueue(Job{[this, entry = std::move(entry)] { writer_.add(entry); }, bytes_of_small_job});
}

void Recorder::enqueue(Job job) {
    std::unique_lock lock(mutex_);
    const auto has_room = [&] { return closed_ || queued_bytes_ < queue_bytes_; };
    // Minesweeper can wait for the disk. A snake cannot, and a recording with a gap could not be replayed.
    if (detection_.profile->game == Game::snake && !has_room()) {
        spdlog::warn(
            "The recording cannot keep up with the game, so it ends here; try a faster disk or a smaller "
            "window.");
        closed_ = true;
    }
    changed_.wait(lock, has_room);
    if (!closed_) {
        queued_bytes_ += job.bytes;
        jobs_.push_back(std::move(job));
    }
    lock.unlock();
    changed_.notify_all();
}

void Recorder::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return closed_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        bool failed = false;
        try {
            job.write();
        } catch (const std::exception& failure) {
            spdlog::warn("The recording ends after {} frames, and the game goes on. {}", writer_.frames(),
                         failure.what());
            failed = true;
        }
        lock.lock();
        queued_bytes_ -= job.bytes;
        if (failed) jobs_.clear();
        closed_ = closed_ || failed;
        changed_.notify_all();
    }
}

}  // namespace gridpilot::recording
