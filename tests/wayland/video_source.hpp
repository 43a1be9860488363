#pragma once

#include <functional>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/point.hpp"

namespace gridpilot::testing {

/// A compositor's end of a screen cast. As GNOME's, its buffers have a monitor's size, with the picture
/// cropped out of them, and one that brings only the cursor has no pixels.
class VideoSource {
public:
    struct Update {
        cv::Mat picture;  ///< Empty if it has not changed.
        std::optional<Point> cursor;
        bool is_skipped = false;  ///< The picture is written to a buffer that PipeWire then passes over.
        bool is_silent = false;   ///< No buffer is sent.
    };

    /// `next` is asked every few milliseconds, on another thread, while somebody watches. It is told if a
    /// picture is wanted whether or not it has changed.
    using Next = std::function<Update(bool wants_picture)>;

    VideoSource(int pipewire_socket, Size size, Next next);
    ~VideoSource();

    [[nodiscard]] std::uint32_t node() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridpilot::testing
