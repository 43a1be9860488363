#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/text.hpp"
#include "cli/manual/manual.hpp"

namespace gridpilot::cli {
namespace {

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
    std::string commands;
    for (const Outline* command : every_command(root)) {
        if (command == &root) continue;
        commands += fmt::format(".SS {}\n{}.\n{}", roff(synopsis_of(*command)), roff(command->summary),
                                describe_arguments(*command));
    }
    return embedded_text(manual_files(), "gridpilot.1",
                         {{"@VERSION@", GRIDPILOT_VERSION},
                          {"@OPTIONS@\n", describe_arguments(root)},
                          {"@COMMANDS@\n", commands}});
}

}  // namespace gridpilot::cli
