#include "capture/win32/bitmap.hpp"

#include "board/error.hpp"

namespace gridpilot::win32 {

Bitmap::Bitmap(Size size) {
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

Bitmap::~Bitmap() {
    DeleteDC(context_);
    DeleteObject(bitmap_);
}

bool Bitmap::copy_from_screen(const Rect& area, Point origin) {
    const HDC screen = GetDC(nullptr);
    const bool copied = BitBlt(context_, area.x, area.y, area.width, area.height, screen, origin.x + area.x,
                               origin.y + area.y, SRCCOPY) != 0;
    ReleaseDC(nullptr, screen);
    GdiFlush();
    return copied;
}

void Bitmap::print(HWND window) {
    constexpr UINT render_full_content = 2;  // Includes what the graphics card draws.
    pixels_.setTo(0);
    PrintWindow(window, context_, PW_CLIENTONLY | render_full_content);
    GdiFlush();
}

}  // namespace gridpilot::win32
