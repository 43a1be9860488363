#include "capture/x11/window_capture.hpp"

#include "capture/x11/pixel_reader.hpp"
#include "platform/diagnosis.hpp"
// After OpenCV, whose names X11's macros would replace.
#include <X11/extensions/Xcomposite.h>
#include <X11/extensions/Xdamage.h>

namespace gridpilot::x11 {
namespace {

using namespace std::chrono_literals;

constexpr auto poll_without_damage = 4ms;

/// A window that is told to paint its hidden parts is done once it has been quiet for this long.
constexpr auto repaint_quiet = 80ms;
constexpr auto repaint_limit = 400ms;

bool partly_hidden(Desktop& desktop, const Rect& screen, WindowId id) {
    const auto area = desktop.shown_at(id);
    if (!area) return false;
    if (area->overlap(screen) != *area) return true;
    for (const WindowInfo& above : desktop.windows()) {
        if (above.id == id) break;
        if (!above.minimised && !above.client.overlap(*area).empty()) return true;
    }
    return false;
}

class X11Capture final : public FrameSource {
public:
    explicit X11Capture(Window window) : window_(window) {
        XSelectInput(x_.display(), window_, StructureNotifyMask);
        int unused = 0;
        if (XDamageQueryExtension(x_.display(), &damage_event_, &unused) != 0) {
            damage_ = XDamageCreate(x_.display(), window_, XDamageReportDeltaRectangles);
        }
    }

    /// Has the server keep the window's pixels off screen, where they can be read although it is covered.
    /// False if that changes nothing, as under a compositor, which has done so already.
    bool redirect() {
        const std::string compositor = "_NET_WM_CM_S" + std::to_string(DefaultScreen(x_.display()));
        if (!x_.has_extension("Composite") ||
            XGetSelectionOwner(x_.display(), x_.atom(compositor.c_str())) != None) {
            return false;
        }
        XCompositeRedirectWindow(x_.display(), window_, CompositeRedirectAutomatic);
        XSync(x_.display(), False);
        return true;
    }

    void wait_for_repaint() {
        const Time deadline = steady_clock().now() + repaint_limit;
        do {
            forget_changes();
        } while (wait_for_change(repaint_quiet) && steady_clock().now() < deadline);
    }

    [[nodiscard]] Rect screen() const { return x_.screen(); }

    std::optional<Frame> grab() override {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(x_.display(), window_, &attributes) == 0) throw window_closed_error();
        forget_changes();
        const auto client = x_.area_of(window_, attributes);
        if (!client || attributes.map_state != IsViewable || attributes.c_class != InputOutput) {
            return std::nullopt;
        }
        Rect part{0, 0, client->width, client->height};
        if (canvas_.cols != part.width || canvas_.rows != part.height) {
            canvas_ = cv::Mat::zeros(part.height, part.width, CV_8UC4);
            filled_ = false;
        }
        if (filled_ && watched_ && !part.overlap(*watched_).empty()) part = part.overlap(*watched_);
        const Time time = steady_clock().now();
        // Unless the window is redirected, the server refuses any part that lies off the screen.
        const auto on_screen = [&] { return part.overlap(x_.screen().shifted(Point{} - client->origin())); };
        filled_ = reader_.read(window_, attributes, part, canvas_) ||
                  reader_.read(window_, attributes, on_screen(), canvas_);
        if (!filled_) return std::nullopt;
        return Frame{canvas_, *client, time};
    }

    bool wait_for_change(Duration timeout) override {
        if (damage_ == None) {
            steady_clock().sleep_for(std::min<Duration>(timeout, poll_without_damage));
            return true;
        }
        const Time deadline = steady_clock().now() + timeout;
        while (!changed()) {
            const Duration left = deadline - steady_clock().now();
            if (left <= Duration::zero() || !x_.wait_for_event(left)) return false;
        }
        return true;
    }

    void watch_only(std::optional<Rect> region) override {
        // Damage outside the old region was passed over.
        changed_ |= watched_ && region != watched_;
        watched_ = region;
    }

private:
    bool changed() {
        while (const auto event = x_.next_event()) {
            if (event->type == damage_event_ + XDamageNotify && watched_) {
                const XRectangle area = reinterpret_cast<const XDamageNotifyEvent&>(*event).area;
                changed_ |= !watched_->overlap({area.x, area.y, area.width, area.height}).empty();
            } else {
                changed_ |= event->type != MappingNotify;
            }
        }
        return changed_ || x_.lost();
    }

    /// In this order: damage is reported once per pixel until it is subtracted, so none may be dropped after.
    void forget_changes() {
        changed();
        changed_ = false;
        if (damage_ != None) XDamageSubtract(x_.display(), damage_, None, None);
    }

    Connection x_;  ///< Closing it frees the damage object and ends the redirection.
    PixelReader reader_{x_};
    Window window_;
    Damage damage_ = None;
    int damage_event_ = 0;
    std::optional<Rect> watched_;
    cv::Mat canvas_;
    bool filled_ = false;
    bool changed_ = true;
};

}  // namespace

std::unique_ptr<FrameSource> capture_window(Desktop& desktop, WindowId window) {
    auto capture = std::make_unique<X11Capture>(window);
    if (capture->redirect() && partly_hidden(desktop, capture->screen(), window)) {
        capture->wait_for_repaint();
    }
    return capture;
}

}  // namespace gridpilot::x11
