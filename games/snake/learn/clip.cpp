#include "games/snake/learn/clip.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "vision/blobs.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

constexpr Duration clip_length = 2s;
constexpr Duration longest_stillness = 600ms;
constexpr std::size_t clip_bytes = std::size_t{256} << 20;

}  // namespace

std::vector<ClipFrame> capture_clip(Session& session) {
    const Frame first = session.grab();
    std::vector<ClipFrame> clip{{first.pixels.clone(), cv::Mat::zeros(first.pixels.size(), CV_8U)}};
    const int most_frames =
        static_cast<int>(std::clamp<std::size_t>(clip_bytes / (5 * first.pixels.total()), 12, 64));
    for (Time last_change = first.time;;) {
        session.pause(clip_length / most_frames);
        const Frame frame = session.grab();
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

}  // namespace gridpilot::snake
