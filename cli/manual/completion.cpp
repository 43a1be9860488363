#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "cli/manual/manual.hpp"

namespace gridpilot::cli {
namespace {

/// A shell function that is valid in both bash and zsh. Given the words before the cursor, it sets `choices`,
/// and `files` if a file name may follow too.
constexpr std::string_view choices_function = R"sh(_gridpilot_profiles() {{
  gridpilot --quiet profiles 2>/dev/null | cut -d' ' -f1 | tr '\n' ' '
}}

_gridpilot_choices() {{
  local at=gridpilot word previous=
  for word in "$@"; do
    case "$at $word" in {paths}) at="$at $word" ;; esac
    previous=$word
  done
  choices= files=
  case "$at $previous" in
    *" --profile") choices=$(_gridpilot_profiles) files=yes; return ;;
    'gridpilot profiles export export') choices=$(_gridpilot_profiles) ;;
{values}  esac
  case $at in
{words}  esac
}}
)sh";

constexpr std::string_view bash_glue = R"sh(
_gridpilot() {
  local choices files word typed=${COMP_WORDS[COMP_CWORD]} -
  set -f
  _gridpilot_choices "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=()
  # Not compgen -W, which would expand a profile's name as shell code.
  for word in $choices; do
    [[ $word == "$typed"* && ($word != -* || $typed == -* || -z $files) ]] && COMPREPLY+=("$word")
  done
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
  fi
}
complete -F _gridpilot gridpilot
)sh";

constexpr std::string_view zsh_glue = R"sh(
local choices files
_gridpilot_choices "${(@)words[2,CURRENT-1]}"
[[ -n $files && $PREFIX != -* ]] && choices=${${=choices}:#-*} && _files
compadd -- ${=choices}
)sh";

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
    return fmt::format(choices_function, fmt::arg("paths", fmt::format("{}", fmt::join(paths, " | "))),
                       fmt::arg("values", values), fmt::arg("words", words));
}

}  // namespace

std::string bash_completion(const Outline& root) {
    return choices_for(root).append(bash_glue);
}

std::string zsh_completion(const Outline& root) {
    return "#compdef gridpilot\n" + choices_for(root).append(zsh_glue);
}

}  // namespace gridpilot::cli
