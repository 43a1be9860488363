#pragma once

#include <opencv2/core/mat.hpp>

#include "board/error.hpp"
#include "platform/win32/win32.hpp"

namespace gridpilot::win32 {

/// Memory that GDI draws into and OpenCV reads.
class Bitmap {
public:
    /// Throws a `platform` error if GDI has no room for it.
    explicit Bitmap(Size size) {
        BITMAPINFO format{};
        // A negative height puts the top row first.
        format.bmiHeader = {sizeof format.bmiHeader, size.width, -size.height, 1, 32, BI_RGB};
        void* memory = nullptr;
        bitmap_ = CreateDIBSection(nullptr, &format, DIB_RGB_COLORS, &memory, nullptr, 0);
        if (bitmap_ == nullptr) {
            throw Error(ExitCode::platform,
                        "Windows has no memory for a picture of the window; make it smaller.");
        }
        context_ = CreateCompatibleDC(nullptr);
        SelectObject(context_, bitmap_);
        pixels_ = cv::Mat(size.height, size.width, CV_8UC4, memory);
    }
    ~Bitmap() {
        DeleteDC(context_);
        DeleteObject(bitmap_);
    }
    Bitmap(const Bitmap&) = delete;
    Bitmap& operator=(const Bitmap&) = delete;

    [[nodiscard]] Size size() const { return {pixels_.cols, pixels_.rows}; }
    [[nodiscard]] cv::Mat part(const Rect& area) const {
        return pixels_({area.x, area.y, area.width, area.height});
    }

    /// Fills an area from the screen, where the bitmap's top left is at `origin`. Fails on a locked screen.
    bool copy_from_screen(const Rect& area, Point origin) {
        const HDC screen = GetDC(nullptr);
        const bool copied = BitBlt(context_, area.x, area.y, area.width, area.height, screen,
                                   origin.x + area.x, origin.y + area.y, SRCCOPY) != 0;
        ReleaseDC(nullptr, screen);
        GdiFlush();
        return copied;
    }

    /// Has a window draw its client area. One that cannot may still claim success, and leaves it black.
    void print(HWND window) {
        constexpr UINT render_full_content = 2;  // Includes what the graphics card draws.
        pixels_.setTo(0);
        PrintWindow(window, context_, PW_CLIENTONLY | render_full_content);
        GdiFlush();
    }

private:
    HDC context_ = nullptr;
    HBITMAP bitmap_ = nullptr;
    cv::Mat pixels_;
};

}  // namespace gridpilot::win32
