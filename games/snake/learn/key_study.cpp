#include "games/snake/learn/key_study.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "board/text.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

/// Two frames at 60 Hz, for a game that looks at the keyboard once a frame.
constexpr std::chrono::milliseconds frame_hold = 35ms;
constexpr std::size_t turns_to_confirm = 3;
constexpr int probes_of_lead = 4;
constexpr int room_for_a_trial = 4;

/// So late that no snout has reached as far into a cell that it then leaves again.
constexpr double latest_lead = 0.75;
/// From the first moment at which a key is not early, in ticks. The tracker adds a margin of its own.
constexpr double lead_margin = 0.22;

}  // namespace

KeyStudy::KeyStudy(Session& session, Profile& profile)
    : session_(session), profile_(profile), tick_hold_(std::min(profile.snake.tick.value_or(100ms), 1000ms)) {
    sets_ = {{{}, frame_hold},
             {wasd_keys(), frame_hold},
             {{}, tick_hold_},
             {wasd_keys(), tick_hold_},
             {{{"i"}, {"l"}, {"k"}, {"j"}}, frame_hold},
             {{{"k"}, {"l"}, {"j"}, {"h"}}, frame_hold}};
    use(sets_[0]);
    if (profile.snake.smooth) profile.snake.lead = latest_lead;
}

void KeyStudy::use(const KeySet& set) {
    profile_.snake.keys = set.keys;
    profile_.controls.key_hold = set.hold;
    session_.set_key_hold(set.hold);
}

// The moves in which a key had no effect have timed the tick better than the first sight did.
void KeyStudy::note_missed_key(const Trial& trial) {
    if (!trial.snake().clock().is_measured()) return;
    const auto tick = std::chrono::ceil<std::chrono::milliseconds>(trial.snake().clock().tick());
    const auto hold = std::min(tick + tick / 20, 1000ms);
    for (KeySet& set : sets_) set.hold = set.hold == tick_hold_ ? hold : set.hold;
    tick_hold_ = hold;
}

bool KeyStudy::find_keys(Trial& trial) {
    while (trial.alive() && !has_given_up()) {
        const int moves_before = trial.moves();
        if (const std::optional<int> lag = trial.try_turn(sets_[set_].keys)) {
            lags_.push_back(*lag);
            spdlog::info("The keys {} and {} steer it.", to_text(sets_[set_].keys.left),
                         to_text(sets_[set_].keys.right));
            return true;
        }
        if (profile_.controls.key_hold == frame_hold) note_missed_key(trial);
        // A snake that dies at once may have had no time to turn.
        failures_ += trial.moves() - moves_before > 1 ? 2 : 1;
        if (failures_ < 2) continue;
        failures_ = 0;
        if (++set_ < sets_.size()) use(sets_[set_]);
    }
    return false;
}

// A busy machine can make an answer late, but never early.
bool KeyStudy::find_lag(Trial& trial) {
    while (trial.alive() && lags_.size() < turns_to_confirm && std::ranges::min(lags_) > 0) {
        if (trial.room_ahead() > room_for_a_trial) trial.next_moves();
        if (const std::optional<int> lag = trial.try_turn(profile_.snake.keys)) lags_.push_back(*lag);
    }
    profile_.snake.lag = std::ranges::min(lags_);
    return profile_.snake.lag == 0 || lags_.size() >= turns_to_confirm;
}

// Each key goes out with the snout where the threshold may be, and the cell of its turn halves the doubt.
bool KeyStudy::find_lead(Trial& trial) {
    auto& [least, most] = threshold_;
    while (trial.alive() && probes_ < probes_of_lead) {
        for (int moves = 0; moves < 2 && trial.room_ahead() > room_for_a_trial; ++moves) trial.next_moves();
        const double wanted = (least + most) / 2 - latest_lead;
        const std::optional<int> cells =
            trial.try_turn(profile_.snake.keys, wanted - std::floor(wanted - 0.2));
        if (!cells) continue;
        const double snout = latest_lead + trial.phase_of_key() - *cells;
        most = std::clamp(snout, least, most);
        least = std::clamp(snout - 1, least, most);
        spdlog::debug("A key first acts with the snout from {:.2f} to {:.2f} into a cell", least, most);
        ++probes_;
    }
    if (probes_ < probes_of_lead) return false;
    const double lead = (least + most) / 2 + lead_margin;
    constexpr double tolerable_lateness = 0.3;
    profile_.snake.lag = static_cast<int>(std::max(0.0, std::ceil(-lead - tolerable_lateness)));
    profile_.snake.lead = std::round(100 * std::clamp(lead + profile_.snake.lag, 0.0, latest_lead)) / 100;
    return true;
}

// The shortest that always works: a key that is held keeps the player from watching, and in some games acts
// only when it is let go.
bool KeyStudy::find_hold(Trial& trial) {
    constexpr int turns = 3;  // One may chance to fall on a frame, or on a tick.
    std::array holds{0ms, frame_hold, tick_hold_};
    for (int lag = profile_.snake.lag, turn = 0;
         sets_[set_].hold == frame_hold && hold_ + 1 < holds.size();) {
        use({profile_.snake.keys, holds[hold_ + 1]});
        trial.make_room(room_for_a_trial + 2);
        if (!trial.alive()) return false;
        use({profile_.snake.keys, holds[hold_]});
        const std::optional<int> seen = trial.try_turn(profile_.snake.keys);
        if (!seen) {
            note_missed_key(trial);
            holds.back() = tick_hold_;
            use({profile_.snake.keys, holds[++hold_]});
            turn = 0;
            continue;
        }
        lag = std::min(lag, *seen);
        if (++turn < turns) continue;
        if (!profile_.snake.smooth) profile_.snake.lag = lag;
        break;
    }
    return true;
}

bool KeyStudy::finish(Trial& trial) {
    if (stage_ == Stage::keys && find_keys(trial)) stage_ = Stage::timing;
    if (stage_ == Stage::timing && (profile_.snake.smooth ? find_lead(trial) : find_lag(trial))) {
        stage_ = Stage::hold;
        if (profile_.snake.smooth) return false;
    }
    if (stage_ == Stage::hold && find_hold(trial)) stage_ = Stage::queue;
    if (stage_ == Stage::queue && trial.alive()) {
        profile_.snake.queued_keys = profile_.controls.key_hold == 0ms && !trial.can_take_key_back();
        stage_ = Stage::done;
    }
    return stage_ == Stage::done && trial.alive();
}

}  // namespace gridpilot::snake
