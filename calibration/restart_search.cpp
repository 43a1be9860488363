#include "calibration/restart_search.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "calibration/button_choice.hpp"
#include "vision/learn/anchor.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr auto key_patience = 350ms;
constexpr auto button_patience = 1000ms;
constexpr auto proven_patience = 2500ms;
constexpr auto between_steps = 400ms;
constexpr auto time_to_load = 1200ms;  // A page may paint its board before it is ready for clicks.
constexpr auto new_board_rest = 200ms;
constexpr auto time_for_user = 30s;
constexpr std::size_t most_buttons_tried = 4;  // On one screen, before the keys and again after them.
constexpr int most_screens = 4;

bool is_reload(const Step& step) {
    return step == Step(Key{"F5"});
}

std::string describe_step(const Step& step, const Geometry& geometry) {
    if (const auto* key = std::get_if<Key>(&step)) return to_text(*key);
    const Point pixel = geometry.pixel_at(std::get<ClickStep>(step).place);
    return fmt::format("a click at {},{}", pixel.x, pixel.y);
}

}  // namespace

Steps restart_steps(const std::optional<Action>& given, const Geometry& geometry) {
    if (!given) return {};
    if (const std::optional<Point> pixel = pixel_of(*given)) return {ClickStep{anchor_of(*pixel, geometry)}};
    return {std::get<Key>(*given)};
}

Steps steps_tied_to(const Geometry& board, Steps steps, const Geometry& from) {
    for (Step& step : steps) {
        if (auto* click = std::get_if<ClickStep>(&step))
            click->place = anchor_of(from.pixel_at(click->place), board);
    }
    return steps;
}

Steps reload_steps() {
    return {Key{"F5"}, WaitStep{time_to_load}};
}

RestartSearch::RestartSearch(UnlabelledBoard& board, EndMessages& messages, Controls& controls, Steps given,
                             bool in_browser)
    : board_(&board),
      messages_(&messages),
      controls_(&controls),
      given_(std::move(given)),
      in_browser_(in_browser) {}

// The check may search the whole window, so it is made only on a board that has changed and come to rest.
bool RestartSearch::await_new_game(Duration patience, const Check& is_new_game) {
    GridPicture checked = board_->picture();
    const auto has_changed = [&] { return !board_->changed_since(checked).empty() || board_->has_dialog(); };
    for (const Time end = board_->now() + patience; board_->wait_until(end - board_->now(), has_changed);) {
        board_->settle(new_board_rest);
        // A step that is on trial may have opened any dialog.
        if (!messages_->cancel_dialog()) throw GameOutOfReach("a dialog has opened");
        messages_->close_messages();
        if (is_new_game()) return true;
        if (board_->now() >= end) break;
        checked = board_->picture();
    }
    return false;
}

bool RestartSearch::run_and_watch(Steps steps) {
    Duration patience = key_patience;
    if (const auto* wait = std::get_if<WaitStep>(&steps.back()); wait != nullptr && steps.size() > 1) {
        patience = wait->length;
        steps.pop_back();
    }
    board_->run(steps);
    if (watch_(steps.back(), patience)) return true;
    if (!messages_->cancel_dialog()) throw GameOutOfReach("a dialog has opened");
    board_->wait_until({}, [] { return true; });
    return false;
}

RestartSearch::Effect RestartSearch::attempt(const Steps& steps, Duration patience,
                                             const Check& is_new_game) {
    const GridPicture before = board_->picture();
    if (!watch_) board_->run(steps);
    if (watch_ ? run_and_watch(steps) : await_new_game(patience, is_new_game)) return Effect::new_game;
    // Fewer are a highlight, or mines that are still going off.
    const bool other_screen = 8 * std::ssize(board_->changed_since(before)) > before.cells.size().area();
    return other_screen ? Effect::other : Effect::none;
}

Steps RestartSearch::candidates() {
    if (!given_.empty()) return {given_.front(), Key{"Return"}};
    const Geometry& geometry = board_->geometry();
    Steps steps;
    const auto add_buttons = [&](std::span<const ButtonLabel> labels) {
        std::vector<LabelledButton> buttons =
            buttons_labelled(labels, board_->picture().pixels, geometry.bounds(), in_browser_);
        buttons.resize(std::min(buttons.size(), most_buttons_tried));
        for (const LabelledButton& button : buttons) {
            steps.emplace_back(ClickStep{anchor_of(button.middle(), geometry), button.label});
            if (!button.framed) bare_words_.push_back(steps.back());
        }
    };
    if (watch_) {
        // Return closes an alert, under which no button works. Space may scroll a page.
        steps.emplace_back(Key{"Return"});
        add_buttons(std::array{ButtonLabel::restart, ButtonLabel::start, ButtonLabel::arrow});
        steps.insert(steps.end(), {Key{"Space"}, Key{"r"}, ClickStep{{{0.5, 0.5}}}, Key{"n"}, Key{"F2"}});
    } else {
        add_buttons(
            std::array{ButtonLabel::restart, ButtonLabel::face, ButtonLabel::arrow, ButtonLabel::start});
        steps.insert(steps.end(), {Key{"F2"}, Key{"n"}, Key{"r"}, Key{"Return"}});
    }
    if (in_browser_) {
        steps.emplace_back(Key{"F5"});
    } else {
        steps.insert(steps.end(), {Key{.name = "n", .ctrl = true}, Key{.name = "r", .ctrl = true}});
    }
    add_buttons(std::array{ButtonLabel::dismiss, ButtonLabel::level});
    std::erase_if(steps, [&](const Step& step) { return std::ranges::count(rejected_, step) > 0; });
    return steps;
}

bool RestartSearch::search(Steps path, const Check& is_new_game) {
    Steps left = candidates();
    bool reloaded = false;
    for (int screens = 1; !left.empty();) {
        Steps steps{left.front()};
        left.erase(left.begin());
        const std::string words = describe_step(steps[0], board_->geometry());
        const auto* click = std::get_if<ClickStep>(&steps[0]);
        const Duration patience = !given_.empty() || is_reload(steps[0]) ? proven_patience
                                  : click != nullptr                     ? button_patience
                                                                         : key_patience;
        if (click != nullptr && given_.empty() &&
            !may_press(board_->session(), board_->geometry().pixel_at(click->place), in_browser_,
                       std::ranges::count(bare_words_, steps[0]) > 0)) {
            spdlog::debug("Leaving out {}: it is a link or a field", words);
            continue;
        }
        if (is_reload(steps[0])) {
            if (std::exchange(reloaded, true)) continue;
            path.clear();
            steps = reload_steps();
        }
        spdlog::debug("Trying to restart with {}", words);
        const Effect effect = attempt(steps, patience, is_new_game);
        if (effect == Effect::none) continue;
        path.insert(path.end(), steps.begin(), steps.end());
        if (effect == Effect::new_game) {
            spdlog::info("A new game starts with {}.", words);
            controls_->restart = path;
            return true;
        }
        // That closed a card or brought up a menu, so there are other buttons now.
        if (steps.size() == 1) path.emplace_back(WaitStep{between_steps});
        if (++screens <= most_screens) left = candidates();
    }
    return false;
}

bool RestartSearch::restart(const Check& is_new_game) {
    messages_->close_all();
    if (is_new_game()) return true;
    // What was tried before a key that worked may have played no part.
    const Steps last{controls_->restart.empty() ? Step(WaitStep{}) : controls_->restart.back()};
    if (controls_->restart.size() > 1 && std::holds_alternative<Key>(last[0]) &&
        !std::exchange(shortened_, true) && attempt(last, key_patience, is_new_game) == Effect::new_game) {
        controls_->restart = last;
        return true;
    }
    Steps path = controls_->restart;
    if (!path.empty()) {
        for (int tries = 0; tries < 2; ++tries) {  // The first may only close a message.
            if (attempt(path, proven_patience, is_new_game) == Effect::new_game) return true;
        }
        // A win and a loss may need different steps, so new ones follow those that did not work this time.
        path.emplace_back(WaitStep{between_steps});
    }
    return search(path, is_new_game);
}

bool RestartSearch::watch_user(const Check& is_new_game) {
    constexpr auto glance = 100ms;
    Session& session = board_->session();
    session.suspend_mouse_stop();
    std::ignore = session.user_action();
    spdlog::warn("No way to start a new game was found. Start one yourself now, and gridpilot will see how.");
    std::optional<Action> last;
    Time acted;
    const Geometry geometry = board_->geometry();
    GridPicture checked = board_->picture();
    for (const Time end = board_->now() + time_for_user; board_->now() < end;) {
        const bool changed =
            board_->wait_until(glance, [&] { return !board_->changed_since(checked).empty(); });
        if (std::optional<Action> action = session.user_action()) {
            last = std::move(action);
            acted = board_->now();
        }
        if (!changed) continue;
        // An earlier click may only have opened a menu, which is another window.
        const bool was_the_cause = last && board_->now() - acted < button_patience;
        if (!watch_) board_->settle(new_board_rest);
        checked = board_->picture();
        if (!is_new_game()) continue;
        if (!was_the_cause) return true;
        controls_->restart = restart_steps(last, geometry);
        spdlog::info("A new game starts with {}.", describe_step(controls_->restart[0], geometry));
        return true;
    }
    return false;
}

void RestartSearch::reject() {
    if (controls_->restart.empty() || !given_.empty()) return;
    const auto is_action = [](const Step& step) { return !std::holds_alternative<WaitStep>(step); };
    rejected_.push_back(*std::find_if(controls_->restart.rbegin(), controls_->restart.rend(), is_action));
    controls_->restart.clear();
}

}  // namespace gridpilot
