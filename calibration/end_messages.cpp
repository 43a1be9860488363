#include "calibration/end_messages.hpp"

#include <spdlog/spdlog.h>

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "calibration/dialog_search.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr std::chrono::milliseconds time_to_close{900};
constexpr std::chrono::milliseconds time_for_next_message{250};
constexpr double dimmed = 0.8;

float brightness_of(const CellPatch& cell) {
    return luma_of(std::reduce(cell.pixels.begin(), cell.pixels.end()));
}

/// Whether most of what lies within two cells around the board has grown darker, or was black already.
bool is_margin_dimmed(const GridPicture& before, const GridPicture& now) {
    constexpr double black = 4;
    const Rect inner = part_within(now.pixels, now.geometry.bounds());
    const Rect outer = part_within(now.pixels, inner.grown(cvRound(2 * now.geometry.pitch().x)));
    if (before.pixels.size() != now.pixels.size()) return false;
    cv::Mat was;
    cv::Mat is;
    cv::cvtColor(crop(before.pixels, outer), was, cv::COLOR_BGRA2GRAY);
    cv::cvtColor(crop(now.pixels, outer), is, cv::COLOR_BGRA2GRAY);
    cv::Mat darker = is < dimmed * was + black;
    crop(darker, inner.shifted(Point{} - outer.origin())).setTo(0);
    return 2 * cv::countNonZero(darker) >= outer.size().area() - inner.size().area();
}

}  // namespace

// The message itself may lie on a part of the board.
bool EndMessages::dims_page() const {
    const Grid<CellPatch>& now = board_->picture().cells;
    const Grid<CellPatch>& before = board_->last_clicked().cells;
    if (!in_browser_ || now.size() != before.size()) return false;
    if (stayed_dim_ && board_->changed_since(*stayed_dim_).empty()) return false;
    const auto is_dimmed = [&](Point cell) {
        return brightness_of(now[cell]) < dimmed * brightness_of(before[cell]);
    };
    if (3 * std::ssize(now.points_where(is_dimmed)) <= now.size().area()) return false;
    // A new board may be darker than the last, but leaves the page around it alone.
    return is_margin_dimmed(board_->last_clicked(), board_->picture());
}

bool EndMessages::close_messages() {
    constexpr int most_messages = 12;
    constexpr int most_without_a_gap = 4;
    const Steps escape{Key{"Escape"}};
    int closed = 0;
    for (int in_vain = 0; closed < most_messages && dims_page() && !board_->has_dialog(); ++closed) {
        board_->settle(time_for_next_message);
        board_->run(escape);
        const bool gone = board_->wait_until(time_to_close, [this] { return !dims_page(); });
        spdlog::debug("Escape {} the message", gone ? "closed" : "did not close");
        if (gone) controls_->message = escape;
        board_->settle(time_for_next_message);
        // One message may have followed another with no gap.
        in_vain = gone ? 0 : in_vain + 1;
        if (in_vain == (controls_->message.empty() ? 1 : most_without_a_gap)) {
            stayed_dim_ = board_->picture();
            break;
        }
    }
    return closed > 0;
}

void EndMessages::close_all() {
    if (learn_dialog_steps(board_->session(), board_->geometry(), *controls_))
        board_->settle(time_for_next_message);
    close_messages();
}

bool EndMessages::cancel_dialog() {
    if (!board_->has_dialog()) return true;
    board_->session().note_game_end();
    board_->session().close_dialogs({.dialog = {Key{"Escape"}}}, board_->geometry(), time_for_next_message);
    board_->settle(time_for_next_message);
    return !board_->has_dialog();
}

}  // namespace gridpilot
