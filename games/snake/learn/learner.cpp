#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "calibration/dialog_search.hpp"
#include "calibration/page_watch.hpp"
#include "games/snake/feed.hpp"
#include "games/snake/learn/screens.hpp"
#include "games/snake/learn/start_search.hpp"
#include "games/snake/learn/trial.hpp"
#include "games/snake/module.hpp"
#include "games/snake/restarter.hpp"
#include "games/snake/vision/plain_boards.hpp"
#include "vision/blobs.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t turns_to_confirm = 3;
constexpr std::size_t meals_to_measure = 2;
constexpr int trials_per_rule = 9;
/// Two frames at 60 Hz, for a game that looks at the keyboard once a frame.
constexpr std::chrono::milliseconds polled_key_hold = 35ms;

std::vector<Colour> faces_of(const Profile& profile, Cell kind) {
    std::vector<Colour> faces;
    for (const Look& look : profile.looks) {
        if (look.cell == kind) faces.push_back(look.figure->face);
    }
    return faces;
}

bool clicks_outside(const Steps& steps) {
    return std::ranges::any_of(steps, [](const Step& step) {
        const auto* click = std::get_if<ClickStep>(&step);
        return click != nullptr && click->place.offset != RealPoint{};
    });
}

/// Adds the colours that a longer snake has shown, and marks as the head's those that the body never has.
void sort_snake_colours(Profile& profile, const Trial::Meals& meals) {
    constexpr double clearly_different = 45;
    std::vector<Colour> body;
    for (const ColourShare& seen : meals.body.main_colours(0.08)) {
        if (!is_among(seen.colour, faces_of(profile, Cell::empty), clearly_different / 2))
            body.push_back(seen.colour);
    }
    for (const Colour colour : body) {
        const bool known = is_among(colour, faces_of(profile, Cell::body)) ||
                           is_among(colour, faces_of(profile, Cell::food));
        if (!known) profile.looks.push_back(plain_look(Cell::body, colour));
    }
    if (body.empty() || profile.snake.smooth) return;
    std::vector<Colour> head;
    for (const ColourShare& seen : meals.head.main_colours(0.25)) head.push_back(seen.colour);
    for (Look& look : profile.looks) {
        const Colour face = look.figure->face;
        if (look.cell == Cell::body && is_among(face, head) && !is_among(face, body, clearly_different))
            look.cell = Cell::head;
    }
}

class SnakeLearner {
public:
    SnakeLearner(Session& session, const LearnOptions& options, MovingSnake found)
        : session_(session),
          options_(options),
          shared_profile_(std::make_shared<Profile>(std::move(found.profile))),
          geometry_(std::move(found.geometry)) {}

    Profile learn() {
        learn_keys();
        learn_meals();
        learn_ending();
        // No trial is long enough to fill the board, and some games give up one cell short.
        profile_.snake.spare_cells = 1;
        // An idle screen shows no cells to measure a way out of the board by.
        if (clicks_outside(profile_.controls.start) || clicks_outside(profile_.controls.restart))
            profile_.snake.idle.reset();
        return profile_;
    }

private:
    void learn_keys();
    void learn_meals();
    void learn_ending();
    void note_idle_screen();
    void note_tick(const Trial& trial);
    std::optional<Trial> start_trial();
    Trial require_trial();

    Session& session_;
    LearnOptions options_;
    std::shared_ptr<Profile> shared_profile_;
    Profile& profile_ = *shared_profile_;
    Geometry geometry_;
    PageWatch page_{session_};
    std::optional<BoardTracker> tracker_;
    std::optional<SnakeFeed> feed_;
};

/// A moving snake: the one on screen, or a new one by the first steps that bring one.
std::optional<Trial> SnakeLearner::start_trial() {
    learn_dialog_steps(session_, geometry_, profile_.controls);
    // Anew, because a reader keeps the colours that the profile had.
    tracker_.emplace(session_, Detection{shared_profile_, geometry_}, options_.hints);
    feed_.emplace(session_, *tracker_);
    Restarter restarter(session_, *tracker_, *feed_);
    const Duration tick = profile_.snake.tick.value_or(200ms);
    std::optional<SnakeTracker> snake = restarter.try_start({}, tick);
    if (!snake) {
        note_idle_screen();
        const auto starts_game = [&](const Steps& steps) {
            page_.check([this] { return board_is_there(session_.frame(), geometry_); });
            if (!steps.empty()) snake = restarter.try_start(steps, tick);
            return snake.has_value();
        };
        Controls& controls = profile_.controls;
        if (!starts_game(controls.restart)) {
            const auto found = starts_game(controls.start)
                                   ? controls.start
                                   : find_restart(session_, geometry_, options_, starts_game);
            controls.restart = found.value_or(controls.restart);
        }
    }
    if (!snake) return std::nullopt;
    return Trial(session_, *tracker_, *feed_, std::move(*snake));
}

Trial SnakeLearner::require_trial() {
    if (std::optional<Trial> trial = start_trial()) return std::move(*trial);
    throw Error(ExitCode::no_board,
                "The snake died, and nothing that was tried starts a new game; name the key with --restart.");
}

void SnakeLearner::note_idle_screen() {
    const cv::Mat& pixels = session_.frame().pixels;
    if (profile_.snake.idle || detect_with(profile_, pixels, options_.hints)) return;
    if (clicks_outside(profile_.controls.start)) return;
    const cv::Mat board = crop(pixels, geometry_.bounds().grown(-3));
    if (board.empty()) return;
    profile_.snake.idle = idle_screen_of(board);
    if (!detect(pixels, {&profile_, 1}, {.hints = options_.hints, .lenient = true}).best())
        profile_.snake.idle.reset();
}

void SnakeLearner::note_tick(const Trial& trial) {
    if (const auto tick = trial.tick())
        profile_.snake.tick = std::max(std::chrono::round<std::chrono::milliseconds>(*tick), 1ms);
}

void SnakeLearner::learn_keys() {
    // The keys that set the snake off come first, and are the ones for setting it off again.
    std::vector<SteeringKeys> usual = usual_steering_keys();
    std::stable_partition(usual.begin(), usual.end(),
                          [&](const SteeringKeys& keys) { return keys.up == profile_.snake.keys.up; });
    std::vector<std::pair<SteeringKeys, std::chrono::milliseconds>> sets;
    for (const SteeringKeys& keys : usual) sets.emplace_back(keys, 0ms);
    sets.insert(sets.begin() + 2, {{usual[0], polled_key_hold}, {usual[1], polled_key_hold}});
    std::vector<int> lags;
    std::size_t set = 0;
    for (int tries = 0; tries < trials_per_rule && lags.size() < turns_to_confirm; ++tries) {
        session_.set_key_hold(polled_key_hold);
        Trial trial = require_trial();
        for (std::size_t failures = 0;
             trial.alive() && lags.size() < turns_to_confirm && failures < sets.size();) {
            session_.set_key_hold(sets[set].second);
            if (const auto lag = trial.try_turn(sets[set].first)) {
                lags.push_back(*lag);
            } else if (++failures; lags.empty()) {
                set = (set + 1) % sets.size();
            }
        }
    }
    if (lags.size() < turns_to_confirm) {
        throw Error(
            ExitCode::no_board,
            "Something like a snake moves in this window, but no usual keys steer it; click the game once, "
            "slow it down if it is fast, and try again.");
    }
    std::tie(profile_.snake.keys, profile_.controls.key_hold) = sets[set];
    // A busy machine can make an answer late, but never early.
    profile_.snake.lag = std::ranges::min(lags);
    profile_.snake.queued_keys = !require_trial().can_take_key_back();
    spdlog::info("The keys {} and {} steer it.", to_text(profile_.snake.keys.left),
                 to_text(profile_.snake.keys.right));
}

void SnakeLearner::learn_meals() {
    Trial::Meals meals;
    for (int tries = 0; tries < trials_per_rule && meals.growths.size() < meals_to_measure; ++tries) {
        Trial trial = require_trial();
        trial.eat(meals_to_measure, meals);
        note_tick(trial);
        // While some of the body was unreadable, its length was too.
        const std::size_t looks = profile_.looks.size();
        sort_snake_colours(profile_, meals);
        if (profile_.looks.size() > looks && tries == 0) meals.growths.clear();
    }
    if (meals.growths.empty()) {
        throw Error(ExitCode::no_board,
                    "The snake can be steered, but was never seen to grow; slow the game down if it is fast, "
                    "and try again.");
    }
    SnakeGameRules& rules = profile_.snake;
    rules.movement.growth = std::ranges::min(meals.growths);
    rules.late_food = 2 * meals.with_next_food < meals.eaten && !rules.smooth;
    spdlog::info("It moves every {} ms, and grows by {}.", rules.tick.value_or(0ms).count(),
                 rules.movement.growth);
}

void SnakeLearner::learn_ending() {
    profile_.snake.movement.wrap = require_trial().die();
    start_trial();  // Finds the restart steps.
}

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
    session.set_key_hold(polled_key_hold);
    try {
        MovingSnake found = find_moving_snake(session, options);
        spdlog::info("A snake moves on a board of {}.", to_text(found.geometry.cells()));
        return {.settings = SnakeLearner(session, options, std::move(found)).learn()};
    } catch (const GameOutOfReach& reason) {
        throw Error(ExitCode::no_board, fmt::format("No snake was learnt, because {}; bring the game back, "
                                                    "start it, and try again while the snake runs.",
                                                    reason.what()));
    } catch (const TimeUp&) {
        throw Error(
            ExitCode::no_board,
            "The time ran out before a snake was learnt in this window; start the game with its whole "
            "board showing, and allow more with --timeout.");
    }
}

}  // namespace

const Learner learner{.play = learn_by_playing,
                      .propose_boards = propose_plain_boards,
                      .relabel = relabel_plain_heads,
                      // Playing shows all that a snake has: many have no walls, and a head like the body.
                      .needs_every_kind = [](const Profile& profile) {
                          return !profile.snake.by_colour && !profile.snake.smooth;
                      }};

}  // namespace gridpilot::snake
