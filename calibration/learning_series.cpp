#include "calibration/learning_series.hpp"

#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "calibration/window_choice.hpp"
#include "calibration/window_learning.hpp"
#include "input/user_stop.hpp"
#include "platform/files.hpp"
#include "profiles/library.hpp"
#include "vision/blobs.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_learning_time = 4min;
constexpr Duration least_learning_time = 3s;
constexpr int most_lessons_in_a_row = 3;  // With no game decided between them.

class LearningPlayer {
public:
    explicit LearningPlayer(const LearningSeries& series) : series_(series) {}

    void run(std::optional<Detection> detection) {
        std::optional<Game> game = likely_game(series_.window, first_picture_, series_.options.hints);
        const bool is_slight = detection && detection->idle && detection->geometry.cells().area() == 1;
        if (is_slight && game && *game != detection->profile->game) detection.reset();
        if (detection) game = detection->profile->game;
        if (series_.named != nullptr) game = series_.named->game;
        const bool is_a_guess =
            !detection && series_.named == nullptr && !(game && title_names_game(series_.window, *game));
        if (is_a_guess) {
            if (const std::optional<Game> running = game_in_motion()) game = running;
            detection = learn_any_game(game.value_or(game_modules().front()->game));
            if (!detection) return;
            game = detection->profile->game;
        }
        while (!detection || !play(*detection)) {
            detection = learn(*game);
            if (!detection) return;
        }
    }

private:
    [[nodiscard]] std::optional<Game> game_in_motion() const {
        PlayLog no_log;
        Session session = series_.live.session(no_log);
        session.watch_only(std::nullopt);
        for (const GameModule* game : game_modules()) {
            const bool can_tell = game->learner != nullptr && game->learner->runs_by_itself != nullptr;
            if (can_tell && game->learner->runs_by_itself(session, series_.options.hints)) return game->game;
        }
        return std::nullopt;
    }

    /// Tries the other games if the likeliest shows nothing at all. The first failure is the one to report.
    std::optional<Detection> learn_any_game(Game likeliest) {
        try {
            return learn(likeliest);
        } catch (const Error& first) {
            if (first.code() != ExitCode::no_board || has_saved_) throw;
            is_the_game_ = false;
            for (const GameModule* other : game_modules()) {
                if (other->game == likeliest || other->learner == nullptr || !is_same_page() ||
                    time_left() < least_learning_time)
                    continue;
                try {
                    return learn(other->game);
                } catch (const Error& later) {
                    if (later.code() != ExitCode::no_board || has_saved_) throw;
                    spdlog::debug("{}", later.what());
                }
            }
            throw;
        }
    }

    [[nodiscard]] std::optional<int> games_left() const {
        const Goal& goal = series_.goal;
        if (goal.until_win && won_) return 0;
        if (goal.until_win && !goal.games) return std::nullopt;
        return goal.games.value_or(1) - decided_;
    }

    [[nodiscard]] Duration time_left() const {
        return series_.deadline ? *series_.deadline - series_.backend.clock->now() : usual_learning_time;
    }

    void report(const Profile& profile, const GameResult& result) {
        in_doubt_ = result.casts_doubt();
        won_ |= result.outcome == Outcome::won;
        if (!in_doubt_) {
            ++decided_;
            lessons_in_a_row_ = 0;
        }
        series_.report(profile, result);
    }

    /// A lesson clicks and types freely, so none starts on a page that has taken the game's place.
    [[nodiscard]] bool is_same_page() const {
        if (series_.backend.desktop->kind() == DesktopKind::portal) {  // It tells no title.
            const cv::Mat picture = series_.backend.snapshot(series_.window.id);
            return picture.size() == first_picture_.size() &&
                   2 * cv::countNonZero(changed_pixels(first_picture_, picture)) < picture.size().area();
        }
        const std::optional<WindowInfo> now = series_.backend.desktop->window(series_.window.id);
        return now && without_figures(now->title) == without_figures(series_.window.title);
    }

    /// False if the profile needs mending.
    bool play(const Detection& detection) {
        const bool may_mend = lessons_in_a_row_ < most_lessons_in_a_row;
        in_doubt_ = false;
        is_the_game_ = true;
        try {
            series_.play(
                detection, {games_left(), series_.goal.until_win, may_mend},
                [this](const Profile& profile, const GameResult& result) { report(profile, result); });
        } catch (const Error& error) {
            const bool is_profiles_fault =
                error.code() == ExitCode::no_board || dynamic_cast<const NoAnswer*>(&error) != nullptr ||
                std::string_view(error.what()) == series_.live.explain(Fault::no_effect).what();
            if (!is_profiles_fault || !is_same_page() || !may_mend || time_left() < least_learning_time)
                throw;
            spdlog::debug("{}", error.what());
            in_doubt_ = true;
        }
        if (!in_doubt_ || !is_same_page() || !may_mend || games_left() == 0 ||
            time_left() < least_learning_time)
            return true;
        spdlog::info("The profile `{}` does not explain this game.", printable(detection.profile->name));
        return false;
    }

    /// The board to go on with, if there is more to play.
    std::optional<Detection> learn(Game game) {
        ++lessons_in_a_row_;
        const bool win_ends_it = series_.counts_trial_win && (series_.goal.until_win || games_left() == 1);
        const LearnOptions options{.hints = series_.options.hints,
                                   .time_limit = time_left(),
                                   .flags = series_.options.flags,
                                   .is_the_game = is_the_game_ || title_names_game(series_.window, game),
                                   .until_win = series_.goal.until_win,
                                   .leaves_win = win_ends_it,
                                   .plays_on = true};
        Desktop& desktop = *series_.backend.desktop;
        spdlog::info("Learning {} by playing it; {}.", describe(series_.window), how_to_stop(desktop));
        desktop.bring_forward(series_.window.id);
        const Lesson lesson = learn_window(
            series_.live, series_.window, game, options,
            series_.named ? std::optional(Draft::adding_to(game, *series_.named)) : std::nullopt);
        has_saved_ = true;
        const auto profile = std::make_shared<Profile>(load_profile(lesson.draft.folder()));
        spdlog::info("Saved the profile `{}` in {}.", printable(profile->name),
                     printable(to_text(profile->folder)));
        if (lesson.game && series_.counts_trial_win) report(*profile, *lesson.game);
        if (games_left() == 0) return std::nullopt;
        if (lesson.failure && time_left() >= least_learning_time) throw Error(*lesson.failure);
        if (lesson.failure) {
            spdlog::warn("{}", lesson.failure->what());
            return std::nullopt;
        }
        const WindowQuery query{{profile.get(), 1}, series_.options.hints};
        if (auto found = examine_window(series_.backend, series_.window, query).found.best()) return found;
        if (lesson.board) return Detection{profile, *lesson.board};
        throw Error(
            ExitCode::no_board,
            "The profile was saved, but it finds no board now; start a game, and run `gridpilot play`.");
    }

    const LearningSeries& series_;
    cv::Mat first_picture_ = series_.backend.snapshot(series_.window.id);
    int decided_ = 0;
    int lessons_in_a_row_ = 0;
    bool is_the_game_ = series_.was_chosen;
    bool has_saved_ = false;
    bool won_ = false;
    bool in_doubt_ = false;
};

}  // namespace

void learn_and_play(const LearningSeries& series, std::optional<Detection> detection) {
    LearningPlayer(series).run(std::move(detection));
}

}  // namespace gridpilot
