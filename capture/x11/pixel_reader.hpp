#pragma once

#include <opencv2/core/mat.hpp>

#include "platform/x11/connection.hpp"
// After Xlib.h, which it needs.
#include <X11/extensions/XShm.h>

namespace gridpilot::x11 {

/// Copies pixels out of the X server: through shared memory, or over the socket where the server is remote.
class PixelReader {
public:
    explicit PixelReader(const Connection& x);
    ~PixelReader() { release(); }
    PixelReader(const PixelReader&) = delete;
    PixelReader& operator=(const PixelReader&) = delete;

    /// Fills `part` of `canvas` from the same part of the window. False if the server refuses.
    bool read(Window window, const XWindowAttributes& attributes, const Rect& part, cv::Mat& canvas);

private:
    bool reserve(std::size_t bytes);
    void release();

    const Connection& x_;
    bool can_share_;
    XShmSegmentInfo segment_{};
    std::size_t capacity_ = 0;
};

}  // namespace gridpilot::x11
