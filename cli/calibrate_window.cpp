#include "cli/calibrate_window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "board/text.hpp"
#include "cli/window_search.hpp"
#include "platform/files.hpp"

namespace gridpilot::cli {

WindowInfo window_to_learn(Desktop& desktop, const std::optional<std::string>& text) {
    if (text) return choose_window(desktop, *text);
    const std::vector<WindowInfo> windows = windows_matching(desktop, std::nullopt);
    if (windows.empty()) throw Error(ExitCode::no_board, "No window is open; start the game first.");
    for (std::size_t index = 0; index < windows.size(); ++index) {
        std::cerr << fmt::format("{:3}  {}\n", index + 1, describe(windows[index]));
    }
    std::cerr << "Which of these is the game? ";
    std::string line;
    if (!std::getline(std::cin, line)) std::cerr << '\n';
    const std::optional<int> number = parse_int(trimmed(line));
    if (number && *number >= 1 && *number <= std::ssize(windows)) return windows[*number - 1];
    throw Error(ExitCode::bad_input,
                "No window was chosen; name the game's with --window, or give screenshots.");
}

bool is_browser(const WindowInfo& window) {
    constexpr std::array names{"chrom",     "firefox", "mozilla", "navigator", "edge", "opera",
                               "brave",     "vivaldi", "wolf",    "waterfox",  "zen",  "epiphany",
                               "konqueror", "falkon",  "browser", "ieframe"};
    const std::string class_name = lower_case(window.class_name + " " + window.program);
    return std::ranges::any_of(names,
                               [&](const char* name) { return class_name.find(name) != std::string::npos; });
}

std::string profile_name_for(const WindowInfo& window) {
    constexpr std::size_t longest = 32;
    const std::string program = to_text(path_from(printable(window.class_name)).stem());
    std::string name = "my-";
    for (const char c : lower_case(is_browser(window) || program.empty() ? window.title : program)) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        if (name.size() < longest && (plain || name.back() != '-')) name += plain ? c : '-';
    }
    if (name == "my-") return "my-game";
    if (name.back() == '-') name.pop_back();
    return name;
}

}  // namespace gridpilot::cli
