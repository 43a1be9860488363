#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/point.hpp"
#include "platform/clock.hpp"

namespace gridpilot {

struct Frame {
    cv::Mat
        pixels;  ///< BGRA. It may point into the source's own buffer: clone it to keep it past the next grab.
    Rect client;  ///< Where the window was on the screen.
    Time time;
};

/// A live window, a recording or a list of screenshots.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// The picture as it is now; nothing while it cannot be had, as from a minimised window.
    /// Throws a `platform` error once the window is closed.
    virtual std::optional<Frame> grab() = 0;

    /// Blocks until the picture may differ from the last grab; false if the timeout came first.
    virtual bool wait_for_change(Duration timeout) = 0;

    /// The same for a picture that mostly changes at the user's input. A source that has to look in order to
    /// know may then look seldom while the user does nothing.
    virtual bool wait_for_user(Duration timeout) { return wait_for_change(timeout); }

    /// Lets later grabs refresh only this part of the frame; nothing means all of it again.
    virtual void watch_only(std::optional<Rect> /*region*/) {}
};

}  // namespace gridpilot
