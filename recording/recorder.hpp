#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "recording/writer.hpp"

namespace gridpilot::recording {

/// The log of `--record`. The player only copies pixels; a worker does the rest. If the recording
/// fails, it ends at its last whole frame with a warning, and the game goes on.
class Recorder final : public PlayLog {
public:
    static constexpr std::size_t usual_queue_bytes = std::size_t{96} << 20;

    /// Throws a `bad_input` error if the folder is in use or cannot be written.
    Recorder(const std::filesystem::path& folder, const Profile& profile, const PlayOptions& options,
             std::size_t queue_bytes = usual_queue_bytes);

    /// Waits until all is written.
    ~Recorder() override;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void saw(const Seen& seen) override;
    void planned(const Json& plan) override { enqueue(PlanEntry{plan}); }
    void pointed_at(Point cell) override { enqueue(PointerEntry{cell}); }
    void sent(const Action& action, Delivery delivery) override { enqueue(InputEntry{action, delivery}); }
    void game_ended(const GameResult& result) override { enqueue(result); }

private:
    struct Job {
        std::function<void()> write;
        std::size_t bytes = 0;
    };

    void enqueue(Entry entry);
    void enqueue(Job job);
    void work();

    Writer writer_;  ///< The worker's.
    bool real_time_;
    bool watched_;
    Detection detection_;  ///< Of the last frame.
    std::optional<Time> first_frame_;
    std::size_t queue_bytes_;

    std::mutex mutex_;  ///< For all below.
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::size_t queued_bytes_ = 0;
    bool closed_ = false;  ///< No more jobs are taken.
    std::thread worker_;
};

}  // namespace gridpilot::recording
