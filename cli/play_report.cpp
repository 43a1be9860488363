#include "cli/play_report.hpp"

#include <fmt/format.h>

#include "board/text.hpp"
#include "play/json.hpp"

namespace gridpilot::cli {

PlayReport::PlayReport(const Profile& profile, const Goal& goal, bool json)
    : game_(profile.game),
      profile_(printable(profile.name)),
      games_wanted_(goal.games.value_or(0)),
      json_(json) {}

void PlayReport::add(const GameResult& result) {
    seconds_ += result.seconds;
    if (result.outcome == Outcome::won) {
        ++won_;
        best_seconds_ = std::min(best_seconds_.value_or(result.seconds), result.seconds);
    } else {
        ++(result.outcome == Outcome::lost ? lost_ : stopped_);
    }
    progress_.clear();
    print_result(json_ ? as_json(result) : as_text(result));
    if (games_wanted_ > games()) progress_.show(games(), games_wanted_, fmt::format("{} won", won_));
}

std::string PlayReport::as_json(const GameResult& result) const {
    Json line{{"game", game_.name},
              {"profile", profile_},
              {"result", name_of(result.outcome)},
              {"seconds", rounded(result.seconds)},
              {"width", result.board.width},
              {"height", result.board.height}};
    line.update(result.details);
    return json_line(line);
}

std::string PlayReport::as_text(const GameResult& result) const {
    return fmt::format("Game {}: {} after {:.2f} s ({})\n", games(), name_of(result.outcome), result.seconds,
                       result.summary);
}

void PlayReport::print_summary() {
    progress_.clear();
    if (json_) {
        Json summary{{"games", games()},
                     {"won", won_},
                     {"lost", lost_},
                     {"stopped", stopped_},
                     {"seconds", rounded(seconds_)},
                     {"best_seconds", nullptr}};
        if (best_seconds_) summary["best_seconds"] = rounded(*best_seconds_);
        print_result(json_line({{"summary", summary}}));
        return;
    }
    std::string line = fmt::format("Won {} of {}", won_, counted(games(), "game"));
    if (games() > 1) line += fmt::format(" ({:.0f}%)", 100.0 * won_ / games());
    if (games() > 1 && best_seconds_) line += fmt::format(", the fastest in {:.2f} s", *best_seconds_);
    print_result(line + ".\n");
}

}  // namespace gridpilot::cli
