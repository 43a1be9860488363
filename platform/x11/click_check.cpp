#include "platform/x11/click_check.hpp"

#include <X11/Xlib-xcb.h>

#include <cstdlib>

namespace gridpilot::x11 {
namespace {

/// Null if the request failed, as it does for a window that has gone.
template <typename Reply, typename Cookie>
auto await_reply(Reply* (*read)(xcb_connection_t*, Cookie, xcb_generic_error_t**), xcb_connection_t* server,
                 Cookie request) {
    xcb_generic_error_t* error = nullptr;
    std::unique_ptr<Reply, decltype(&std::free)> reply(read(server, request, &error), std::free);
    std::free(error);
    return reply;
}

}  // namespace

bool ClickCheck::passes(Window window, const Rect& client, Point pixel) {
    if (ancestry_.empty() || ancestry_.back() != window) ancestry_ = tree_.ancestry_of(window);
    xcb_connection_t* const server = XGetXCBConnection(x_.display());
    constexpr auto async = XCB_GRAB_MODE_ASYNC;
    const auto keyboard_request = xcb_grab_keyboard(server, 0, probe_, XCB_CURRENT_TIME, async, async);
    const auto pointer_request =
        xcb_grab_pointer(server, 0, probe_, 0, async, async, XCB_NONE, XCB_NONE, XCB_CURRENT_TIME);
    const auto focus_request = xcb_get_input_focus(server);
    const auto keys_request = xcb_query_pointer(server, x_.root());
    const auto size_request = xcb_get_geometry(server, window);
    const auto origin_request = xcb_translate_coordinates(server, window, x_.root(), 0, 0);
    std::vector<xcb_translate_coordinates_cookie_t> child_requests;
    for (std::size_t level = 1; level < ancestry_.size(); ++level) {
        child_requests.push_back(xcb_translate_coordinates(server, x_.root(), ancestry_[level - 1],
                                                           static_cast<std::int16_t>(pixel.x),
                                                           static_cast<std::int16_t>(pixel.y)));
    }
    const bool is_on_monitor = monitors_.show(pixel);  // This waits for the server, and so for them all.

    // Every reply is read, or XCB would keep it for ever.
    const auto keyboard = await_reply(xcb_grab_keyboard_reply, server, keyboard_request);
    const auto pointer = await_reply(xcb_grab_pointer_reply, server, pointer_request);
    const auto focus = await_reply(xcb_get_input_focus_reply, server, focus_request);
    const auto keys = await_reply(xcb_query_pointer_reply, server, keys_request);
    const auto size = await_reply(xcb_get_geometry_reply, server, size_request);
    const auto origin = await_reply(xcb_translate_coordinates_reply, server, origin_request);
    bool is_on_top = !child_requests.empty();  // Only a mapped window is reported as the child.
    for (std::size_t level = 1; level < ancestry_.size(); ++level) {
        const auto found = await_reply(xcb_translate_coordinates_reply, server, child_requests[level - 1]);
        is_on_top = is_on_top && found && found->child == ancestry_[level];
    }
    if (!is_on_top) ancestry_.clear();  // The window may have been given another frame.

    return is_on_monitor && is_on_top && keyboard && pointer && focus && keys && size && origin &&
           keyboard->status != XCB_GRAB_STATUS_ALREADY_GRABBED &&
           pointer->status != XCB_GRAB_STATUS_ALREADY_GRABBED && (keys->mask & modifiers_) == 0 &&
           Rect{origin->dst_x, origin->dst_y, size->width, size->height} == client &&
           (focus->focus == window ||
            (focus->focus > XCB_INPUT_FOCUS_POINTER_ROOT && tree_.client_around(focus->focus) == window));
}

}  // namespace gridpilot::x11
