#include "calibration/unlabelled_board.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "vision/grid_locator.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration known_looks_rest = 70ms;
constexpr Duration new_look_rest = 350ms;
constexpr Duration restless_limit = 5s;  // Some boards never stand still.
constexpr Duration pointer_rest = 40ms;  // Leaving a cell sooner can cancel the click.
constexpr Duration slow_pointer_rest = 150ms;
constexpr Duration longest_grab = 500ms;  // A browser holds the pointer for a moment after a click.
constexpr Duration open_menu_limit = 3s;
constexpr Duration answer_time = 400ms;
constexpr Duration slow_answer_time = 700ms;

bool is_unchanged(const cv::Mat& before, const cv::Mat& after, const Rect& area) {
    return before.size() == after.size() && same_pixels(before, after, to_cv(part_within(before, area)));
}

}  // namespace

// The fourth byte means nothing, so it must not count as a change.
void UnlabelledBoard::copy_frame() {
    pixels_ = cv::Mat();
    cv::bitwise_or(session_.frame().pixels, cv::Scalar(0, 0, 0, 255), pixels_);
}

bool UnlabelledBoard::wait_until(Duration patience, const std::function<bool()>& condition) {
    return session_.wait_until(patience, [&] {
        copy_frame();
        return condition();
    });
}

void UnlabelledBoard::stand_still() {
    session_.grab();
    copy_frame();
    for (const Time end = now() + restless_limit; now() < end;) {
        const cv::Mat last = pixels_;
        const auto moves = [&] { return !is_unchanged(last, pixels_, geometry_.bounds()); };
        if (wait_until(known_looks_rest, moves)) continue;
        if (looks_.knows_all(pixels_, geometry_) || !wait_until(new_look_rest, moves)) return;
    }
}

void UnlabelledBoard::settle() {
    stand_still();
    clusters_ = looks_.assign(pixels_, geometry_);
    if (last_acted_on_.size() != clusters_.size()) last_acted_on_ = clusters_;
}

bool UnlabelledBoard::await_change(Duration patience) {
    const cv::Mat before = pixels_;
    const auto changed = [&] { return !is_unchanged(before, pixels_, bounds_of(before)); };
    wait_until(patience, changed);
    settle();
    return changed();
}

bool UnlabelledBoard::still_shows(const ClusterGrid& earlier) const {
    const cv::Mat& pixels = session_.frame().pixels;
    CellClusters looks = looks_;
    const ClusterGrid now = looks.assign(pixels, geometry_);
    const auto kept = std::ssize(now.points_where([&](Point cell) { return now[cell] == earlier[cell]; }));
    // A blank page may have the colour of a blank cell.
    if (now == earlier || (4 * kept >= now.size().area() && count_looks(now).size() > 1)) return true;
    return std::ranges::any_of(propose_grids(pixels, {}), [this](const GridProposal& grid) {
        const Rect common = grid.geometry.bounds().overlap(geometry_.bounds());
        return std::abs(grid.geometry.pitch().x - geometry_.pitch().x) < 1 &&
               2 * common.size().area() > geometry_.bounds().size().area();
    });
}

void UnlabelledBoard::check_page() {
    page_.check([this] { return still_shows(last_acted_on_); });
    last_acted_on_ = clusters_;
}

// What lies on top may be a menu that a click has opened. One that holds the keyboard gets no Escape, since
// the guard cannot tell whose it is.
Session::Retry UnlabelledBoard::retry_past_menu(bool by_pointer) {
    return [this, by_pointer, since = now(), escaped = false](Delivery refusal) mutable {
        if (refusal == Delivery::dialog || (by_pointer && has_dialog())) return false;
        check_page();
        if (refusal != Delivery::covered || !has_clicked_ || escaped) {
            since = now();
            return true;
        }
        if (now() - since > open_menu_limit) throw GameOutOfReach("a click seems to have opened a menu");
        if (now() - since < longest_grab) return true;
        escaped = session_.send(Key{"Escape"}, Session::never);
        session_.pause(slow_pointer_rest);
        return true;
    };
}

bool UnlabelledBoard::send(const Action& action) {
    check_page();
    const bool sent = session_.send(action, retry_past_menu(true));
    has_clicked_ |= sent && std::holds_alternative<Click>(action);
    return sent;
}

void UnlabelledBoard::park() {
    session_.park_pointer(geometry_, retry_past_menu(true));
}

std::vector<Point> UnlabelledBoard::click(std::span<const Point> cells, Button button) {
    if (!has_dialog()) session_.note_game_running();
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
        if (slowly && send(Hover{pixel})) session_.pause(pointer_rest);
        if (!send(Click{pixel, button})) break;
        if (slowly) session_.pause(slow_pointer_rest);
    }
    session_.pause(pointer_rest);
    park();

    // A cell also changes while it is pressed or hovered, so an answer counts only once the board is at rest.
    const auto repainted = [&](Point cell) {
        return !is_unchanged(pixels_before, pixels_, geometry_.bounds_of(cell));
    };
    const Time end = now() + (slowly ? slow_answer_time : answer_time);
    do {
        wait_until(end - now(), [&] { return std::ranges::all_of(cells, repainted) || has_dialog(); });
        settle();
    } while (now() < end && !std::ranges::all_of(cells, repainted) && !has_dialog());

    std::vector<Point> changed(cells.begin(), cells.end());
    std::erase_if(changed, [&](Point cell) { return clusters_[cell] == before[cell]; });
    return changed;
}

void UnlabelledBoard::run(const Steps& steps) {
    const bool clicks =
        std::ranges::any_of(steps, [](const Step& step) { return std::holds_alternative<ClickStep>(step); });
    for (const Step& step : steps) {
        check_page();
        if (!session_.run({step}, geometry_, retry_past_menu(clicks))) break;
    }
    if (!clicks) return;
    has_clicked_ = true;
    // The pointer would tint the cell under it.
    session_.pause(slow_pointer_rest);
    park();
}

// Escape ends some games, so it goes only to a menu that is there: `send` finds it covering the place.
void UnlabelledBoard::close_menu(Point cell) {
    constexpr int into_menu = 12;
    const Point centre = geometry_.centre_of(cell);
    for (const Point pixel : {centre + Point{into_menu, into_menu}, centre + Point{into_menu, -into_menu},
                              centre - Point{into_menu, into_menu}, centre - Point{into_menu, -into_menu}}) {
        if (bounds_of(pixels_).contains(pixel)) send(Hover{pixel});
    }
    park();
    settle();
}

LookId UnlabelledBoard::hovered_look(Point cell) {
    send(Hover{geometry_.centre_of(cell)});
    session_.pause(slow_pointer_rest);
    stand_still();
    const LookId hovered = looks_.assign(pixels_, geometry_, cell);
    park();
    session_.pause(slow_pointer_rest);
    settle();
    return hovered;
}

}  // namespace gridpilot
