#include "cli/play_report.hpp"

#include <fmt/format.h>

#include "board/text.hpp"
#include "play/json.hpp"

namespace gridpilot::cli {
namespace {

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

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
    Json line{{"game", name_of(game_)},
              {"profile", profile_},
              {"result", name_of(result.outcome)},
              {"seconds", rounded(result.seconds)},
              {"width", result.board.width},
              {"height", result.board.height}};
    if (game_ == Game::minesweeper) {
        line["mines"] = nullptr;
        if (result.mines) line["mines"] = *result.mines;
        line["clicks"] = result.inputs;
        line["guesses"] = result.guesses;
    } else {
        line["length"] = result.length;
        line["steps"] = result.steps;
        line["keys"] = result.inputs;
        line["tick_ms"] = std::round(result.tick_ms);
    }
    return json_line(line);
}

std::string PlayReport::as_text(const GameResult& result) const {
    const std::string detail =
        game_ == Game::minesweeper
            ? counted(result.inputs, "click", "clicks") + ", " + counted(result.guesses, "guess", "guesses")
            : fmt::format("length {}, {}", result.length, counted(result.steps, "step", "steps"));
    return fmt::format("Game {}: {} after {:.2f} s ({})\n", games(), name_of(result.outcome), result.seconds,
                       detail);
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
    std::string line = fmt::format("Won {} of {}", won_, counted(games(), "game", "games"));
    if (games() > 1) line += fmt::format(" ({:.0f}%)", 100.0 * won_ / games());
    if (games() > 1 && best_seconds_) line += fmt::format(", the fastest in {:.2f} s", *best_seconds_);
    print_result(line + ".\n");
}

}  // namespace gridpilot::cli
