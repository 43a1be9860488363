#include "hints/overlay.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <span>

#include "platform/x11/window_tree.hpp"
// After OpenCV, whose names X11's macros would replace.
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xcomposite.h>
#include <X11/extensions/shape.h>

namespace gridpilot {
namespace {

constexpr int overlay_depth = 24;

/// One bit a pixel, as `XCreateBitmapFromData` takes them.
std::vector<char> shape_bits(const cv::Mat_<cv::Vec4b>& picture) {
    const std::size_t row_bytes = (picture.cols + 7) / 8;
    std::vector<char> bits(row_bytes * picture.rows);
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            char& byte = bits[y * row_bytes + x / 8];
            if (picture(y, x)[3] != 0) byte = static_cast<char>(byte | 1 << x % 8);
        }
    }
    return bits;
}

/// A shaped window, which looks the same with and without a compositor. The window manager does not know of
/// it, and so never gives it the focus.
class X11Overlay final : public Overlay {
public:
    explicit X11Overlay(Window game) : game_(game) {}

    [[nodiscard]] bool is_possible() const {
        const Visual* visual = DefaultVisual(x_.display(), DefaultScreen(x_.display()));
        int major = 0;
        int minor = 0;
        const bool has_input_shapes = x_.has_extension("SHAPE") &&
                                      XShapeQueryVersion(x_.display(), &major, &minor) != 0 &&
                                      std::pair(major, minor) >= std::pair(1, 1);
        return has_input_shapes && x_.has_extension("Composite") && visual->red_mask == 0xff0000 &&
               DefaultDepth(x_.display(), DefaultScreen(x_.display())) == overlay_depth;
    }

    void create() {
        Display* display = x_.display();
        // The game's pixels are then kept off screen, where nothing lies on them, even if a compositor quits.
        XCompositeRedirectWindow(display, game_, CompositeRedirectAutomatic);
        XSetWindowAttributes attributes{};
        attributes.override_redirect = True;
        window_ = XCreateWindow(display, x_.root(), 0, 0, 1, 1, 0, CopyFromParent, InputOutput, nullptr,
                                CWOverrideRedirect, &attributes);
        XShapeCombineRectangles(display, window_, ShapeInput, 0, 0, nullptr, 0, ShapeSet, Unsorted);
        XStoreName(display, window_, "gridpilot hints");
        // Compositors give this kind no shadow.
        const Atom kind = x_.atom("_NET_WM_WINDOW_TYPE_DND");
        XChangeProperty(display, window_, x_.atom("_NET_WM_WINDOW_TYPE"), XA_ATOM, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&kind), 1);
        XSelectInput(display, x_.root(), SubstructureNotifyMask);
        XSelectInput(display, game_, StructureNotifyMask);
        place_ = find_place();
    }

    std::optional<WindowPlace> place_of_game() override {
        bool stirred = false;
        while (x_.next_event()) stirred = true;
        // xcompmgr may not finish drawing a new shape until some window is painted a moment later.
        if (repaints_due_ > 0) {
            --repaints_due_;
            XClearWindow(x_.display(), window_);
            XFlush(x_.display());
        }
        if (stirred) place_ = find_place();
        return place_;
    }

    void show(const cv::Mat& picture, Point screen_origin) override {
        Display* display = x_.display();
        if (picture.empty()) {
            XUnmapWindow(display, window_);
        } else {
            XMoveResizeWindow(display, window_, screen_origin.x, screen_origin.y, picture.cols, picture.rows);
            set_background(picture);
            const Pixmap shape = XCreateBitmapFromData(display, window_, shape_bits(picture).data(),
                                                       picture.cols, picture.rows);
            XShapeCombineMask(display, window_, ShapeBounding, 0, 0, shape, ShapeSet);
            XFreePixmap(display, shape);
            XMapWindow(display, window_);
            XClearWindow(display, window_);
            repaints_due_ = 2;
        }
        XFlush(display);
    }

    [[nodiscard]] bool shows_in_capture() const override { return false; }

private:
    /// The server repaints a background by itself, so no event needs an answer.
    void set_background(const cv::Mat& picture) const {
        Display* display = x_.display();
        const int screen = DefaultScreen(display);
        const Pixmap background = XCreatePixmap(display, window_, picture.cols, picture.rows, overlay_depth);
        const x11::Owned<XImage> image(XCreateImage(display, DefaultVisual(display, screen), overlay_depth,
                                                    ZPixmap, 0, reinterpret_cast<char*>(picture.data),
                                                    picture.cols, picture.rows, 32,
                                                    static_cast<int>(picture.step[0])));
        if (image) {
            image->byte_order = LSBFirst;
            XPutImage(display, background, DefaultGC(display, screen), image.get(), 0, 0, 0, 0, picture.cols,
                      picture.rows);
        }
        XSetWindowBackgroundPixmap(display, window_, background);
        XFreePixmap(display, background);
    }

    std::optional<WindowPlace> find_place() {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(x_.display(), game_, &attributes) == 0 || attributes.map_state != IsViewable)
            return std::nullopt;
        const std::optional<Rect> client = x_.area_of(game_, attributes);
        const std::vector<Window> stack = tree_.stack_from(game_);
        if (!client || stack.empty()) return std::nullopt;
        if (stack.size() < 2 || stack[1] != window_) {
            XWindowChanges order{.sibling = stack[0], .stack_mode = Above};
            XConfigureWindow(x_.display(), window_, CWSibling | CWStackMode, &order);
        }
        // Some compositors draw a window like this one over all that they manage, whatever its place.
        WindowPlace place{*client};
        for (const Window above : std::span(stack).subspan(1)) {
            if (XGetWindowAttributes(x_.display(), above, &attributes) != 0 &&
                attributes.map_state == IsViewable && attributes.c_class == InputOutput &&
                attributes.override_redirect == False)
                place.covers.push_back({attributes.x, attributes.y, attributes.width, attributes.height});
        }
        XFlush(x_.display());
        return place;
    }

    x11::Connection x_;  ///< Closing it destroys the window and ends the redirection.
    x11::WindowTree tree_{x_};
    Window game_;
    Window window_ = None;
    int repaints_due_ = 0;
    std::optional<WindowPlace> place_;
};

}  // namespace

std::unique_ptr<Overlay> open_overlay(WindowId game) {
    auto overlay = std::make_unique<X11Overlay>(game);
    if (!overlay->is_possible()) return nullptr;
    overlay->create();
    return overlay;
}

}  // namespace gridpilot
