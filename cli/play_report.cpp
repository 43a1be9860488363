#include "cli/play_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "board/text.hpp"

namespace gridpilot::cli {
namespace {

double to_thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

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
    print_result((json_ ? as_json(result) : as_text(result)) + "\n");
    if (games_wanted_ > games()) progress_.show(games(), games_wanted_, fmt::format("{} won", won_));
}

std::string PlayReport::as_json(const GameResult& result) const {
    nlohmann::ordered_json line{{"game", name_of(game_)},
                                {"profile", profile_},
                                {"result", name_of(result.outcome)},
                                {"seconds", to_thousandths(result.seconds)},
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
    }
    return line.dump();
}

std::string PlayReport::as_text(const GameResult& result) const {
    const std::string detail =
        game_ == Game::minesweeper
            ? counted(result.inputs, "click", "clicks") + ", " + counted(result.guesses, "guess", "guesses")
            : fmt::format("length {}, {}", result.length, counted(result.steps, "step", "steps"));
    return fmt::format("Game {}: {} after {:.2f} s ({})", games(), name_of(result.outcome), result.seconds,
                       detail);
}

void PlayReport::print_summary() {
    progress_.clear();
    if (json_) {
        nlohmann::ordered_json summary{{"games", games()},
                                       {"won", won_},
                                       {"lost", lost_},
                                       {"stopped", stopped_},
                                       {"seconds", to_thousandths(seconds_)},
                                       {"best_seconds", nullptr}};
        if (best_seconds_) summary["best_seconds"] = to_thousandths(*best_seconds_);
        print_result(nlohmann::ordered_json{{"summary", summary}}.dump() + "\n");
        return;
    }
    std::string line = fmt::format("Won {} of {}", won_, counted(games(), "game", "games"));
    if (games() > 1) line += fmt::format(" ({:.0f}%)", 100.0 * won_ / games());
    if (games() > 1 && best_seconds_) line += fmt::format(", the fastest in {:.2f} s", *best_seconds_);
    print_result(line + ".\n");
}

}  // namespace gridpilot::cli
