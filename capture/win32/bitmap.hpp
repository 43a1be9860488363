#pragma once

#include <opencv2/core/mat.hpp>

#include "platform/win32/win32.hpp"

namespace gridpilot::win32 {

/// Memory that GDI draws into and OpenCV reads.
class Bitmap {
public:
    /// Throws a `platform` error if GDI has no room for it.
    explicit Bitmap(Size size);
    ~Bitmap();
    Bitmap(const Bitmap&) = delete;
    Bitmap& operator=(const Bitmap&) = delete;

    [[nodiscard]] Size size() const { return {pixels_.cols, pixels_.rows}; }
    [[nodiscard]] cv::Mat part(const Rect& area) const {
        return pixels_({area.x, area.y, area.width, area.height});
    }

    /// Fills an area from the screen, where the bitmap's top left is at `origin`. Fails on a locked screen.
    bool copy_from_screen(const Rect& area, Point origin);

    /// Has a window draw its client area. One that cannot may still claim success, and leaves it black.
    void print(HWND window);

private:
    HDC context_ = nullptr;
    HBITMAP bitmap_ = nullptr;
    cv::Mat pixels_;
};

}  // namespace gridpilot::win32
