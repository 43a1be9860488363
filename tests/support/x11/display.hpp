#pragma once

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace gridpilot::testing {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

inline Connection connect_to(const std::string& display) {
    Connection connection(XOpenDisplay(display.c_str()), XCloseDisplay);
    if (!connection) throw std::runtime_error("cannot open display " + display);
    return connection;
}

}  // namespace gridpilot::testing
