#include "capture/win32/window_capture.hpp"

#include <cstring>
#include <opencv2/core.hpp>

#include "capture/win32/bitmap.hpp"
#include "platform/diagnosis.hpp"
#include "platform/win32/covers.hpp"

namespace gridpilot::win32 {
namespace {

/// Windows tells nobody when another program paints, so waiting means looking.
constexpr std::chrono::milliseconds poll_interval(2);

/// A picture that showed a change is handed on if it is asked for this soon.
constexpr std::chrono::milliseconds fresh_for(5);

/// Whether Windows stretches the window for display scaling, so that it draws at another size than it shows.
bool is_stretched(HWND window) {
    static auto* const window_dpi = optional_function<UINT WINAPI(HWND)>(L"user32", "GetDpiForWindow");
    static auto* const monitor_dpi =
        optional_function<HRESULT WINAPI(HMONITOR, int, UINT*, UINT*)>(L"shcore", "GetDpiForMonitor");
    UINT x = 0;
    UINT y = 0;
    return window_dpi == nullptr || monitor_dpi == nullptr ||
           FAILED(monitor_dpi(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), 0, &x, &y)) ||
           x != window_dpi(window);
}

/// Many times as fast as `cv::norm`, in an OpenCV that is built without vector instructions.
bool pixels_differ(const cv::Mat& a, const cv::Mat& b) {
    for (int y = 0; y < a.rows; ++y) {
        if (std::memcmp(a.ptr(y), b.ptr(y), a.cols * a.elemSize()) != 0) return true;
    }
    return false;
}

/// Crops the screen, because a browser's own surface reads as black. Under the compositor each read waits
/// for the monitor's next frame, so none is made twice.
class Win32Capture final : public FrameSource {
public:
    explicit Win32Capture(HWND window) : window_(window) {}

    std::optional<Frame> grab() override {
        const std::optional<Rect> client = place();
        if (!client && !IsWindow(window_)) throw window_closed_error();
        const Rect part = client ? part_to_read(*client) : Rect{};
        grabbed_at_ =
            client && (has_fresh(*client, part) || read_screen(*client, part)) ? client : std::nullopt;
        last_read_.unclaimed = false;
        if (!grabbed_at_) return std::nullopt;
        canvas_.create(client->height, client->width, CV_8UC4);
        latest_->part(part).copyTo(canvas_part(part));
        return Frame{canvas_, *client, last_read_.began};
    }

    bool wait_for_change(Duration timeout) override {
        const Time deadline = steady_clock().now() + timeout;
        // The pause comes first: the caller has just looked, or has just sent what the game has yet to
        // answer.
        for (Duration left = timeout;;) {
            if (left > Duration::zero()) steady_clock().sleep_for(std::min<Duration>(left, poll_interval));
            if (changed()) return true;
            left = deadline - steady_clock().now();
            if (left <= Duration::zero()) return false;
        }
    }

    bool wait_for_user(Duration timeout) override {
        constexpr std::chrono::milliseconds busy_interval(4);
        constexpr std::chrono::milliseconds idle_interval(63);
        constexpr std::chrono::milliseconds longest_answer(600);
        constexpr std::chrono::seconds longest_blindness(2);
        for (const Time deadline = steady_clock().now() + timeout;;) {
            const Time now = steady_clock().now();
            LASTINPUTINFO input{.cbSize = sizeof input};
            GetLastInputInfo(&input);
            if (std::exchange(last_input_, input.dwTime) != input.dwTime) user_seen_ = now;
            const bool is_busy = now - user_seen_ < longest_answer;
            if ((is_busy || now - last_read_.ended > longest_blindness) && changed()) return true;
            if (now >= deadline) return false;
            steady_clock().sleep_for(is_busy ? busy_interval : idle_interval);
        }
    }

    void watch_only(std::optional<Rect> region) override { watched_ = region; }

private:
    struct Read {
        Rect client;
        Rect part;
        Time began;
        Time ended;
        bool unclaimed = false;  ///< It showed a change, and has not been grabbed.
    };

    [[nodiscard]] bool has_fresh(const Rect& client, const Rect& part) const {
        return last_read_.unclaimed && last_read_.client == client && last_read_.part == part &&
               steady_clock().now() - last_read_.ended < fresh_for;
    }

    [[nodiscard]] std::optional<Rect> place() const {
        const auto client = is_shown(window_) ? client_area(window_) : std::nullopt;
        return client && !client->empty() ? client : std::nullopt;
    }

    [[nodiscard]] Rect part_to_read(const Rect& client) const {
        const Rect whole{0, 0, client.width, client.height};
        const Rect part = watched_ && grabbed_at_ == client ? whole.overlap(*watched_) : whole;
        return part.empty() ? whole : part;
    }

    [[nodiscard]] cv::Mat canvas_part(const Rect& part) const {
        return canvas_({part.x, part.y, part.width, part.height});
    }

    bool changed() {
        const std::optional<Rect> client = place();
        if (!client) return grabbed_at_ || !IsWindow(window_);
        const Rect part = part_to_read(*client);
        if (!read_screen(*client, part)) return grabbed_at_.has_value();
        last_read_.unclaimed = client != grabbed_at_ || pixels_differ(latest_->part(part), canvas_part(part));
        return last_read_.unclaimed;
    }

    bool read_screen(const Rect& client, const Rect& part) {
        const Time began = steady_clock().now();
        const bool copied = copy_pixels(client, part);
        last_read_ = {client, part, began, steady_clock().now()};
        return copied;
    }

    bool copy_pixels(const Rect& client, const Rect& part) {
        if (!latest_ || latest_->size() != client.size()) latest_.emplace(client.size());
        if (!latest_->copy_from_screen(part, client.origin())) return false;
        const auto covers = covers_of(window_, part.shifted(client.origin()));
        if (covers.empty()) return true;
        // Another window's pixels must not pass for this one's, or a game would be found in all that is
        // behind it. They give way to the window's own drawing, or else to black.
        Bitmap own(client.size());
        if (!is_stretched(window_) && !IsHungAppWindow(window_)) own.print(window_);
        for (const Rect& cover : covers) {
            const Rect inside = cover.shifted(Point{} - client.origin());
            own.part(inside).copyTo(latest_->part(inside));
        }
        return true;
    }

    HWND window_;
    std::optional<Rect> watched_;
    std::optional<Bitmap> latest_;
    Read last_read_;
    cv::Mat canvas_;  ///< The last grab.
    std::optional<Rect> grabbed_at_;
    DWORD last_input_ = 0;  ///< By Windows' own clock.
    Time user_seen_;
};

}  // namespace

std::unique_ptr<FrameSource> capture_window(WindowId window) {
    return std::make_unique<Win32Capture>(handle_of(window));
}

}  // namespace gridpilot::win32
