#include "platform/x11/cursor.hpp"

#include <X11/extensions/Xfixes.h>
#include <cstdlib>

namespace gridpilot::x11 {

bool cursor_is_i_beam(const Connection& x) {
    int first_event = 0;
    int first_error = 0;
    if (XFixesQueryExtension(x.display(), &first_event, &first_error) == 0) return false;
    const Owned<XFixesCursorImage> cursor(XFixesGetCursorImage(x.display()));
    if (!cursor) return false;
    Rect ink;
    for (int row = 0; row < cursor->height; ++row) {
        for (int column = 0; column < cursor->width; ++column) {
            constexpr unsigned long half_opaque = 0x80000000;
            if ((cursor->pixels[row * cursor->width + column] & half_opaque) != 0)
                ink = ink.joined({column, row, 1, 1});
        }
    }
    // It is tall, and points with its middle. An arrow or a hand points with its top.
    return !ink.empty() && 3 * ink.width <= 2 * ink.height &&
           4 * std::abs(cursor->yhot - (ink.y + ink.height / 2)) <= ink.height;
}

}  // namespace gridpilot::x11
