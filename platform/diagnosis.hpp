#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "board/error.hpp"
#include "platform/desktop.hpp"

// Words the likely cause of a failure that has several. `play` and `doctor` share these sentences.
namespace gridpilot {

Error window_closed_error();
Error locked_error();
Error elevated_error();

/// For X11 on a Wayland desktop with no XWayland.
Error wayland_error();

/// A way to reach the desktop that is not there at all, so that another may be tried.
class NoDesktop : public Error {
public:
    explicit NoDesktop(const std::string& sentence) : Error(ExitCode::platform, sentence) {}
};
/// One that the user can mend, and so should hear of.
class MissingLibrary : public NoDesktop {
public:
    using NoDesktop::NoDesktop;
};
NoDesktop no_portal_error(bool for_input);

/// For when input was sent and the picture never changed.
Error no_effect_error(Desktop& desktop, WindowId game);

/// For when a game stayed minimised, covered or unfocused although it was asked forward and waited for.
Error out_of_reach_error(Desktop& desktop, WindowId game);

/// For when no window shows a board: a locked screen or Wayland, if either can be to blame.
std::optional<Error> unseen_windows_error(Desktop& desktop);

/// Whether a capture is one flat colour.
bool is_blank(const cv::Mat& pixels);
Error blank_capture_error(Desktop& desktop, WindowId window);

}  // namespace gridpilot
