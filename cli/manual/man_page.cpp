#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/text.hpp"
#include "cli/manual/manual.hpp"

namespace gridpilot::cli {
namespace {

constexpr std::string_view page_head =
    R"(.TH GRIDPILOT 1 "" "gridpilot )" GRIDPILOT_VERSION R"(" "User Commands"
.SH NAME
gridpilot \- play Minesweeper and snake from their pixels
.SH SYNOPSIS
.B gridpilot
.I command
.RI [ options ]
.SH DESCRIPTION
.B gridpilot
finds a Minesweeper or a snake game on the screen, reads it from its pixels, and plays it with the mouse and keyboard.
Escape, Ctrl+C or moving the mouse stops it.
It also reads screenshots, gives hints, learns new skins, and simulates games without a screen.
.PP
Results go to standard output and logs to standard error.
Coordinates are [x, y]: column, then row, from 0 at the top left.
.SH OPTIONS
)";

constexpr std::string_view page_tail = R"(.SH EXIT STATUS
.IP 0
Done. A lost game is a result, not an error.
.IP 1
The goal was missed: \-\-until\-win ended without a win, or replay \-\-check found a difference.
.IP 2
Wrong usage, or a file that is missing, malformed or past a limit.
.IP 3
No board found, cells unreadable, or a position that no mine layout fits.
.IP 4
The platform failed: no display, Wayland, window gone, input without effect.
.IP 130
The user stopped it.
.SH ENVIRONMENT
.IP DISPLAY
The X display that shows the game.
.IP NO_COLOR
Turns colour off.
.IP XDG_CONFIG_HOME
Your own profiles are the folders in gridpilot/profiles under it; the default is ~/.config.
.SH SEE ALSO
The full documentation is in share/doc/gridpilot under the installation prefix.
)";

/// Text that roff prints as it is, also at the start of a line.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text)
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\n' ? "\n\\&" : std::string(1, c);
    return escaped;
}

std::string synopsis_of(const Outline& command) {
    std::string synopsis = command.path;
    for (const Outline::Positional& word : command.positionals) {
        const std::string name = word.name + (word.repeats ? "..." : "");
        synopsis += word.required ? fmt::format(" {}", name) : fmt::format(" [{}]", name);
    }
    return synopsis;
}

std::string describe_arguments(const Outline& command) {
    std::string text;
    for (const Outline::Positional& word : command.positionals)
        text += fmt::format(".TP\n\\fI{}\\fR\n{}\n", roff(word.name), roff(word.help));
    for (const Outline::Flag& flag : command.flags) {
        if (flag.names.back() == "--help" && command.path != command.name) continue;
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                            roff(fmt::format("{}", fmt::join(flag.names, ", "))), roff(flag.value),
                            roff(flag.help));
    }
    if (!command.examples.empty()) text += fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command.examples));
    return text;
}

}  // namespace

std::string man_page(const Outline& root) {
    std::string page = std::string(page_head) + describe_arguments(root) + ".SH COMMANDS\n";
    for (const Outline* command : every_command(root)) {
        if (command == &root) continue;
        page += fmt::format(".SS {}\n{}.\n{}", roff(synopsis_of(*command)), roff(command->summary),
                            describe_arguments(*command));
    }
    return page.append(page_tail);
}

}  // namespace gridpilot::cli
