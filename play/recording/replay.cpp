#include "play/recording/replay.hpp"

#include <utility>

namespace gridpilot::recording {
namespace {

/// Takes a player out of a game whose frames have run out.
class NoMoreFrames : public std::exception {};

/// Stands in for all of the world that a player touches.
class Projector final : public FrameSource,
                        public InputSink,
                        public Clock,
                        public Journal,
                        public GameWindow {
public:
    using Report = std::function<void(const ReplayedFrame&)>;

    Projector(Reel& reel, Report report) : reel_(&reel), report_(std::move(report)), next_(reel.next()) {}

    void run(const PlayOptions& options) {
        while (next_) {
            at_start_ = true;
            if (next_->sighting) play_game(*next_->sighting, options);
            if (at_start_) advance();
        }
        finish_frame();
        if (damage_) std::rethrow_exception(damage_);
    }

    std::optional<Frame> grab() override {
        if (!next_ || (next_->starts_game && !at_start_)) throw NoMoreFrames();
        advance();
        const cv::Mat& pixels = frame_.shot.pixels;
        return Frame{pixels, {0, 0, pixels.cols, pixels.rows}, now()};
    }
    bool wait_for_change(Duration /*timeout*/) override { return true; }

    [[nodiscard]] Delivery perform(const Action& /*action*/, const Rect& /*client*/) override {
        const std::vector<Delivery>& deliveries = frame_.shot.deliveries;
        return inputs_ < deliveries.size() ? deliveries[inputs_++] : Delivery::sent;
    }
    void check_user() override {}

    [[nodiscard]] Time now() const override { return Time(frame_.shot.time); }
    void sleep_for(Duration /*length*/) override {}

    void saw(const Frame& /*frame*/, const Board& board) override { frame_.verdict.board = board; }
    void planned(const Plan& plan) override { frame_.verdict.add(plan); }
    void steering(const std::vector<Point>& route) override { frame_.route = route; }

    [[nodiscard]] std::optional<Sighting> next_sighting() const override {
        const bool wanted = next_ && next_->found_anew && (at_start_ || !next_->starts_game);
        return wanted ? next_->sighting : std::nullopt;
    }
    [[nodiscard]] std::optional<Board> masked_reading() const override {
        const Shot& shot = frame_.shot;
        return shot.masked && shot.recorded ? std::optional(shot.recorded->board) : std::nullopt;
    }
    [[nodiscard]] bool was_stopgap() const override {
        const std::optional<Verdict>& recorded = frame_.shot.recorded;
        return recorded && recorded->plan && recorded->plan->stopgap;
    }

private:
    void play_game(const Sighting& sighting, const PlayOptions& options) {
        // A recording's player carries what it has learnt from game to game, as it did live.
        if (!player_ || !next_.value().recorded)
            player_ = make_player({*this, *this, *this, *this, *this, true}, sighting, options);
        result_ = {};
        try {
            player_->play(result_);
            if (result_.begun && result_.outcome != Outcome::stopped)
                frame_.verdict.outcome = result_.outcome;
        } catch (const NoMoreFrames&) {
            // A game can end out of sight, behind its own dialog.
            const std::optional<Verdict>& recorded = frame_.shot.recorded;
            if (recorded && frame_.verdict.plan) frame_.verdict.outcome = recorded->outcome;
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
        frame_.error = frame_.shot.error;
        inputs_ = 0;
        at_start_ = false;
        try {
            next_ = reel_->next();
        } catch (const Error&) {
            damage_ = std::current_exception();  // The frames before it are still worth seeing.
        }
        frame_.last = !next_;
    }

    void finish_frame() const {
        if (!frame_.shot.pixels.empty()) report_(frame_);
    }

    Reel* reel_;
    Report report_;
    std::optional<Shot> next_;
    std::exception_ptr damage_;
    ReplayedFrame frame_;
    std::size_t inputs_ = 0;
    bool at_start_ = true;  ///< The player has yet to take a frame of this game.
    GameResult result_;
    std::unique_ptr<Player> player_;
};

}  // namespace

void replay(Reel& reel, const PlayOptions& options, const std::function<void(const ReplayedFrame&)>& report) {
    Projector(reel, report).run(options);
}

}  // namespace gridpilot::recording
