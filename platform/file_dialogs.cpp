#include "platform/file_dialogs.hpp"

#include <initializer_list>

#include "board/text.hpp"

namespace gridpilot {
namespace {

using Fragments = std::initializer_list<std::string_view>;

bool holds_any(std::string_view text, Fragments parts) {
    const std::string lower = lower_case(text);
    return std::ranges::any_of(parts, [&](std::string_view part) { return lower.find(part) != lower.npos; });
}

bool title_is_about_files(std::string_view title) {
    if (holds_any(title, {"score", "best time"})) return false;  // "Save your score" belongs to a game's end.
    std::string letters = lower_case(title);
    std::ranges::replace_if(
        letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    const std::vector<std::string_view> words = split(letters, ' ');
    const Fragments telling{"open",   "save", "load",  "print",  "export",   "import",
                            "upload", "file", "files", "folder", "directory"};
    return std::ranges::find_first_of(words, telling) != words.end();
}

}  // namespace

bool named_as_file_dialog(const WindowInfo& dialog, std::string_view role) {
    const Fragments choosers{"filechooser", "filedialog",  "file-chooser",
                             "file-dialog", "file_dialog", "print"};
    // A desktop's portal shows the chooser on behalf of a browser or a sandboxed game.
    const Fragments portals{"desktop-portal", "impl.portal", "kdialog"};
    return holds_any(role, choosers) || holds_any(dialog.class_name, portals) ||
           holds_any(dialog.program, portals) || title_is_about_files(dialog.title);
}

}  // namespace gridpilot
