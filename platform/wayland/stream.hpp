#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/point.hpp"
#include "platform/clock.hpp"

namespace gridpilot::wayland {

struct StreamState {
    std::uint64_t pictures = 0;  ///< How many have come. One comes only when something has changed.
    Size monitor;
    Size size;       ///< The newest one's.
    Rect content;    ///< Within it, less the shadow that a window draws round itself.
    cv::Mat pixels;  ///< The content, in BGRA. The next picture does not overwrite it.
    /// Nothing while the pointer is not over what is shared. It is not always in the picture's pixels.
    std::optional<Point> cursor;
    bool cursor_came_with_picture = false;  ///< At its last change.
    Time reported;                          ///< When the last buffer came. Each tells of the cursor.
    bool ended = false;

    /// GNOME 43 cuts a window that scales itself by a viewport, as Chromium does, to its size at 100%. The
    /// shadow then shows on two sides only, and a maximised window, which has none, is half as wide as the
    /// monitor.
    [[nodiscard]] bool shows_only_a_corner() const {
        if (content.right() < size.width || content.bottom() < size.height) return false;
        if (content.x > 0 && content.y > 0) return size.width < monitor.width && size.height < monitor.height;
        return 2 * size.width == monitor.width && 2 * size.height <= monitor.height;
    }
};

/// A screen cast from PipeWire. A thread of its own takes the buffers, because the desktop drops a picture
/// for good when it has none free.
class Stream {
public:
    /// Takes over the socket. Throws a `platform` error unless a first picture comes.
    Stream(int socket, std::uint32_t node);
    ~Stream();

    [[nodiscard]] StreamState state() const;

    /// The state once the condition holds of it, the stream has ended, or the limit has passed.
    StreamState wait_until(Duration limit, const std::function<bool(const StreamState&)>& condition) const;

private:
    class Receiver;
    std::unique_ptr<Receiver> receiver_;
};

}  // namespace gridpilot::wayland
