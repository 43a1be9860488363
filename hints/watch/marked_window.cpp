#include "hints/watch/marked_window.hpp"

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

/// For the game to paint again where a mark has been.
constexpr Duration longest_repaint = 250ms;
constexpr Duration quiet_after_move = 80ms;

}  // namespace

void MarkedWindow::set_marks(MarkPicture marks, const Geometry& geometry) {
    marks_ = std::move(marks);
    geometry_ = geometry;
    is_shown_ = false;
}

void MarkedWindow::follow() {
    if (!overlay_) return;
    const std::optional<WindowPlace> place = overlay_->place_of_game();
    if (is_shown_ && place == place_) return;
    place_ = place;
    show({});
}

void MarkedWindow::show(std::vector<Rect> gaps) {
    is_shown_ = gaps.empty();
    MarkPicture shown;
    if (place_ && !marks_.pixels.empty()) {
        shown = {marks_.pixels.clone(), marks_.area};
        for (const Rect& cover : place_->covers)
            gaps.push_back(cover.shifted(Point{} - place_->client.origin()));
    }
    for (const Rect& gap : gaps) {
        cv::Mat part = crop(shown.pixels, gap.shifted(Point{} - shown.area.origin()));
        if (!part.empty()) part.setTo(0);
    }
    overlay_->show(shown.pixels, place_.value_or(WindowPlace{}).client.origin() + shown.area.origin());
    if (overlay_->shows_in_capture()) eraser_.note_shown(shown, geometry_);
}

std::optional<Frame> MarkedWindow::grab() {
    std::optional<Frame> frame = source_.grab();
    if (!frame || !overlay_ || !overlay_->shows_in_capture()) return frame;
    if (frame->client != last_client_ && eraser_.has_marks()) frame = grab_after_move();

    // What a mark hides of a cell that has changed can be seen only by taking the mark off.
    std::vector<Rect> gaps;
    for (const Time limit = clock_.now() + longest_repaint; frame; frame = source_.grab()) {
        const std::vector<Rect> changed = eraser_.changed_cells(frame->pixels);
        const std::size_t earlier_gaps = gaps.size();
        for (const Rect& cell : changed) {
            if (std::ranges::count(gaps, cell) == 0) gaps.push_back(cell);
        }
        if (gaps.size() > earlier_gaps) show(gaps);
        const auto shows_mark = [&](const Rect& cell) { return eraser_.shows_mark(frame->pixels, cell); };
        if (std::ranges::none_of(gaps, shows_mark) || clock_.now() >= limit) break;
        source_.wait_for_change(limit - clock_.now());
    }
    if (!frame) return std::nullopt;
    for (const Rect& cell : gaps) eraser_.forget(cell);
    last_client_ = frame->client;
    frame->pixels = eraser_.erase(frame->pixels);
    return frame;
}

/// Marks lag behind a window that moves, and so may be anywhere on it.
std::optional<Frame> MarkedWindow::grab_after_move() {
    overlay_->show({}, {});
    is_shown_ = false;
    eraser_ = {};
    for (const Time limit = clock_.now() + longest_repaint;
         source_.wait_for_change(quiet_after_move) && clock_.now() < limit;)
        source_.grab();
    return source_.grab();
}

}  // namespace gridpilot
