#pragma once

#include <deque>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "board/direction.hpp"
#include "capture/frame_source.hpp"

namespace gridpilot::snake {

/// The fewest frames in which a motion by steps is seen.
inline constexpr std::size_t fewest_steps = 3;

/// Something that has gone straight on at an even pace, as either end of a snake does.
struct Motion {
    Direction way = Direction::right;
    bool glides = false;
    std::vector<int> fronts;  ///< Where its leading edge was in each frame, in pixels along its axis.
    Duration interval{};      ///< From one of those frames to the next.
    cv::Rect lane;            ///< Around all that changed in line with it, so both ends of a snake.
    cv::Mat first;            ///< The window with the first front, and with the last.
    cv::Mat last;

    [[nodiscard]] bool is_upright() const { return step_of(way).x == 0; }
};

/// Looks for motion in a window about which nothing is known.
class MotionWatch {
public:
    /// The motions that this frame has prolonged enough to tell, the longest first.
    std::vector<Motion> add(const Frame& frame);

    /// The last time that much of the window changed, as for a new screen.
    [[nodiscard]] std::optional<Time> last_upheaval() const { return last_upheaval_; }
    /// The last time that something small changed in a place where nothing had.
    [[nodiscard]] std::optional<Time> last_stir() const { return last_stir_; }

private:
    struct Change {
        cv::Mat pixels;
        cv::Mat mask;  ///< Of those that changed.
        Time time;
        std::vector<cv::Rect> patches;
    };
    struct Link {
        std::size_t change = 0;
        cv::Rect patch;
    };

    [[nodiscard]] std::vector<Link> steps_before(const Link& last, Direction way) const;
    [[nodiscard]] std::vector<Link> glide_before(const Link& last, Direction way) const;
    [[nodiscard]] Duration interval_of(const std::vector<Link>& links) const;
    [[nodiscard]] Motion motion_of(const std::vector<Link>& links, Direction way, bool glides) const;

    cv::Mat last_;
    cv::Mat ever_changed_;
    std::deque<Change> changes_;
    std::optional<Time> last_upheaval_;
    std::optional<Time> last_stir_;
};

}  // namespace gridpilot::snake
