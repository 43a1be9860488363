#include "recording/recorder.hpp"

#include <spdlog/spdlog.h>

#include <cassert>
#include <utility>

#include "play/game_module.hpp"

namespace gridpilot::recording {
namespace {

constexpr std::size_t bytes_of_small_job = 256;

}  // namespace

Recorder::Recorder(const std::filesystem::path& folder, const Profile& profile, const PlayOptions& options,
                   std::size_t queue_bytes)
    : writer_(folder, {profile.game, profile.name, module_of(profile.game).solver_version, options}, profile),
      real_time_(module_of(profile.game).real_time),
      watched_(options.watched),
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

void Recorder::saw(const Seen& seen) {
    const bool found =
        seen.detection.geometry != detection_.geometry || seen.detection.lighting != detection_.lighting;
    // A player's new looks follow from the rules, and a replay works them out again. A watch's do not.
    if (watched_ && seen.detection.profile != detection_.profile)
        enqueue(Job{[this, profile = seen.detection.profile] { writer_.add_looks(*profile); },
                    bytes_of_small_job});
    detection_ = seen.detection;
    if (!first_frame_) first_frame_ = seen.frame.time;
    Crop rough = rough_crop(seen.frame.pixels, detection_);
    const std::size_t bytes = rough.pixels.total() * rough.pixels.elemSize();
    enqueue(Job{[this, rough = std::move(rough), found, time = seen.frame.time - *first_frame_,
                 board = seen.board] { writer_.add_frame(rough, found, time, board); },
                bytes});
}

void Recorder::enqueue(Entry entry) {
    enqueue(Job{[this, entry = std::move(entry)] { writer_.add(entry); }, bytes_of_small_job});
}

void Recorder::enqueue(Job job) {
    std::unique_lock lock(mutex_);
    const auto has_room = [&] { return closed_ || queued_bytes_ < queue_bytes_; };
    // A game that moves by itself cannot wait for the disk, and a recording with a gap could not be replayed.
    if (real_time_ && !has_room()) {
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
        assert(queued_bytes_ >= job.bytes);
        queued_bytes_ -= job.bytes;
        if (failed) jobs_.clear();
        closed_ = closed_ || failed;
        changed_.notify_all();
    }
}

}  // namespace gridpilot::recording
