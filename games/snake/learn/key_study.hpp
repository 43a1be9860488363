#pragma once

#include "games/snake/learn/trial.hpp"

namespace gridpilot::snake {

/// Finds which keys steer a snake, how long they must be held, and when they act. It goes on from one life to
/// the next.
class KeyStudy {
public:
    /// It writes what it finds into the profile, which must outlive it.
    KeyStudy(Session& session, Profile& profile);

    /// False if the snake dies first, or no usual keys steer it.
    bool finish(Trial& trial);
    [[nodiscard]] bool has_given_up() const { return set_ == sets_.size(); }
    [[nodiscard]] bool has_found_keys() const { return stage_ > Stage::keys; }
    /// A snake that was acquired before this became true is tracked by other rules than the profile's.
    [[nodiscard]] bool can_steer() const { return stage_ > Stage::timing; }

private:
    enum class Stage : std::uint8_t { keys, timing, hold, queue, done };
    struct KeySet {
        SteeringKeys keys;
        std::chrono::milliseconds hold;
    };

    bool find_keys(Trial& trial);
    bool find_lag(Trial& trial);
    bool find_lead(Trial& trial);
    bool find_hold(Trial& trial);
    void note_missed_key(const Trial& trial);
    void use(const KeySet& set);

    Session& session_;
    Profile& profile_;
    std::chrono::milliseconds tick_hold_;  ///< For a game that looks at the keyboard only as it moves.
    std::vector<KeySet> sets_;
    std::size_t set_ = 0;
    int failures_ = 0;      ///< Of that set.
    std::size_t hold_ = 0;  ///< How many holds have proved too short.
    Stage stage_ = Stage::keys;
    std::vector<int> lags_;
    /// A key turns a gliding snake in a cell once the snout is this far into it: the least and the most.
    std::pair<double, double> threshold_{-2, 1};
    int probes_ = 0;
};

}  // namespace gridpilot::snake
