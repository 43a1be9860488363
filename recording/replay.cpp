#include "recording/replay.hpp"

#include <spdlog/spdlog.h>
#include <exception>

#include "play/game_module.hpp"
#include "recording/recorded_window.hpp"

namespace gridpilot::recording {
namespace {

/// Takes a player out of a game whose frames have run out.
class NoMoreFrames : public std::exception {};

/// Hands a player the frames of a sequence, and reports each with what the player made of it.
class RecordedFeed final : public BoardFeed, public PlayLog {
public:
    using Report = std::function<void(const ReplayedFrame&)>;

    RecordedFeed(FrameSequence& frames, Report report)
        : frames_(frames), report_(std::move(report)), next_(frames.next()) {}

    void run(const PlayOptions& options) {
        while (next_) {
            at_start_ = true;
            if (next_->detection) play_game(options);
            if (at_start_) advance();
        }
        finish_frame();
        if (damage_) std::rethrow_exception(damage_);
    }

    const Seen* next(const Batch& batch) override {
        do {
            read_next_frame();
        } while (!is_accepted(batch));
        return &tracker_->seen();
    }

    /// A frame in which the board was found again is there twice: read in the old place, then in the new.
    void relocate() override {
        if (!next_ || !next_->found_anew || next_->starts_game) return;
        read_next_frame();
        tracker_->move_to(tracker_->seen().detection);
        frame_.result.board = tracker_->board();
    }

    /// Pixels cannot tell whether a plan came in time.
    [[nodiscard]] std::optional<Duration> time_for_plan(Duration /*usual*/) const override {
        const std::optional<FrameResult>& recorded = frame_.source.recorded;
        if (recorded && recorded->plan && recorded->plan->contains("stopgap")) return std::nullopt;
        return std::chrono::hours(1);
    }

    void planned(const Json& plan) override { frame_.result.plan = plan; }
    void noted(const std::function<Json()>& fields) override { frame_.notes.update(fields()); }

private:
    void play_game(const PlayOptions& options) {
        // A recording's player carries what it has learnt from game to game, as it did live.
        if (!player_ || !next_->recorded || next_->watched) {
            player_.reset();
            tracker_.emplace(session_, *next_->detection, options.hints);
            player_ = module_of(tracker_->profile().game).make_player({session_, *tracker_, *this, options});
        }
        Outcome outcome = Outcome::stopped;
        try {
            outcome = player_->play();
        } catch (const NoMoreFrames&) {
            spdlog::debug("The frames ended before the game was seen to.");
        } catch (const Error& error) {
            if (error.code() == ExitCode::bad_input) throw;
            frame_.error = error.what();
            return;
        }
        if (outcome != Outcome::stopped) {
            frame_.result.outcome = outcome;
        } else if (frame_.source.recorded && frame_.result.plan) {
            // A game can end out of sight, behind its own dialog.
            frame_.result.outcome = frame_.source.recorded->outcome;
        }
    }

    void read_next_frame() {
        if (!next_ || (next_->starts_game && !at_start_)) throw NoMoreFrames();
        advance();
        const RecordedFrame& source = frame_.source;
        window_.show(source);
        tracker_->update_from_recording(
            source.found_anew ? source.detection : std::nullopt,
            source.masked ? std::optional(source.recorded.value().board) : std::nullopt);
    }

    bool is_accepted(const Batch& batch) {
        const auto accepts = module_of(tracker_->profile().game).accepts_recorded;
        const bool accepted = !accepts || accepts(*tracker_, batch);
        frame_.result.board = tracker_->board();
        return accepted;
    }

    void advance() {
        finish_frame();
        frame_ = {std::exchange(next_, std::nullopt).value()};
        frame_.error = frame_.source.error;
        at_start_ = false;
        try {
            next_ = frames_.next();
        } catch (const Error&) {
            damage_ = std::current_exception();  // The frames before it are still worth seeing.
        }
        frame_.last = !next_;
    }

    void finish_frame() const {
        if (!frame_.source.pixels.empty()) report_(frame_);
    }

    FrameSequence& frames_;
    Report report_;
    std::optional<RecordedFrame> next_;
    std::exception_ptr damage_;
    ReplayedFrame frame_;
    bool at_start_ = true;  ///< The player has yet to take a frame of this game.
    RecordedWindow window_;
    Session session_{window_, window_, window_, window_, *this};
    std::optional<BoardTracker> tracker_;
    std::unique_ptr<Player> player_;
};

}  // namespace

void replay(FrameSequence& frames, const PlayOptions& options,
            const std::function<void(const ReplayedFrame&)>& report) {
    RecordedFeed(frames, report).run(options);
}

}  // namespace gridpilot::recording
