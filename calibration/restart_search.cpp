#include "calibration/restart_search.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "calibration/dialog_search.hpp"
#include "vision/learn/buttons.hpp"

namespace gridpilot {
namespace {

constexpr std::chrono::milliseconds trial_patience{450};
constexpr std::chrono::milliseconds proven_patience{2000};
constexpr std::chrono::milliseconds between_steps{300};
constexpr std::size_t most_buttons_tried = 8;
constexpr std::size_t most_steps_before_restart = 2;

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

RestartSearch::RestartSearch(UnlabelledBoard& board, Steps given, bool in_browser)
    : board_(&board), given_(std::move(given)), in_browser_(in_browser) {}

void RestartSearch::close_dialogs() {
    if (learn_dialog_steps(board_->session(), board_->geometry(), controls_)) board_->settle();
}

// A step that is on trial may have opened any dialog, so the only answer that is safe is to cancel it.
void RestartSearch::cancel_dialog() {
    if (!board_->has_dialog()) return;
    board_->session().note_game_end();
    board_->session().close_dialogs({.dialog = {Key{"Escape"}}}, board_->geometry(), between_steps);
    if (board_->has_dialog()) throw GameOutOfReach("a dialog has opened");
    board_->settle();
}

RestartSearch::Effect RestartSearch::attempt(const Steps& steps, Duration patience,
                                             const std::function<bool()>& is_new_game) {
    const ClusterGrid before = board_->clusters();
    board_->run(steps);
    // A pressed button or a clock may change before the board does.
    const Time end = board_->now() + patience;
    while (board_->await_change(end - board_->now()) && !is_new_game() && board_->now() < end) {
    }
    cancel_dialog();
    if (is_new_game()) return Effect::new_game;
    if (board_->clusters() != before && !board_->still_shows(before))
        throw GameOutOfReach("the board has vanished");
    return board_->clusters() == before ? Effect::none : Effect::other;
}

Steps RestartSearch::candidates(const cv::Mat& in_play) const {
    if (!given_.empty()) return {given_.front(), Key{"Return"}};
    Steps steps{Key{"F2"}, Key{"n"}, Key{"r"}};
    if (!in_browser_) steps.emplace_back(Key{.name = "r", .ctrl = true});
    steps.emplace_back(Key{"Return"});
    if (!in_browser_) steps.emplace_back(Key{.name = "n", .ctrl = true});

    std::vector<Anchor> buttons = find_buttons(board_->pixels(), in_play, board_->geometry(), in_browser_);
    buttons.resize(std::min(buttons.size(), in_play.empty() ? std::size_t{2} : most_buttons_tried));
    for (const Anchor& button : buttons) steps.emplace_back(ClickStep{button});
    std::erase_if(steps, [&](const Step& step) { return std::ranges::count(rejected_, step) > 0; });
    return steps;
}

bool RestartSearch::clears_the_view(const Step& step) const {
    if (const auto* key = std::get_if<Key>(&step)) return key->name == "Return";
    return board_->geometry().bounds().contains(board_->geometry().pixel_at(std::get<ClickStep>(step).place));
}

bool RestartSearch::restart(const std::function<bool()>& is_new_game, const cv::Mat& in_play) {
    close_dialogs();
    if (is_new_game()) return true;
    // A win and a loss may need different steps, so new ones follow those that did not work this time.
    Steps path = controls_.restart;
    if (!path.empty()) {
        for (int tries = 0; tries < 2; ++tries) {  // The first may only close a message.
            if (attempt(path, proven_patience, is_new_game) == Effect::new_game) return true;
        }
        path.emplace_back(WaitStep{between_steps});
    }
    Steps left = candidates(in_play);
    for (std::size_t cleared = 0; !left.empty();) {
        const Step step = left.front();
        left.erase(left.begin());
        const auto* click = std::get_if<ClickStep>(&step);
        if (click != nullptr && given_.empty() &&
            !may_press(board_->session(), board_->geometry().pixel_at(click->place), in_browser_)) {
            spdlog::debug("Leaving out {}: it is a link or a field", describe_step(step, board_->geometry()));
            continue;
        }
        spdlog::debug("Trying to restart with {}", describe_step(step, board_->geometry()));
        const Effect effect = attempt({step}, given_.empty() ? trial_patience : proven_patience, is_new_game);
        if (effect == Effect::new_game) {
            spdlog::info("A new game starts with {}.", describe_step(step, board_->geometry()));
            path.push_back(step);
            controls_.restart = path;
            return true;
        }
        if (effect == Effect::none) continue;
        if (in_play.empty()) return false;
        if (clears_the_view(step) && ++cleared <= most_steps_before_restart) {
            // That was a message drawn inside the window, and it may have kept the others from working.
            path.insert(path.end(), {step, WaitStep{between_steps}});
            left = candidates(in_play);
        } else {
            // Escape ends some games, so it is kept for a menu or a screen that a step has brought up.
            board_->run({Key{"Escape"}});
            board_->await_change(trial_patience);
        }
    }
    return false;
}

void RestartSearch::reject() {
    if (controls_.restart.empty() || !given_.empty()) return;
    rejected_.push_back(controls_.restart.back());
    controls_.restart.clear();
}

}  // namespace gridpilot
