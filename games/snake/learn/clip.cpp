#include "games/snake/learn/clip.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration clip_length = 2s;
constexpr Duration longest_stillness = 600ms;
constexpr std::size_t clip_bytes = std::size_t{256} << 20;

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

std::vector<ClipFrame> capture_clip(const Stage& stage) {
    const Frame first = grab_frame(stage);
    std::vector<ClipFrame> clip{{first.pixels.clone(), cv::Mat::zeros(first.pixels.size(), CV_8U)}};
    const int most_frames =
        static_cast<int>(std::clamp<std::size_t>(clip_bytes / (5 * first.pixels.total()), 12, 64));
    for (Time last_change = first.time;;) {
        stage.pause(clip_length / most_frames);
        const Frame frame = grab_frame(stage);
        if (frame.pixels.size() != first.pixels.size()) return clip;
        cv::Mat changed = changed_pixels(clip.back().pixels, frame.pixels);
        if (cv::countNonZero(changed) > 0) {
            clip.push_back({frame.pixels.clone(), std::move(changed)});
            last_change = frame.time;
        }
        // A slow game gets longer, for the few moves that it takes to know one.
        const Duration length = clip.size() < 7 ? 2 * clip_length : clip_length;
        if (frame.time - first.time > length || frame.time - last_change > longest_stillness) return clip;
    }
}

}  // namespace gridpilot
