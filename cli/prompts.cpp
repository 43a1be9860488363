#include "cli/prompts.hpp"

#include <fmt/format.h>

#include <iostream>

#include "board/text.hpp"
#include "platform/console.hpp"
#include "play/window_search.hpp"

namespace gridpilot::cli {
namespace {

std::string answer_to(std::string_view question) {
    std::cerr << question << ' ';
    std::string line;
    if (!std::getline(std::cin, line)) std::cerr << '\n';
    return lower_case(trimmed(line));
}

}  // namespace

bool can_ask() {
    return is_terminal(stdin) && is_terminal(stderr);
}

WindowInfo ask_for_window(const std::vector<WindowInfo>& windows) {
    if (windows.empty()) throw Error(ExitCode::no_board, "No window is open; start the game first.");
    for (std::size_t index = 0; index < windows.size(); ++index)
        std::cerr << fmt::format("{:3}  {}\n", index + 1, describe(windows[index]));
    const std::optional<int> number = parse_int(answer_to("Which of these is the game?"));
    if (number && *number >= 1 && *number <= std::ssize(windows)) return windows[*number - 1];
    throw Error(ExitCode::bad_input, "No window was chosen; name the game's with --window.");
}

bool ask_to_learn(const WindowInfo& window) {
    const std::string answer = answer_to(
        fmt::format("No profile fits {}. Learn it now, by playing a few games? [y/N]", describe(window)));
    return answer == "y" || answer == "yes";
}

}  // namespace gridpilot::cli
