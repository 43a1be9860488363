#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "platform/desktop.hpp"

namespace gridpilot {

/// Where the game's window shows, in screen pixels.
struct WindowPlace {
    Rect client;
    std::vector<Rect> covers;  ///< Other windows that lie on it.

    friend bool operator==(const WindowPlace&, const WindowPlace&) = default;
};

/// A window over the game's that takes no click and never the focus. Use it from one thread.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// Nothing while the game does not show. Cheap enough to ask many times a second, which also keeps the
    /// overlay above the game.
    virtual std::optional<WindowPlace> place_of_game() = 0;

    /// Shows the pixels of a BGRA picture whose fourth byte is not 0. An empty picture hides the overlay.
    virtual void show(const cv::Mat& picture, Point screen_origin) = 0;

    /// Whether a capture of the game may have the overlay in it.
    [[nodiscard]] virtual bool shows_in_capture() const = 0;
};

/// Null where the desktop cannot have one. The build picks the file that defines it.
std::unique_ptr<Overlay> open_overlay(WindowId game);

}  // namespace gridpilot
