#include "calibration/unlabelled_board.hpp"

#include <algorithm>

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration restless_limit = 1200ms;  // Past the rest itself. Some boards never stand still.
constexpr Duration pointer_rest = 40ms;      // Leaving a cell sooner can cancel the click.
constexpr Duration slow_pointer_rest = 150ms;
constexpr Duration longest_grab = 500ms;  // A browser holds the pointer for a moment after a click.
constexpr Duration time_to_spread = 80ms;
constexpr Duration open_menu_limit = 3s;

}  // namespace

UnlabelledBoard::UnlabelledBoard(Session& session, const Geometry& geometry, const SearchHints& hints)
    : session_(session),
      page_(session),
      hints_(hints),
      picture_(GridPicture::of(session.frame().pixels, geometry)),
      last_clicked_(picture_) {}

bool UnlabelledBoard::wait_until(Duration patience, const std::function<bool()>& condition) {
    return session_.wait_until(patience, [&] {
        picture_.update(session_.frame().pixels);
        return condition();
    });
}

bool UnlabelledBoard::settle(Duration rest, std::span<const Point> cells) {
    const std::vector<Point> all = picture_.cells.points_where([](Point) { return true; });
    if (cells.empty()) cells = all;
    for (const Time end = now() + rest + restless_limit; now() < end;) {
        const Grid<CellPatch> last = picture_.cells;
        const auto has_moved = [&](Point cell) {
            return change_between(last[cell], picture_.cells[cell]).is_visible();
        };
        if (!wait_until(rest, [&] { return std::ranges::any_of(cells, has_moved); })) return true;
    }
    return false;
}

std::vector<Point> UnlabelledBoard::changed_since(const GridPicture& earlier) const {
    return picture_.cells.points_where([&](Point cell) {
        return earlier.cells.size() != picture_.cells.size() ||
               change_between(earlier.cells[cell], picture_.cells[cell]).is_plain();
    });
}

// Either a grid of its pitch, or a part of the board as it was. A blank page may pass for blank cells.
bool UnlabelledBoard::still_shows() const {
    const GridPicture now = GridPicture::of(session_.frame().pixels, last_clicked_.geometry);
    const auto is_kept = [&](Point cell) {
        return !change_between(now.cells[cell], last_clicked_.cells[cell]).is_visible();
    };
    if (4 * std::ssize(now.cells.points_where(is_kept)) >= now.cells.size().area()) return true;
    return std::ranges::any_of(propose_grids(now.pixels, {}), [this](const GridProposal& grid) {
        const Rect common = grid.geometry.bounds().overlap(geometry().bounds());
        return std::abs(grid.geometry.pitch().x - geometry().pitch().x) < 1 &&
               2 * common.size().area() > geometry().bounds().size().area();
    });
}

void UnlabelledBoard::check_page() {
    page_.check([this] { return still_shows(); });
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
    session_.park_pointer(geometry(), retry_past_menu(true));
}

void UnlabelledBoard::click(std::span<const Point> cells, Click click, std::size_t spreading) {
    if (!has_dialog()) session_.note_game_running();
    last_clicked_ = picture_;
    const auto has_changed = [this](Point cell) {
        return change_between(last_clicked_.cells[cell], picture_.cells[cell]).is_plain();
    };
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Point cell = cells[at];
        if (at + spreading > cells.size()) {
            wait_until(time_to_spread, [&] { return has_changed(cells[at - 1]); });
            if (has_changed(cell)) continue;
        }
        click.pixel = geometry().centre_of(cell);
        // A game that misses a short click may also miss one that comes with the pointer.
        if (click.hold > Duration::zero() && send(Hover{click.pixel})) session_.pause(pointer_rest);
        if (!send(click)) break;
    }
    session_.pause(pointer_rest);
    park();
}

void UnlabelledBoard::run(const Steps& steps) {
    const bool clicks =
        std::ranges::any_of(steps, [](const Step& step) { return std::holds_alternative<ClickStep>(step); });
    for (const Step& step : steps) {
        check_page();
        if (!session_.run({step}, geometry(), retry_past_menu(clicks))) break;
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
    const Point centre = geometry().centre_of(cell);
    for (const Point pixel : {centre + Point{into_menu, into_menu}, centre + Point{into_menu, -into_menu},
                              centre - Point{into_menu, into_menu}, centre - Point{into_menu, -into_menu}}) {
        if (bounds_of(picture_.pixels).contains(pixel)) send(Hover{pixel});
    }
    park();
    settle(slow_pointer_rest);
}

}  // namespace gridpilot
