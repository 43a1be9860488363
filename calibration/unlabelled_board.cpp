#include "calibration/unlabelled_board.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <utility>

#include "games/minesweeper/clicker.hpp"

namespace gridpilot::minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr Duration poll_interval = 15ms;
constexpr Duration known_looks_rest = 70ms;
constexpr Duration new_look_rest = 350ms;
constexpr Duration restless_limit = 5s;  // Some boards never stand still.
constexpr Duration pointer_rest = 40ms;  // Leaving a cell sooner can cancel the click.
constexpr Duration slow_pointer_rest = 150ms;
constexpr Duration open_menu_limit = 3s;
constexpr Duration answer_time = 400ms;
constexpr Duration slow_answer_time = 700ms;

bool same_pixels(const cv::Mat& a, const cv::Mat& b, const Rect& area) {
    if (a.size() != b.size()) return false;
    const cv::Rect box = cv::Rect(area.x, area.y, area.width, area.height) & cv::Rect({}, a.size());
    return box.empty() || cv::norm(a(box), b(box), cv::NORM_INF) == 0;
}

}  // namespace

UnlabelledBoard::UnlabelledBoard(const Stage& stage, Geometry geometry, Time deadline)
    : stage_(stage), recovery_(stage), geometry_(std::move(geometry)), deadline_(deadline) {}

void UnlabelledBoard::grab() {
    for (;; recovery_.wait_out(Delivery::hidden)) {
        stage_.sink.check_user();
        if (now() > deadline_) throw CannotGoOn("the time is up");
        if (const std::optional<Frame> frame = stage_.source.grab()) {
            // The fourth byte means nothing, so it must not count as a change.
            pixels_ = cv::Mat();
            cv::bitwise_or(frame->pixels, cv::Scalar(0, 0, 0, 255), pixels_);
            client_ = frame->client;
            return;
        }
    }
}

bool UnlabelledBoard::wait_until(Duration patience, const std::function<bool()>& condition) {
    for (const Time end = now() + patience; now() < end;) {
        stage_.pause(poll_interval);
        grab();
        if (condition()) return true;
    }
    return false;
}

void UnlabelledBoard::stand_still() {
    grab();
    for (const Time end = now() + restless_limit; now() < end;) {
        const cv::Mat last = pixels_;
        const auto moves = [&] { return !same_pixels(last, pixels_, geometry_.bounds()); };
        if (wait_until(known_looks_rest, moves)) continue;
        if (looks_.knows_all(pixels_, geometry_) || !wait_until(new_look_rest, moves)) return;
    }
}

void UnlabelledBoard::look() {
    stand_still();
    clusters_ = looks_.enter(pixels_, geometry_);
}

bool UnlabelledBoard::await_change(Duration patience) {
    const cv::Mat before = pixels_;
    const auto changed = [&] { return !same_pixels(before, pixels_, {0, 0, before.cols, before.rows}); };
    wait_until(patience, changed);
    look();
    return changed();
}

bool UnlabelledBoard::send(const Action& action) {
    std::optional<Time> covered_since;
    for (bool escaped = false;; grab()) {
        const Delivery delivery = stage_.send(action, client_);
        if (delivery == Delivery::sent) break;
        if (has_dialog() && !std::holds_alternative<Key>(action)) return false;
        // What lies on top may be a menu that a click has opened. One that holds the keyboard gets no Escape,
        // since the guard cannot tell whose it is.
        if (delivery == Delivery::covered && has_clicked_ && !escaped) {
            if (!covered_since) covered_since = now();
            if (now() - *covered_since > open_menu_limit)
                throw CannotGoOn("a click seems to have opened a menu");
            escaped = stage_.send(Key{"Escape"}, client_) == Delivery::sent;
            stage_.pause(slow_pointer_rest);
        } else {
            recovery_.wait_out(delivery);
        }
    }
    has_clicked_ |= std::holds_alternative<Click>(action);
    recovery_.reset();
    return true;
}

void UnlabelledBoard::park() {
    if (const auto pixel = parking_place(geometry_, client_.size())) send(Hover{*pixel});
}

std::vector<Point> UnlabelledBoard::click(std::span<const Point> cells, Button button) {
    std::vector<Point> changed = try_clicks(cells, button, needs_slow_clicks());
    if (!changed.empty() || has_dialog()) return changed;
    changed = try_clicks(cells.first(1), button, true);
    if (!changed.empty()) ++slow_answers_;
    return changed;
}

std::vector<Point> UnlabelledBoard::try_clicks(std::span<const Point> cells, Button button, bool slowly) {
    const ClusterGrid before = clusters_;
    const cv::Mat pixels_before = pixels_;
    for (const Point cell : cells) {
        const Point pixel = geometry_.centre_of(cell);
        if (slowly && send(Hover{pixel})) stage_.pause(pointer_rest);
        if (!send(Click{pixel, button})) break;
        if (slowly) stage_.pause(slow_pointer_rest);
    }
    stage_.pause(pointer_rest);
    park();

    // A cell also changes while it is pressed or hovered, so an answer counts only once the board is at rest.
    const auto repainted = [&](Point cell) {
        return !same_pixels(pixels_before, pixels_, geometry_.bounds_of(cell));
    };
    const Time end = now() + (slowly ? slow_answer_time : answer_time);
    do {
        wait_until(end - now(), [&] { return std::ranges::all_of(cells, repainted) || has_dialog(); });
        look();
    } while (now() < end && !std::ranges::all_of(cells, repainted) && !has_dialog());

    std::vector<Point> changed(cells.begin(), cells.end());
    std::erase_if(changed, [&](Point cell) { return clusters_[cell] == before[cell]; });
    return changed;
}

void UnlabelledBoard::run(const Steps& steps) {
    for (const Step& step : steps) {
        if (const auto* key = std::get_if<Key>(&step)) {
            send(*key);
        } else if (const auto* click = std::get_if<ClickStep>(&step)) {
            const Point pixel = geometry_.pixel_at(click->place);
            if (!client_.size().contains(pixel) || !send(Click{pixel})) continue;
            stage_.pause(slow_pointer_rest);
            park();
        } else {
            stage_.pause(std::get<WaitStep>(step).length);
        }
    }
}

// Escape ends some games, so it goes only to a menu that is there: `send` finds it covering the place.
void UnlabelledBoard::close_menu(Point cell) {
    constexpr int into_menu = 12;
    const Point centre = geometry_.centre_of(cell);
    for (const Point pixel : {centre + Point{into_menu, into_menu}, centre + Point{into_menu, -into_menu},
                              centre - Point{into_menu, into_menu}, centre - Point{into_menu, -into_menu}}) {
        if (client_.size().contains(pixel)) send(Hover{pixel});
    }
    park();
    look();
}

LookId UnlabelledBoard::look_under_pointer(Point cell) {
    send(Hover{geometry_.centre_of(cell)});
    stage_.pause(slow_pointer_rest);
    stand_still();
    const LookId hovered = looks_.enter(pixels_, geometry_, cell);
    park();
    stage_.pause(slow_pointer_rest);
    look();
    return hovered;
}

}  // namespace gridpilot::minesweeper
