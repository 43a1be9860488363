#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "calibration/restart_search.hpp"
#include "games/snake/feed.hpp"
#include "games/snake/learn/key_study.hpp"
#include "games/snake/learn/meal_study.hpp"
#include "games/snake/learn/obstacles.hpp"
#include "games/snake/learn/start_search.hpp"
#include "games/snake/module.hpp"
#include "games/snake/restarter.hpp"
#include "games/snake/vision/field.hpp"
#include "games/snake/vision/plain_boards.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr int most_lives = 12;
constexpr int most_sightings = 4;
constexpr int most_vanishings = 3;
/// Saving the profile and finding the snake again take up to this long on a busy machine.
constexpr Duration time_to_hand_over = 1200ms;

/// Learns a game from one sight of its moving snake.
class SnakeLearner {
public:
    SnakeLearner(Session& session, const LearnOptions& options, MovingSnake found, LearningFailure& failure)
        : session_(session),
          options_(options),
          failure_(failure),
          shared_profile_(std::make_shared<Profile>(std::move(found.profile))),
          tracker_(session, Detection{shared_profile_, found.geometry}, {.board = found.geometry.cells()}),
          screen_(session, found.geometry, options.hints),
          restarts_(screen_, messages_, profile_.controls, restart_steps(options.restart, found.geometry),
                    options.in_browser) {
        restarts_.set_watch([this](const Step& /*last*/, Duration patience) { return acquire(patience); });
        profile_.controls.restart = profile_.controls.start;
        note_place();
        tracker_.read();
    }

    /// False if it stopped short, as the failure then says.
    bool learn() {
        for (int life = 0; life < most_lives && !keys_.has_given_up() && !meals_.has_given_up(); ++life) {
            if (!acquire({}) && (is_no_snake() || !restart())) return false;
            Trial trial(session_, tracker_, feed_, *std::exchange(snake_, std::nullopt));
            if (live(trial)) return end(trial);
            if (trial.alive()) continue;
            if (trial.room_ahead() > 2 && is_no_snake()) return false;
            study_death(trial);
        }
        return false;
    }

    [[nodiscard]] bool can_steer() const { return keys_.can_steer(); }

    [[nodiscard]] Learnt learnt() const {
        Learnt learnt{.settings = profile_, .board = tracker_.geometry()};
        Controls& controls = learnt.settings.controls;
        if (has_restarted_) return learnt;
        // No end has been seen. Return closes an alert, and a page that is loaded again starts as it did.
        controls.restart = {Key{"Return"}, WaitStep{400ms}};
        const Steps more = options_.in_browser ? reload_steps() : Steps{Key{"Space"}};
        if (std::ranges::count(controls.start, more[0]) == 0)
            controls.restart.insert(controls.restart.end(), more.begin(), more.end());
        controls.restart.insert(controls.restart.end(), controls.start.begin(), controls.start.end());
        if (options_.restart) controls.restart = restart_steps(options_.restart, tracker_.geometry());
        return learnt;
    }

private:
    bool acquire(Duration patience) {
        snake_ =
            Restarter(session_, tracker_, feed_).await_snake(patience, profile_.snake.tick.value_or(200ms));
        return snake_.has_value();
    }

    /// Call it when the snake has vanished for no cause. One that has obeyed a key is a snake all the same.
    bool is_no_snake() { return !keys_.has_found_keys() && ++vanishings_ >= most_vanishings; }

    bool restart() {
        const LearningFailure earlier =
            std::exchange(failure_, {"the restart", "nothing that was tried starts a new game",
                                     "name its key or button with `gridpilot calibrate snake --restart`"});
        const auto is_running = [this] { return acquire({}); };
        screen_.wait_until({}, [] { return true; });
        if (!restarts_.restart([] { return false; }) &&
            !(keys_.can_steer() && restarts_.watch_user(is_running)))
            return false;
        failure_ = earlier;
        return has_restarted_ = true;
    }

    bool live(Trial& trial) {
        if (!std::exchange(has_sought_walls_, true)) add_walls(wall_colours(tracker_, trial.snake().state()));
        failure_ = {"the keys", "something like a snake moves, but no usual keys steer it",
                    "click the game once, slow it down if it is fast, and try again"};
        if (!keys_.finish(trial)) return false;
        failure_ = {"the food", "the snake can be steered, but was never seen to grow",
                    "slow the game down if it is fast, and try again"};
        return meals_.finish(trial, tracker_);
    }

    bool end(Trial& trial) {
        SnakeGameRules& rules = profile_.snake;
        rules.tick =
            std::max(std::chrono::round<std::chrono::milliseconds>(trial.snake().clock().tick()), 1ms);
        if (options_.plays_on) {
            trial.make_room(static_cast<int>(time_to_hand_over / *rules.tick));
        } else {
            rules.movement.wrap = trial.die();
        }
        meals_.conclude();
        spdlog::info("It moves every {} ms, and grows by {}.", rules.tick->count(), rules.movement.growth);
        if (options_.plays_on) return true;
        read_anew();
        return acquire({}) || restart();
    }

    /// A snake that died where it was meant to go has met a wall, or the end of the board.
    void study_death(const Trial& trial) {
        const State& state = trial.snake().state();
        if (!trial.was_obeying() || trial.room_ahead() == 0) return;
        const Point ahead = state.body[0] + step_of(*state.heading);
        if (std::ranges::count(trial.snake().things().strays(), ahead) > 0)
            return add_walls(new_colours_at(ahead, tracker_, 0.2));
        const std::optional<Geometry> cut = board_ending_at(state, tracker_.geometry());
        // Within a frame, one such death is more likely a slip in following it.
        if (!cut || (has_frame_ && std::exchange(last_cut_, cut) != cut)) return;
        spdlog::info("The board is only {}.", to_text(cut->cells()));
        for (Steps* steps : {&profile_.controls.start, &profile_.controls.restart})
            *steps = steps_tied_to(*cut, *steps, tracker_.geometry());
        tracker_.move_to({shared_profile_, *cut});
        screen_.move_to(*cut);
        note_place();
    }

    void add_walls(const std::vector<Colour>& colours) {
        for (const Colour colour : colours) profile_.looks.push_back(plain_look(Cell::wall, colour));
        if (!colours.empty()) read_anew();
    }

    /// A reader keeps the colours that the profile had.
    void read_anew() { tracker_.move_to(Detection(tracker_.seen().detection)); }

    void note_place() {
        const Geometry& board = tracker_.geometry();
        const auto hundredths = [](RealPoint point) {
            return RealPoint{std::round(100 * point.x) / 100, std::round(100 * point.y) / 100};
        };
        const RealPoint size{board.pitch().x * board.cells().width, board.pitch().y * board.cells().height};
        const cv::Mat& window = session_.frame().pixels;
        profile_.snake.place = {board.cells(),
                                hundredths(board.origin()),
                                hundredths(size),
                                {1.0 * window.cols, 1.0 * window.rows},
                                title_};
    }

    Session& session_;
    LearnOptions options_;
    LearningFailure& failure_;
    std::shared_ptr<Profile> shared_profile_;
    Profile& profile_ = *shared_profile_;
    BoardTracker tracker_;
    SnakeFeed feed_{session_, tracker_, /*may_relocate=*/false};
    UnlabelledBoard screen_;
    EndMessages messages_{screen_, profile_.controls, false};
    RestartSearch restarts_;
    KeyStudy keys_{session_, profile_};
    MealStudy meals_{profile_, [this] { read_anew(); }};
    std::optional<SnakeTracker> snake_;
    std::string title_ = without_figures(printable(session_.window().title()));
    bool has_frame_ = outline_shows(session_.frame().pixels, tracker_.geometry().bounds());
    std::optional<Geometry> last_cut_;
    int vanishings_ = 0;
    bool has_sought_walls_ = false;
    bool has_restarted_ = false;
};

/// Where a head looks like the body, its label is no contradiction.
void relabel_plain_heads(std::vector<Example>& examples) {
    for (Example& head : examples) {
        const auto is_twin = [&](const Example& body) {
            return body.kind == Cell::body && are_indistinct(head, body);
        };
        if (head.kind == Cell::head && std::ranges::any_of(examples, is_twin)) head.kind = Cell::body;
    }
}

Learnt learn_by_playing(Session& session, const LearnOptions& options) {
    session.set_deadline(session.now() + options.time_limit);
    LearningFailure failure{
        "the start", "no snake moved, whatever was pressed",
        "start the game with its whole board showing, and try again while the snake runs"};
    std::optional<SnakeLearner> learner;
    Learnt proved;
    cv::Rect suspect;
    try {
        // What moved may have been no snake, or its board misjudged.
        for (int sighting = 0; sighting < most_sightings; ++sighting) {
            if (learner && learner->can_steer()) {
                proved = learner->learnt();
                suspect = {};  // What obeys keys is no decoration.
            }
            session.set_key_hold(35ms);
            std::optional<MovingSnake> found = find_moving_snake(session, options, suspect);
            if (!found) break;
            suspect = found->field;
            spdlog::info("A snake moves on a board of {}.", to_text(found->geometry.cells()));
            if (learner.emplace(session, options, std::move(*found), failure).learn())
                return learner->learnt();
        }
    } catch (const GameOutOfReach& reason) {
        failure.cause = reason.what();
        failure.advice = "bring the game back, start it, and try again while the snake runs";
    } catch (const TimeUp&) {
        failure.cause = "the time is up";
        failure.advice = "start the game with its whole board showing, and allow more time with --timeout";
    }
    if (learner && learner->can_steer()) proved = learner->learnt();
    proved.failure = failure;
    return proved;
}

}  // namespace

const Learner learner{.play = learn_by_playing,
                      .runs_by_itself = shows_moving_snake,
                      .propose_boards = propose_plain_boards,
                      .relabel = relabel_plain_heads,
                      // Playing shows all that a snake has: many have no walls, and a head like the body.
                      .needs_every_kind = [](const Profile& profile) {
                          return !profile.snake.by_colour && !profile.snake.smooth;
                      }};

}  // namespace gridpilot::snake
