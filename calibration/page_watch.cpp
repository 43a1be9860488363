#include "calibration/page_watch.hpp"

#include <algorithm>
#include <array>

#include "vision/blobs.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr std::chrono::milliseconds time_to_show_address{1000};
constexpr std::chrono::milliseconds time_to_shape_pointer{150};
constexpr std::chrono::milliseconds time_to_paint_tab{400};

/// The address lies in the left corner, or in the right one when the pointer is near.
bool shows_address(const cv::Mat& before, const cv::Mat& now) {
    constexpr int width = 80;
    constexpr int height = 40;
    constexpr int least_changed = 150;
    if (before.size() != now.size()) return true;
    return std::ranges::any_of(std::array{0, now.cols - width}, [&](int x) {
        const Rect corner{x, now.rows - height, width, height};
        return cv::countNonZero(changed_pixels(crop(before, corner), crop(now, corner))) >= least_changed;
    });
}

}  // namespace

bool may_press(Session& session, Point pixel, bool in_browser, bool is_bare_text) {
    const cv::Mat before = session.grab().pixels.clone();
    const auto is_link = [&] { return in_browser && shows_address(before, session.frame().pixels); };
    const auto is_field = [&] { return !is_bare_text && session.window().pointer_is_over_text(); };
    if (!session.send(Hover{pixel})) return false;
    session.pause(time_to_shape_pointer);
    if (!session.wait_until(in_browser ? time_to_show_address : Duration::zero(),
                            [&] { return is_link() || is_field(); }))
        return true;
    // The next place must not be judged while this one's address shows.
    session.send(Hover{{1, before.rows / 2}});
    session.wait_until(2 * time_to_show_address, std::not_fn(is_link));
    return false;
}

void PageWatch::check(const std::function<bool()>& shows_game) {
    std::string title = session_.window().title();
    if (title == title_) return;
    session_.pause(time_to_paint_tab);
    title = session_.window().title();
    session_.grab();
    if (!shows_game()) throw GameOutOfReach("the window shows another page");
    title_ = std::move(title);
}

}  // namespace gridpilot
