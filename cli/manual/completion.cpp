#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "cli/manual/manual.hpp"

namespace gridpilot::cli {
namespace {

/// What may follow each flag that takes a value.
std::string value_cases(const Outline& command) {
    std::string cases;
    for (const Outline::Flag& flag : command.flags) {
        if (flag.value.empty()) continue;
        std::string listed = flag.value;
        std::ranges::replace(listed, '|', ' ');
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

}  // namespace

std::string bash_completion(const Outline& root) {
    return embedded_text(manual_files(), "completion.bash", {{". ./choices.sh\n", choices_for(root)}});
}

std::string zsh_completion(const Outline& root) {
    return embedded_text(manual_files(), "completion.zsh", {{". ./choices.sh\n", choices_for(root)}});
}

}  // namespace gridpilot::cli
