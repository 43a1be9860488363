#include "games/snake/learn/start_search.hpp"

#include <cmath>

#include "calibration/page_watch.hpp"
#include "games/snake/learn/screens.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_open = 150ms;

std::vector<Action> opening_actions(const cv::Mat& picture, std::optional<Rect> board,
                                    const LearnOptions& options) {
    std::vector<Action> actions;
    if (options.restart) actions.emplace_back(*options.restart);
    for (const char* name : {"Return", "Space"}) actions.emplace_back(Key{name});
    for (const Point place : places_to_click(picture, board, options.in_browser))
        actions.emplace_back(Click{place});
    for (const char* name : {"r", "n", "F2"}) actions.emplace_back(Key{name});
    return actions;
}

bool may_try(Session& session, const Action& action, const LearnOptions& options) {
    const std::optional<Point> pixel = pixel_of(action);
    return !pixel || action == options.restart || may_press(session, *pixel, options.in_browser);
}

/// A click is kept as a share of the board, which also holds on an idle screen that shows no cells.
Steps as_steps(const Action& action, const Geometry& geometry) {
    if (const auto* key = std::get_if<Key>(&action)) return {*key};
    const Rect board = geometry.bounds();
    const Point pixel = std::get<Click>(action).pixel - board.origin();
    const auto hundredths = [](double value) { return std::round(value * 100) / 100; };
    const RealPoint share{1.0 * pixel.x / board.width, 1.0 * pixel.y / board.height};
    const RealPoint at{hundredths(std::clamp(share.x, 0.0, 1.0)), hundredths(std::clamp(share.y, 0.0, 1.0))};
    const auto beyond = [&](double value, int cells) {
        return hundredths((value - std::clamp(value, 0.0, 1.0)) * cells);
    };
    return {
        ClickStep{{at, {beyond(share.x, geometry.cells().width), beyond(share.y, geometry.cells().height)}}}};
}

/// Less the digits of a score or a clock.
std::string page_name(Session& session) {
    std::string title = session.window().title();
    std::erase_if(title, [](char c) { return c >= '0' && c <= '9'; });
    return title;
}

/// Presses the arrow and then the WASD key for one way, and watches for a snake after each.
std::optional<MovingSnake> nudge_and_watch(Session& session, const std::function<void()>& check_page,
                                           const SearchHints& hints, Direction way) {
    const std::vector<SteeringKeys> usual = usual_steering_keys();
    for (const SteeringKeys& keys : std::span(usual).first(2)) {
        check_page();
        session.send(keys[way]);
        if (std::optional<MovingSnake> found = recognise_snake(capture_clip(session), hints)) {
            found->profile.snake.keys = keys;
            return found;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<SteeringKeys> usual_steering_keys() {
    return {{}, {{"w"}, {"d"}, {"s"}, {"a"}}, {{"i"}, {"l"}, {"k"}, {"j"}}, {{"k"}, {"l"}, {"j"}, {"h"}}};
}

std::optional<Steps> find_restart(Session& session, const Geometry& geometry, const LearnOptions& options,
                                  const std::function<bool(const Steps&)>& starts_game) {
    for (const Action& action : opening_actions(session.grab().pixels, geometry.bounds(), options)) {
        Steps steps = as_steps(action, geometry);
        if (may_try(session, action, options) && starts_game(steps)) return steps;
    }
    return std::nullopt;
}

MovingSnake find_moving_snake(Session& session, const LearnOptions& options) {
    const SearchHints& hints = options.hints;
    // No board is known yet, so only the title says that a browser still shows the game.
    PageWatch page(session);
    const auto check_page = [&, name = page_name(session)] {
        page.check([&] { return !options.in_browser || page_name(session) == name; });
    };
    if (auto found = recognise_snake(capture_clip(session), hints)) return std::move(*found);

    // A snake ignores the way that leads back into it, and shows too little if sent at a near wall.
    for (const Direction way : {Direction::right, Direction::up}) {
        if (auto found = nudge_and_watch(session, check_page, hints, way)) return std::move(*found);
        for (const Action& action : opening_actions(session.grab().pixels, hints.region, options)) {
            check_page();
            if (!may_try(session, action, options)) continue;
            session.send(action);
            session.pause(time_to_open);
            std::optional<MovingSnake> found = nudge_and_watch(session, check_page, hints, way);
            if (!found) continue;
            found->profile.controls.start = as_steps(action, found->geometry);
            return std::move(*found);
        }
    }
    throw Error(
        ExitCode::no_board,
        "No snake moved in this window, whatever was pressed; start the game with its whole board showing, "
        "and try again while the snake runs.");
}

}  // namespace gridpilot::snake
