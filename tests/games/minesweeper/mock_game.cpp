#include "tests/games/minesweeper/mock_game.hpp"

#include <opencv2/core.hpp>

#include "games/minesweeper/boards.hpp"
#include "profiles/library.hpp"
#include "solver/minesweeper/solver.hpp"
#include "tests/support/detection.hpp"
#include "vision/figure.hpp"

namespace gridpilot::testing {
namespace {

constexpr int mock_pitch = CellPatch::side;
constexpr Rect mock_client{0, 0, 300, 260};

/// The first board that the solver, from its own first click, wins in several rounds and with no guess.
Minefield board_without_guesses() {
    constexpr int fewest_rounds = 5;
    minesweeper::Solver solver({.mines = MockGame::mines, .first_click = FirstClick::opening});
    for (std::uint64_t seed = 0;; ++seed) {
        Minefield field(MockGame::size, MockGame::mines, seed);
        int rounds = 0;
        for (auto move = solver.decide(field.board()); !move->guess && !field.won(); ++rounds) {
            for (const Point cell : move->open) field.click(cell, Button::primary);
            move = solver.decide(field.board());
        }
        if (field.won() && rounds >= fewest_rounds) return {MockGame::size, MockGame::mines, seed};
    }
}

cv::Mat tile_picture(const Look& look) {
    const CellPatch sample = sample_look(look);
    cv::Mat tile(mock_pitch, mock_pitch, CV_8UC4);
    for (const auto [x, y] : points_in({mock_pitch, mock_pitch})) {
        const Bgr& shade = sample.at(x, y);
        tile.at<cv::Vec4b>(y, x) = cv::Vec4f(shade[0], shade[1], shade[2], 255);
    }
    return tile;
}

}  // namespace

MockGame::MockGame()
    : profile(find_profile("winemine")),
      field(board_without_guesses()),
      tiles_(static_cast<std::size_t>(Cell::unknown)) {
    profile.counter.reset();
    profile.minesweeper = {.first_click = FirstClick::opening,
                           .sizes = {{size, mines}},
                           .flags_to_win = false,
                           .chord = Button::middle};
    for (const Look& look : profile.looks) {
        cv::Mat& tile = tiles_[static_cast<std::size_t>(look.cell)];
        if (tile.empty()) tile = tile_picture(look);
    }
}

void MockGame::play(const Goal& goal, const PlayOptions& options) {
    struct PlanCounter final : PlayLog {
        explicit PlanCounter(int& total) : count(total) {}
        void planned(const Json& /*plan*/) override { ++count; }
        int& count;
    } log(plans);
    Session session(*this, *this, *this, *this, log);
    session.set_deadline(deadline);
    play_series(session, detection_of(profile, geometry()), options, goal,
                [this](const GameResult& result) { results.push_back(result); });
}

Geometry MockGame::geometry() const {
    return Geometry::regular({1.0 * origin.x, 1.0 * origin.y}, {mock_pitch, mock_pitch}, size);
}

Board MockGame::shown_board() const {
    if (paused_as) return Board(size, *paused_as);
    Board shown = field.board();
    const Ending ending = field.won() ? after_win : field.lost() ? after_loss : Ending::as_it_is;
    for (const Point cell : shown.points()) {
        if (ending == Ending::flags && field.is_mine(cell)) shown[cell] = Cell::flag;
        if (ending == Ending::everything || (ending == Ending::mines && field.is_mine(cell)))
            shown[cell] = field.uncovered(cell);
    }
    if (!presses_.empty() && now_ >= hangs_until && presses_[0].button == Button::primary &&
        shown[presses_[0].cell] == Cell::covered) {
        shown[presses_[0].cell] = Cell::zero;
    }
    return shown;
}

std::optional<Frame> MockGame::grab() {
    const Board shown = shown_board();
    cv::Mat pixels(mock_client.height, mock_client.width, CV_8UC4, cv::Scalar::all(0));
    const Geometry where = geometry();
    const auto part = [&](const Rect& box) { return pixels(cv::Rect(box.x, box.y, box.width, box.height)); };
    const cv::Scalar magenta(255, 0, 255);
    for (const Point cell : shown.points()) {
        tiles_[static_cast<std::size_t>(shown[cell])].copyTo(part(where.bounds_of(cell)));
    }
    if (smudge) part(where.bounds_of(*smudge)) = magenta;
    if (card) part(where.bounds().grown(-3 * mock_pitch)) = magenta;
    if (dialog && dialog_hides_board) part(where.bounds().grown(-mock_pitch)) = magenta;
    if (!board_shows) part(where.bounds()) = magenta;
    grabbed_ = shown;
    if (std::exchange(change_read_at_, std::nullopt) != now_) read_screen();
    return Frame{pixels, mock_client, now_ - time_to_read};
}

void MockGame::read_screen() {
    ++reads;
    if (time_to_read > Duration::zero()) sleep_for(time_to_read);
}

bool MockGame::wait_for_change(Duration timeout) {
    if (time_to_read > Duration::zero()) {
        // As on Windows: waiting is reading, and only a read that showed a change is handed on.
        read_screen();
        if (board_shows && shown_board() == grabbed_) return false;
        change_read_at_ = now_;
        return true;
    }
    // Coarse steps keep the tests of long waits quick.
    if (timeout > Duration::zero()) sleep_for(std::max<Duration>(timeout, std::chrono::milliseconds(25)));
    return true;
}

void MockGame::sleep_for(Duration length) {
    now_ += length;
    for (; !presses_.empty() && std::max(presses_[0].release, hangs_until) <= now_; presses_.pop_front()) {
        field.click(presses_[0].cell, presses_[0].button);
        if (after_click) after_click();
    }
    if (presses_.empty() && as_time_passes) as_time_passes();
}

Delivery MockGame::perform(const Action& action, const Rect& /*client*/) {
    if (delivery != Delivery::sent) return delivery;
    if (dialog) return Delivery::dialog;
    if (const auto* key = std::get_if<Key>(&action)) {
        ++keys;
        if (key->name == "F2") field = board_without_guesses();
    }
    if (const auto* click = std::get_if<Click>(&action)) {
        click_times.push_back(now_);
        if (minesweeper::count_open(field.board()) == 0) first_click_times.push_back(now_);
        const Point inside = click->pixel - origin;
        if (!geometry().bounds().contains(click->pixel)) throw std::logic_error("a click off the board");
        if (paused_as || !board_shows || (before_click && !before_click())) return Delivery::sent;
        const Time start = presses_.empty() ? now_ : presses_.back().release;
        presses_.push_back({{inside.x / mock_pitch, inside.y / mock_pitch}, click->button, start + lag});
        sleep_for({});
    }
    return Delivery::sent;
}

Delivery MockGame::perform_in_dialog(const Action& action, const Rect& /*client*/, WindowId /*id*/) {
    ++keys_to_dialogs;
    if (action != Action(Key{"Return"})) return Delivery::sent;
    dialog.reset();
    if (dialog_restarts) field = board_without_guesses();
    return Delivery::sent;
}

}  // namespace gridpilot::testing
