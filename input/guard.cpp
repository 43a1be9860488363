#include "input/guard.hpp"

#include <algorithm>

#include "input/user_stop.hpp"
#include "platform/diagnosis.hpp"

namespace gridpilot {
namespace {

Action shifted(Action action, Point by) {
    if (auto* click = std::get_if<Click>(&action)) click->pixel = click->pixel + by;
    if (auto* hover = std::get_if<Hover>(&action)) hover->pixel = hover->pixel + by;
    return action;
}

class Guard final : public InputSink {
public:
    Guard(Desktop& desktop, WindowId game, std::unique_ptr<InputDevice> device, Clock& clock)
        : desktop_(desktop), game_(game), device_(std::move(device)), stop_(*device_, clock) {}

    Delivery perform(const Action& action, const Rect& client) override {
        return send(action, client, game_);
    }
    Delivery perform_in_dialog(const Action& action, const Rect& client, WindowId dialog) override {
        return send(action, client, dialog);
    }

    void check_user() override { stop_.check(); }
    void suspend_mouse_stop() override { stop_.disarm(); }

    std::optional<Action> user_action() override {
        std::optional<Action> action = stop_.take_last_action();
        const std::optional<Rect> client = desktop_.shown_at(game_);
        if (!action || !client) return std::nullopt;
        const std::optional<Point> pixel = pixel_of(*action);
        if (!pixel) return desktop_.focused_window() == game_ ? action : std::nullopt;
        if (!client->contains(*pixel) || desktop_.window_at(*pixel) != game_) return std::nullopt;
        return Click{*pixel - client->origin()};
    }

private:
    Delivery send(const Action& action, const Rect& client, WindowId target) {
        if (stop_.wait_for_mouse()) return Delivery::moved;  // The user may have changed anything meanwhile.
        Delivery delivery = check(action, client, target);
        const Action on_screen = shifted(action, client.origin());
        if (delivery == Delivery::sent && !device_->aim(on_screen)) delivery = Delivery::covered;
        // Last, so that a user who has just clicked elsewhere is not answered by raising the game.
        stop_.check();
        if (delivery != Delivery::sent) return delivery;
        stop_.arm();
        if (const auto* click = std::get_if<Click>(&on_screen)) {
            device_->click(*click);
        } else if (const auto* hover = std::get_if<Hover>(&on_screen)) {
            device_->move_to(hover->pixel);
        } else {
            device_->press(std::get<Key>(action));
        }
        return Delivery::sent;
    }

    Delivery check(const Action& action, const Rect& client, WindowId target) {
        const std::optional<Point> pixel = pixel_of(action);
        if (target == game_ && pixel && client.size().contains(*pixel) &&
            desktop_.takes_click(game_, client, client.origin() + *pixel))
            return Delivery::sent;
        const std::optional<WindowId> focus = desktop_.focused_window();
        const auto shown = desktop_.shown_at(game_);
        if (!shown && !desktop_.window(game_)) throw window_closed_error();
        if (!shown) return Delivery::hidden;
        if (*shown != client) return Delivery::moved;
        if (desktop_.held_modifier()) return Delivery::key_held;
        if (target == game_ && dialog_intercepts(!pixel, focus)) return Delivery::dialog;
        if (pixel && !client.size().contains(*pixel)) return Delivery::hidden;
        if (pixel && desktop_.window_at(client.origin() + *pixel) != target) return Delivery::covered;
        return focus == target ? Delivery::sent : Delivery::unfocused;
    }

    // Toolkits hand a key to their modal dialog even while the game has the focus.
    bool dialog_intercepts(bool is_key, std::optional<WindowId> focus) {
        if (is_key) return !desktop_.dialogs_of(game_).empty();
        return focus && focus != game_ &&
               std::ranges::count(desktop_.dialogs_of(game_), *focus, &WindowInfo::id) > 0;
    }

    Desktop& desktop_;
    WindowId game_;
    std::unique_ptr<InputDevice> device_;
    UserStop stop_;
};

}  // namespace

std::unique_ptr<InputSink> guarded_input(Desktop& desktop, WindowId game, std::unique_ptr<InputDevice> device,
                                         Clock& clock) {
    return std::make_unique<Guard>(desktop, game, std::move(device), clock);
}

}  // namespace gridpilot
