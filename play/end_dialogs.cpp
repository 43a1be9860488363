#include "play/end_dialogs.hpp"

#include <algorithm>

namespace gridpilot {

void EndDialogs::note_running(std::span<const WindowInfo> open) {
    *this = {};
    was_running_ = true;
    for (const WindowInfo& dialog : open) earlier_.insert(dialog.id);
}

bool EndDialogs::may_get_steps(const WindowInfo& dialog, std::span<const std::string> titles) const {
    constexpr int most_rounds = 6;  // One dialog may open another, and a busy one may miss a key.
    if (dialog.file_dialog || rounds_ >= most_rounds) return false;
    const bool has_title = std::ranges::count(titles, dialog.title) > 0;
    return ended_ ? has_title || !earlier_.contains(dialog.id) : has_title && !was_running_;
}

}  // namespace gridpilot
