#include "cli/play_report.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "board/error.hpp"
#include "board/text.hpp"

namespace gridpilot::cli {

void PlayReport::add(const Profile& profile, const GameResult& result) {
    const std::scoped_lock lock(mutex_);
    ++counts_[result.outcome];
    seconds_ += result.seconds;
    if (result.outcome == Outcome::won)
        best_seconds_ = std::min(best_seconds_.value_or(result.seconds), result.seconds);
    Json line{{"game", profile.game.name},         {"profile", printable(profile.name)},
              {"result", name_of(result.outcome)}, {"seconds", rounded(result.seconds)},
              {"width", result.board.width},       {"height", result.board.height}};
    line.update(result.details);
    progress_.clear();
    print_result(json_ ? json_line(line)
                       : fmt::format("Game {}: {} after {:.2f} s ({})\n", games(), name_of(result.outcome),
                                     result.seconds, result.summary));
    if (games_wanted_ > games()) progress_.show(games(), *games_wanted_, fmt::format("{} won", won()));
}

void PlayReport::print_summary() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(summarised_, true)) return;
    const Json summary{{"games", games()},
                       {"won", won()},
                       {"lost", counts_[Outcome::lost]},
                       {"stopped", counts_[Outcome::stopped]},
                       {"seconds", rounded(seconds_)},
                       {"best_seconds", best_seconds_ ? rounded(*best_seconds_) : Json()}};
    std::string text = fmt::format("Won {} of {}", won(), counted(games(), "game"));
    if (games() > 1) text += fmt::format(" ({:.0f}%)", 100.0 * won() / games());
    if (games() > 1 && best_seconds_) text += fmt::format(", the fastest in {:.2f} s", *best_seconds_);
    progress_.clear();
    print_result(json_ ? json_line({{"summary", summary}}) : text + ".\n");
}

void PlayReport::try_summary() {
    try {
        print_summary();
    } catch (const Error& failure) {
        spdlog::debug("{}", failure.what());
    }
}

}  // namespace gridpilot::cli
