// gridpilot_manual FOLDER: writes the manual page and the shell completions there. They come from the
// commands' own declarations, so they cannot fall behind --help.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "board/text.hpp"
#include "cli/commands.hpp"
#include "platform/embedded.hpp"
#include "platform/files.hpp"

namespace gridpilot {

/// The files of templates/. The build generates the definition.
std::span<const EmbeddedFile> manual_files();

namespace cli {
namespace {

/// The command itself, then all those under it.
std::vector<const Outline*> every_command(const Outline& root) {
    std::vector<const Outline*> all{&root};
    for (const Outline& command : root.commands) {
        for (const Outline* below : every_command(command)) all.push_back(below);
    }
    return all;
}

// The manual page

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

// The completions

/// What may follow each flag that takes a value.
std::string value_cases(const Outline& command) {
    std::string cases;
    for (const Outline::Flag& flag : command.flags) {
        if (flag.value.empty()) continue;
        const std::string listed = replaced(flag.value, "|", " ");
        const auto names_a_file = [&](const char* word) { return listed.find(word) != std::string::npos; };
        std::string action;
        if (std::ranges::any_of(std::array{"DIR", "FILE", "PATH", "IMAGE", "OUT"}, names_a_file)) {
            action = "files=yes; ";
        } else if (listed != flag.value && std::islower(static_cast<unsigned char>(listed.front())) != 0) {
            action = fmt::format("choices='{}'; ", listed);
        }
        cases += fmt::format("    '{} {}') {}return ;;\n", command.path, flag.names.back(), action);
    }
    return cases;
}

std::string word_case(const Outline& command, const Outline& root) {
    std::vector<std::string> words;
    for (const Outline& below : command.commands) words.push_back(below.name);
    for (const Outline::Flag& flag : command.flags) words.push_back(flag.names.back());
    if (&command != &root) words.insert(words.end(), {"--verbose", "--quiet"});
    return fmt::format("    '{}') choices+='{}'{} ;;\n", command.path, fmt::join(words, " "),
                       command.positionals.empty() ? "" : " files=yes");
}

std::string choices_for(const Outline& root) {
    std::vector<std::string> paths;
    std::string values;
    std::string words;
    for (const Outline* command : every_command(root)) {
        paths.push_back(fmt::format("'{}'", command->path));
        values += value_cases(*command);
        words += word_case(*command, root);
    }
    return embedded_text(manual_files(), "choices.sh",
                         {{"'gridpilot @PATHS@'", fmt::format("{}", fmt::join(paths, " | "))},
                          {"    # @VALUES@\n", values},
                          {"    # @WORDS@\n", words}});
}

void write_manual(const std::filesystem::path& folder) {
    const Outline root = Command::outline(add_commands);
    const std::string choices = choices_for(root);
    const Substitution shared{". ./choices.sh\n", choices};
    write_file(folder / "gridpilot.1", man_page(root));
    write_file(folder / "gridpilot.bash", embedded_text(manual_files(), "completion.bash", {shared}));
    write_file(folder / "_gridpilot", embedded_text(manual_files(), "completion.zsh", {shared}));
}

}  // namespace
}  // namespace cli
}  // namespace gridpilot

int main(int argc, char** argv) {
    gridpilot::cli::write_manual(argc > 1 ? argv[1] : ".");
}
