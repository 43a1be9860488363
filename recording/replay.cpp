#include "recording/replay.hpp"

#include <utility>

namespace gridpilot::recording {
namespace {

/// Takes a player out of a game whose frames have run out.
class NoMoreFrames : public std::exception {};

/// Stands in for all of the world that a player touches.
class Projector final : public FrameSource,
                        public InputSink,
                        public Clock,
                        public PlayLog,
                        public GameWindow {
public:
    using Report = std::function<void(const ReplayedFrame&)>;

    Projector(FrameSequence& frames, Report report)
        : frames_(&frames), report_(std::move(report)), next_(frames.next()) {}

    void run(const PlayOptions& options) {
        while (next_) {
            at_start_ = true;
            if (next_->detection) play_game(*next_->detection, options);
            if (at_start_) advance();
        }
        finish_frame();
        if (damage_) std::rethrow_exception(damage_);
    }

    std::optional<Frame> grab() override {
        if (!next_ || (next_->starts_game && !at_start_)) throw NoMoreFrames();
        advance();
        const cv::Mat& pixels = frame_.source.pixels;
        return Frame{pixels, {0, 0, pixels.cols, pixels.rows}, now()};
    }
    bool wait_for_change(Duration /*timeout*/) override { return true; }

    [[nodiscard]] Delivery perform(const Action& /*action*/, const Rect& /*client*/) override {
        const std::vector<Delivery>& deliveries = frame_.source.deliveries;
        return inputs_ < deliveries.size() ? deliveries[inputs_++] : Delivery::sent;
    }
    void check_user() override {}

    [[nodiscard]] Time now() const override { return Time(frame_.source.time); }
    void sleep_for(Duration /*length*/) override {}

    void saw(const Frame& /*frame*/, const Board& board) override { frame_.result.board = board; }
    void planned(const Plan& plan) override { frame_.result.add(plan); }
    void steering(const std::vector<Point>& route) override { frame_.route = route; }

    [[nodiscard]] std::optional<Detection> next_detection() const override {
        const bool wanted = next_ && next_->found_anew && (at_start_ || !next_->starts_game);
        return wanted ? next_->detection : std::nullopt;
    }
    [[nodiscard]] std::optional<Board> masked_reading() const override {
        const RecordedFrame& source = frame_.source;
        return source.masked && source.recorded ? std::optional(source.recorded->board) : std::nullopt;
    }
    [[nodiscard]] bool was_stopgap() const override {
        const std::optional<FrameResult>& recorded = frame_.source.recorded;
        return recorded && recorded->plan && recorded->plan->stopgap;
    }

private:
    void play_game(const Detection& detection, const PlayOptions& options) {
        // A recording's player carries what it has learnt from game to game, as it did live.
        if (!player_ || !next_.value().recorded)
            player_ = make_player({*this, *this, *this, *this, *this, true}, detection, options);
        result_ = {};
        try {
            player_->play(result_);
            if (result_.begun && result_.outcome != Outcome::stopped) frame_.result.outcome = result_.outcome;
        } catch (const NoMoreFrames&) {
            // A game can end out of sight, behind its own dialog.
            const std::optional<FrameResult>& recorded = frame_.source.recorded;
            if (recorded && frame_.result.plan) frame_.result.outcome = recorded->outcome;
        } catch (const Error& error) {
            if (error.code() == ExitCode::bad_input) throw;
            frame_.error = error.what();
        }
        if (!at_start_) frame_.mines = result_.mines;
    }

    void advance() {
        if (!at_start_) frame_.mines = result_.mines;
        finish_frame();
        frame_ = {std::exchange(next_, std::nullopt).value()};
        frame_.error = frame_.source.error;
        inputs_ = 0;
        at_start_ = false;
        try {
            next_ = frames_->next();
        } catch (const Error&) {
            damage_ = std::current_exception();  // The frames before it are still worth seeing.
        }
        frame_.last = !next_;
    }

    void finish_frame() const {
        if (!frame_.source.pixels.empty()) report_(frame_);
    }

    FrameSequence* frames_;
    Report report_;
    std::optional<RecordedFrame> next_;
    std::exception_ptr damage_;
    ReplayedFrame frame_;
    std::size_t inputs_ = 0;
    bool at_start_ = true;  ///< The player has yet to take a frame of this game.
    GameResult result_;
    std::unique_ptr<Player> player_;
};

}  // namespace

void replay(FrameSequence& frames, const PlayOptions& options,
            const std::function<void(const ReplayedFrame&)>& report) {
    Projector(frames, report).run(options);
}

}  // namespace gridpilot::recording
