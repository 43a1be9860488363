#pragma once

#include "capture/frame_source.hpp"
#include "hints/overlay.hpp"
#include "hints/watch/mark_eraser.hpp"

namespace gridpilot {

/// A game's window with marks on it, which follow it about, and frames of it that never show them.
class MarkedWindow {
public:
    /// With no overlay, marks go nowhere. The source and the clock must outlive it.
    MarkedWindow(FrameSource& source, std::unique_ptr<Overlay> overlay, Clock& clock)
        : source_(source), overlay_(std::move(overlay)), clock_(clock) {}

    [[nodiscard]] bool has_overlay() const { return overlay_ != nullptr; }

    /// They show from the next `follow`.
    void set_marks(MarkPicture marks, const Geometry& geometry);

    /// Puts the marks where the window now is.
    void follow();

    /// As `FrameSource::grab`.
    std::optional<Frame> grab();

private:
    /// Leaves out some parts of the window, besides those that others cover.
    void show(std::vector<Rect> gaps);
    std::optional<Frame> grab_after_move();

    FrameSource& source_;
    std::unique_ptr<Overlay> overlay_;
    Clock& clock_;
    MarkPicture marks_;
    Geometry geometry_;
    std::optional<WindowPlace> place_;
    bool is_shown_ = true;  ///< The overlay has all of the marks, at that place.
    MarkEraser eraser_;
    Rect last_client_;
};

}  // namespace gridpilot
