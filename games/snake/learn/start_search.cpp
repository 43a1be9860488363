#include "games/snake/learn/start_search.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "calibration/button_choice.hpp"
#include "calibration/restart_search.hpp"
#include "games/snake/vision/idle_screen.hpp"
#include "games/snake/vision/plain_boards.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration slow_tick = 620ms;
constexpr Duration longest_watch = 3s;

/// The largest rectangle of one colour that could be a board.
std::optional<Rect> plain_field_in(const cv::Mat& picture) {
    constexpr int shortest_side = 150;
    for (const PlainArea& area : plain_areas(picture)) {
        const auto [shorter, longer] = std::minmax(area.box.width, area.box.height);
        if (shorter >= shortest_side && longer <= 2 * shorter && area.box.width < 0.97 * picture.cols)
            return from_cv(area.box);
    }
    return std::nullopt;
}

Rect middle_of_window(const cv::Mat& picture) {
    return {picture.cols / 4, picture.rows / 3, picture.cols / 2, picture.rows / 2};
}

/// A pane for writing is plain too, but seldom square, and has no solid thing on it.
bool shows_waiting_snake(const cv::Mat& picture) {
    constexpr int thinnest = 8;  // Pixels: more than the stroke of a letter.
    const std::optional<Rect> place = plain_field_in(picture);
    if (!place) return false;
    if (5 * std::max(place->width, place->height) <= 6 * std::min(place->width, place->height)) return true;
    const cv::Mat field = crop(picture, *place);
    const cv::Mat things = ~pixels_like(field, main_colours(field, 0).at(0).colour);
    cv::Mat solid;
    cv::morphologyEx(things, solid, cv::MORPH_OPEN, cv::Mat::ones(thinnest, thinnest, CV_8U));
    return 2 * cv::countNonZero(solid) > cv::countNonZero(things);
}

bool shows_start_button(const cv::Mat& picture, bool in_browser) {
    return !buttons_labelled(std::array{ButtonLabel::start}, picture, middle_of_window(picture), in_browser)
                .empty();
}

class SnakeWatch {
public:
    SnakeWatch(Session& session, const SearchHints& hints) : session_(session), hints_(hints) {}

    /// For as long as something new happens, and at least for `patience`.
    bool watch(Duration patience) {
        const Time began = session_.now();
        session_.wait_until(longest_watch + patience, [&] {
            for (const Motion& motion : with_lone_tails_last(motions_.add(session_.frame()))) {
                std::optional<MovingSnake> seen = board_from_motion(motion, hints_);
                if (!seen || is_decoration(seen->field)) continue;
                // A snake with room ahead goes on. The strokes of three letters can be alike by chance.
                if (seen->needs_more_steps && motion.fronts.size() == fewest_steps) break;
                found = std::move(seen);
                return !found->needs_more_steps;
            }
            return session_.now() > std::max(began + patience, last_news() + slow_tick);
        });
        return found.has_value();
    }

    /// Cells may be oblong, which only a step each way shows for sure.
    void measure_other_side() {
        const std::optional<Direction> turn = found.value().turn_to_measure;
        if (!turn) return;
        press(*turn);
        session_.wait_until(6 * *found->profile.snake.tick, [&] {
            return std::ranges::any_of(motions_.add(session_.frame()),
                                       [&](const Motion& motion) { return measure_turn(*found, motion); });
        });
    }

    /// Many snakes wait for a key, and none takes one that leads back into it.
    bool watch_and_nudge(Duration patience) {
        if (watch(patience)) return true;
        if (last_news() < last_nudge_) return false;
        for (const Direction move : {Direction::right, Direction::down}) {
            press(move);
            if (watch(slow_tick)) return true;
        }
        last_nudge_ = session_.now();
        return false;
    }

    /// What still moves on this field with no input is a decoration, and is passed over from then on.
    void suspect(const cv::Rect& field) {
        suspect_ = field;
        watch(2 * slow_tick);
        if (!has_seen_suspect_) suspect_ = {};
    }

    /// A click may give a game the keyboard without changing a pixel.
    void forget_nudge() { last_nudge_ = {}; }

    std::optional<MovingSnake> found;

private:
    bool is_decoration(const cv::Rect& field) {
        const bool is_same = 5 * (field & suspect_).area() > 4 * (field | suspect_).area();
        has_seen_suspect_ |= is_same;
        return is_same;
    }

    void press(Direction move) {
        for (const SteeringKeys& keys : {wasd_keys(), SteeringKeys()})
            session_.send(keys[move], [](Delivery refusal) { return refusal != Delivery::dialog; });
    }

    [[nodiscard]] Time last_news() const {
        return std::max(motions_.last_stir(), motions_.last_upheaval()).value_or(Time());
    }

    Session& session_;
    SearchHints hints_;
    MotionWatch motions_;
    Time last_nudge_;
    cv::Rect suspect_;
    bool has_seen_suspect_ = false;
};

/// Until the board is known, a coarse grid over its likely place shows whether a step has changed the screen.
Geometry coarse_grid(const cv::Mat& window, const SearchHints& hints) {
    constexpr int cells = 12;
    const Rect place = hints.region.value_or(plain_field_in(window).value_or(middle_of_window(window)));
    return Geometry::regular({1.0 * place.x, 1.0 * place.y},
                             {1.0 * place.width / cells, 1.0 * place.height / cells}, {cells, cells});
}

/// The controls whose restart steps got the snake moving.
std::optional<Controls> search_for_start(Session& session, const LearnOptions& options, const Geometry& grid,
                                         SnakeWatch& watch, bool has_button) {
    UnlabelledBoard screen(session, grid, options.hints);
    Controls controls;
    EndMessages messages(screen, controls, false);
    RestartSearch search(screen, messages, controls, {}, options.in_browser);
    search.set_watch([&](const Step& last, Duration patience) {
        // Behind its menu, a game may take arrows, and so end unseen before its button has been pressed.
        if (std::exchange(has_button, false) && last == Step(Key{"Return"})) return watch.watch(patience);
        if (!std::holds_alternative<Key>(last) || patience > 1s) watch.forget_nudge();
        return watch.watch_and_nudge(patience);
    });
    if (options.restart) controls.restart = restart_steps(options.restart, grid);
    const bool has_started = search.restart([] { return false; }) ||
                             (options.is_the_game && search.watch_user([&] { return watch.watch({}); }));
    return has_started ? std::optional(controls) : std::nullopt;
}

}  // namespace

bool shows_moving_snake(Session& session, const SearchHints& hints) {
    return SnakeWatch(session, hints).watch(slow_tick);
}

std::optional<MovingSnake> find_moving_snake(Session& session, const LearnOptions& options,
                                             const cv::Rect& suspect) {
    const cv::Mat first = session.grab().pixels.clone();
    SnakeWatch watch(session, options.hints);
    if (!suspect.empty()) watch.suspect(suspect);
    const bool runs = watch.found || watch.watch(slow_tick);
    const bool has_button = !runs && shows_start_button(first, options.in_browser);
    // Keys could do harm to a page that is no game.
    if (!runs && !options.is_the_game && !has_button && !shows_waiting_snake(first)) return std::nullopt;
    if (runs || (!has_button && watch.watch_and_nudge({}))) {
        watch.measure_other_side();
        return watch.found;
    }

    const Geometry grid = coarse_grid(first, options.hints);
    std::optional<Controls> controls = search_for_start(session, options, grid, watch, has_button);
    if (!controls) return std::nullopt;
    watch.measure_other_side();
    MovingSnake& found = watch.found.value();
    controls->start = steps_tied_to(found.geometry, std::exchange(controls->restart, {}), grid);
    found.profile.controls = *controls;
    found.profile.snake.idle = idle_screen_of(crop(first, found.geometry.bounds()));
    return found;
}

}  // namespace gridpilot::snake
