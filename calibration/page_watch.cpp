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

PageWatch::Title PageWatch::read_title() {
    constexpr int bar_height = 48;  // It takes in the text at up to twice the usual size.
    if (!session_.window().tells_only_pixels()) return {session_.window().title()};
    const cv::Mat& pixels = session_.grab().pixels;
    return {{}, crop(pixels, {0, 0, pixels.cols, bar_height}).clone()};
}

void PageWatch::check(const std::function<bool()>& shows_game) {
    Title title = read_title();
    const auto looks_the_same = [&] {
        return title.picture.size() == title_.picture.size() &&
               cv::countNonZero(changed_pixels(title_.picture, title.picture)) == 0;
    };
    if (title.text == title_.text && (title.picture.empty() || looks_the_same())) return;
    session_.pause(time_to_paint_tab);
    title = read_title();
    session_.grab();
    if (!shows_game()) throw GameOutOfReach("the window shows another page");
    title_ = std::move(title);
}

}  // namespace gridpilot
