#include "hints/overlay.hpp"

#include <future>
#include <mutex>
#include <opencv2/core.hpp>
#include <thread>

#include "platform/win32/covers.hpp"

namespace gridpilot {
namespace {

/// The colour that Windows leaves out.
constexpr BYTE key_red = 1;
constexpr BYTE key_green = 0;
constexpr BYTE key_blue = 1;

/// Before Windows 10's version 2004, asking for this makes the window black in captures instead.
bool exclude_from_capture(HWND window) {
    constexpr DWORD first_build = 19041;
    constexpr DWORD exclude = 0x11;  // WDA_EXCLUDEFROMCAPTURE
    auto* const version_of =
        win32::optional_function<LONG WINAPI(OSVERSIONINFOW*)>(L"ntdll", "RtlGetVersion");
    OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version};
    DWORD affinity = 0;
    return version_of != nullptr && version_of(&version) == 0 && version.dwBuildNumber >= first_build &&
           SetWindowDisplayAffinity(window, exclude) && GetWindowDisplayAffinity(window, &affinity) &&
           affinity == exclude;
}

/// A layered window, which lets clicks through. Its own thread takes its messages, so that none waits for
/// the solver.
class Win32Overlay final : public Overlay {
public:
    explicit Win32Overlay(HWND game) : game_(game) {
        std::promise<void> created;
        std::future<void> ready = created.get_future();
        thread_ = std::thread([this, created = std::move(created)]() mutable { run(created); });
        ready.wait();
    }

    ~Win32Overlay() override {
        if (window_ != nullptr) PostMessageW(window_, WM_CLOSE, 0, 0);
        thread_.join();
    }

    [[nodiscard]] bool exists() const { return window_ != nullptr; }

    std::optional<WindowPlace> place_of_game() override {
        const std::optional<Rect> client = win32::is_shown(game_) ? win32::client_area(game_) : std::nullopt;
        if (!client) return std::nullopt;
        return WindowPlace{*client, win32::covers_of(game_, *client)};
    }

    void show(const cv::Mat& picture, Point screen_origin) override {
        if (picture.empty()) return void(ShowWindow(window_, SW_HIDE));
        cv::Mat keyed(picture.size(), CV_8UC4, cv::Scalar(key_blue, key_green, key_red, 0));
        cv::Mat shape;
        cv::extractChannel(picture, shape, 3);
        picture.copyTo(keyed, shape);
        {
            const std::scoped_lock lock(mutex_);
            picture_ = keyed;
        }
        SetWindowPos(window_, HWND_TOPMOST, screen_origin.x, screen_origin.y, picture.cols, picture.rows,
                     SWP_NOACTIVATE | SWP_SHOWWINDOW);
        InvalidateRect(window_, nullptr, FALSE);
    }

    [[nodiscard]] bool shows_in_capture() const override { return !excluded_; }

private:
    void run(std::promise<void>& created) {
        const WNDCLASSW kind{.lpfnWndProc = answer,
                             .hInstance = GetModuleHandleW(nullptr),
                             .lpszClassName = L"gridpilot hints"};
        RegisterClassW(&kind);
        window_ = CreateWindowExW(
            WS_EX_LAYERED | WS_EX_TRANSPARENT | WS_EX_NOACTIVATE | WS_EX_TOOLWINDOW | WS_EX_TOPMOST,
            kind.lpszClassName, kind.lpszClassName, WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, kind.hInstance,
            nullptr);
        if (window_ == nullptr) return created.set_value();
        SetWindowLongPtrW(window_, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
        SetLayeredWindowAttributes(window_, RGB(key_red, key_green, key_blue), 0, LWA_COLORKEY);
        excluded_ = exclude_from_capture(window_);
        created.set_value();
        for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
    }

    static LRESULT CALLBACK answer(HWND window, UINT message, WPARAM first, LPARAM second) {
        auto* overlay = reinterpret_cast<Win32Overlay*>(GetWindowLongPtrW(window, GWLP_USERDATA));
        if (message == WM_DESTROY) PostQuitMessage(0);
        if (message != WM_PAINT || overlay == nullptr) return DefWindowProcW(window, message, first, second);
        overlay->paint(window);
        return 0;
    }

    void paint(HWND window) {
        PAINTSTRUCT job;
        const HDC context = BeginPaint(window, &job);
        const std::scoped_lock lock(mutex_);
        BITMAPINFO format{};
        // A negative height puts the top row first.
        format.bmiHeader = {sizeof format.bmiHeader, picture_.cols, -picture_.rows, 1, 32, BI_RGB};
        if (!picture_.empty()) {
            SetDIBitsToDevice(context, 0, 0, picture_.cols, picture_.rows, 0, 0, 0, picture_.rows,
                              picture_.data, &format, DIB_RGB_COLORS);
        }
        EndPaint(window, &job);
    }

    HWND game_;
    HWND window_ = nullptr;
    bool excluded_ = false;
    std::mutex mutex_;  ///< For the picture.
    cv::Mat picture_;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<Overlay> open_overlay(WindowId game) {
    auto overlay = std::make_unique<Win32Overlay>(win32::handle_of(game));
    return overlay->exists() ? std::move(overlay) : nullptr;
}

}  // namespace gridpilot
