#pragma once

#include <string_view>

#include "platform/desktop.hpp"

namespace gridpilot {

/// Whether a dialog's names say that it opens, saves or prints a file. `role` is X11's WM_WINDOW_ROLE. The
/// role and the program tell in any language; the title, which is all that some toolkits give, only in
/// English.
bool named_as_file_dialog(const WindowInfo& dialog, std::string_view role = {});

}  // namespace gridpilot
