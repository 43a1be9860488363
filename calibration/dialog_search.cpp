#include "calibration/dialog_search.hpp"

#include <algorithm>

#include "board/text.hpp"

namespace gridpilot {

// Escape first: Return would press whichever button is the default.
bool learn_dialog_steps(Session& session, const Geometry& geometry, Controls& controls) {
    constexpr int tries_per_key = 3;  // One dialog may open another.
    constexpr std::chrono::milliseconds time_for_next_dialog{300};
    std::vector<WindowInfo> open = session.window().dialogs();
    if (open.empty()) return false;
    const bool return_works = controls.dialog == Steps{Key{"Return"}};
    for (int tried = 0; !open.empty(); ++tried) {
        const Steps steps{Key{(tried < tries_per_key) == return_works ? "Return" : "Escape"}};
        if (!session.answer_dialog({.dialog = steps}, geometry)) break;
        const std::string title = printable(open[0].title);
        if (!title.empty() && std::ranges::count(controls.dialog_titles, title) == 0)
            controls.dialog_titles.push_back(title);
        session.pause(time_for_next_dialog);
        open = session.window().dialogs();
        if (open.empty()) controls.dialog = steps;
    }
    session.wait_out_dialogs({}, geometry);
    return true;
}

}  // namespace gridpilot
