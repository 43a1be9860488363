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
    Size size;                   ///< The newest one's.
    Rect content;                ///< Within it, less the shadow that a window draws round itself.
    cv::Mat pixels;              ///< The content, in BGRA. The next picture does not overwrite it.
    /// Nothing while the pointer is not over what is shared. It is not always in the picture's pixels.
    std::optional<Point> cursor;
    bool cursor_came_with_picture = false;  ///< At its last change.
    bool ended = false;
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
