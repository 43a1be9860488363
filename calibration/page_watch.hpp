#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "play/session.hpp"

namespace gridpilot {

/// Ends a search or the games, but not the run: what they have shown may be enough.
struct GameOutOfReach : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Rests the pointer on a place that looks like a button, and says whether it may be pressed. A text field
/// changes the pointer's shape, and a browser shows a link's address in a corner of its window.
/// Over words with no frame, the pointer of a field proves nothing.
bool may_press(Session& session, Point pixel, bool in_browser, bool is_bare_text = false);

/// Notices a change of tab or page, of which the window's title tells before its picture does.
class PageWatch {
public:
    explicit PageWatch(Session& session) : session_(session), title_(read_title()) {}

    /// Throws `GameOutOfReach` if the title has changed and `shows_game` rejects the frame that follows. Some
    /// games keep their score or their face in the title.
    void check(const std::function<bool()>& shows_game);

private:
    /// Where the desktop tells none, the picture of the title bar or the tabs stands in.
    struct Title {
        std::string text;
        cv::Mat picture;
    };
    [[nodiscard]] Title read_title();

    Session& session_;
    Title title_;
};

}  // namespace gridpilot
