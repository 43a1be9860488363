#pragma once

#include <exception>
#include <optional>

#include "play/stage.hpp"

namespace gridpilot {

class TimeUp : public std::exception {};

/// A player asks its sink before each action and in each wait, so the time limit reaches it there.
class TimedSink final : public InputSink {
public:
    TimedSink(const Stage& stage, std::optional<Time> deadline) : stage_(stage), deadline_(deadline) {}

    [[nodiscard]] Delivery perform(const Action& action, const Rect& client) override {
        check_time();
        return stage_.sink.perform(action, client);
    }

    void check_user() override {
        stage_.sink.check_user();
        check_time();
    }

    void lend_mouse() override { stage_.sink.lend_mouse(); }

private:
    void check_time() const {
        if (deadline_ && stage_.clock.now() >= *deadline_) throw TimeUp();
    }

    Stage stage_;
    std::optional<Time> deadline_;
};

}  // namespace gridpilot
