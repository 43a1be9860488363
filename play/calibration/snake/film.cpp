#include "play/calibration/snake/film.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration film_length = 2s;
constexpr Duration longest_stillness = 600ms;
constexpr std::size_t film_bytes = std::size_t{256} << 20;

cv::Mat changed_pixels(const cv::Mat& before, const cv::Mat& after) {
    constexpr double noise = 10;
    cv::Mat difference;
    cv::absdiff(before, after, difference);
    cv::Mat same;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar(noise, noise, noise, 255), same);
    return ~same;
}

}  // namespace

Frame grab_frame(const Stage& stage) {
    for (Recovery recovery(stage);; recovery.wait_out(Delivery::hidden)) {
        stage.sink.check_user();
        if (std::optional<Frame> frame = stage.source.grab()) return *frame;
    }
}

std::vector<Shot> shoot_film(const Stage& stage) {
    const Frame first = grab_frame(stage);
    std::vector<Shot> film{{first.pixels.clone(), cv::Mat::zeros(first.pixels.size(), CV_8U)}};
    const int most_shots =
        static_cast<int>(std::clamp<std::size_t>(film_bytes / (5 * first.pixels.total()), 12, 64));
    for (Time last_change = first.time;;) {
        stage.pause(film_length / most_shots);
        const Frame frame = grab_frame(stage);
        if (frame.pixels.size() != first.pixels.size()) return film;
        cv::Mat changed = changed_pixels(film.back().pixels, frame.pixels);
        if (cv::countNonZero(changed) > 0) {
            film.push_back({frame.pixels.clone(), std::move(changed)});
            last_change = frame.time;
        }
        // A slow game gets longer, for the few moves that it takes to know one.
        const Duration length = film.size() < 7 ? 2 * film_length : film_length;
        if (frame.time - first.time > length || frame.time - last_change > longest_stillness) return film;
    }
}

}  // namespace gridpilot
