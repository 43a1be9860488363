#include "platform/x11/window_tree.hpp"

#include <algorithm>

namespace gridpilot::x11 {

bool WindowTree::managed() const {
    // A window manager that has died leaves the root's property behind, but not the window that it names.
    const auto check = x_.numbers(x_.root(), "_NET_SUPPORTING_WM_CHECK");
    return !check.empty() && x_.numbers(check.front(), "_NET_SUPPORTING_WM_CHECK") == check;
}

std::vector<Window> WindowTree::clients() {
    std::vector<Window> found;
    if (managed()) found = x_.numbers(x_.root(), "_NET_CLIENT_LIST_STACKING");
    if (found.empty()) {
        for (const Window top : relatives_of(x_.root()).children) {
            XWindowAttributes attributes;
            if (XGetWindowAttributes(x_.display(), top, &attributes) == 0) continue;
            if (const auto client = client_inside(top)) {
                found.push_back(*client);
            } else if (attributes.map_state == IsViewable && attributes.c_class == InputOutput &&
                       attributes.override_redirect == 0) {
                found.push_back(top);
            }
        }
    }
    std::ranges::reverse(found);
    return found;
}

Window WindowTree::client_around(Window window) {
    while (!known_clients_.contains(window)) {
        const Window parent = relatives_of(window).parent;
        if (known_clients_.contains(parent)) return parent;
        if (parent == None || parent == x_.root() || is_client(window)) break;
        window = parent;
    }
    return window;
}

Window WindowTree::client_at(Point pixel) {
    Window window = x_.root();
    while (!known_clients_.contains(window)) {
        Point inside;
        Window child = None;
        XTranslateCoordinates(x_.display(), x_.root(), window, pixel.x, pixel.y, &inside.x, &inside.y,
                              &child);
        if (child == None) return client_around(window);
        window = child;
    }
    return window;
}

std::vector<Window> WindowTree::ancestry_of(Window window) const {
    std::vector<Window> line;
    for (; window != None; window = relatives_of(window).parent) line.insert(line.begin(), window);
    return line;
}

std::vector<Window> WindowTree::stack_from(Window window) const {
    for (Window parent = window; parent != None && parent != x_.root(); parent = relatives_of(window).parent)
        window = parent;
    std::vector<Window> stack = relatives_of(x_.root()).children;
    stack.erase(stack.begin(), std::ranges::find(stack, window));
    return stack;
}

WindowTree::Relatives WindowTree::relatives_of(Window window) const {
    Window root = None;
    Window parent = None;
    Window* list = nullptr;
    unsigned count = 0;
    if (XQueryTree(x_.display(), window, &root, &parent, &list, &count) == 0) return {};
    const Owned<Window> children(list);
    return {parent, {list, list + count}};
}

bool WindowTree::is_client(Window window) {
    if (x_.numbers(window, "WM_STATE").empty()) return false;
    known_clients_.insert(window);
    return true;
}

std::optional<Window> WindowTree::client_inside(Window frame) {
    if (is_client(frame)) return frame;
    for (const Window child : relatives_of(frame).children) {
        if (const auto client = client_inside(child)) return client;
    }
    return std::nullopt;
}

}  // namespace gridpilot::x11
