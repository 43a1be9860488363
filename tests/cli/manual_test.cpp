#include <gmock/gmock.h>

#include <algorithm>

#include "board/text.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using Words = std::vector<std::string>;

std::filesystem::path manual_file(const char* name) {
    return program_path().parent_path() / "manual" / name;
}

/// What bash offers for the last of the words, with a space before and after each offer.
std::string completions_of(const Words& words) {
    Words command{
        "bash", "-c",
        R"(. "$0"; COMP_WORDS=(gridpilot "$@") COMP_CWORD=$#; _gridpilot; echo " ${COMPREPLY[*]} ")",
        manual_file("gridpilot.bash")};
    command.insert(command.end(), words.begin(), words.end());
    return Process(command, {{"PATH", program_path().parent_path().string() + ":/usr/bin:/bin"}}).wait().out;
}

Words with(Words words, const std::string& last) {
    words.push_back(last);
    return words;
}

/// The part of the manual page about one command, without roff's escapes.
std::string manual_section(const Words& command) {
    std::string page = contents_of(manual_file("gridpilot.1"));
    std::erase_if(page, [](char c) { return c == '\\' || c == '&'; });
    std::string heading = command.empty() ? ".SH OPTIONS" : ".SS gridpilot";
    for (const std::string& word : command) heading.append(" ").append(word);
    const std::size_t start = std::min(page.find(heading), page.size());
    return page.substr(start, page.find("\n.S", start) - start);
}

/// Returns the number of flags that it checked, in this command and those under it.
int expect_all_of_help(const Words& command) {
    const std::string help = run_gridpilot(with(command, "--help")).out;
    const std::string section = manual_section(command);
    const std::string offered_flags = completions_of(with(command, "--"));
    int flags = 0;
    std::string heading;
    for (const std::string_view line : split(help, '\n')) {
        if (line.ends_with(':') && !line.starts_with(' ')) heading = lower_case(line);
        if (!line.starts_with("  ") || line.starts_with("            ")) continue;
        if (heading == "subcommands:") {
            const std::string name(split(trimmed(line), ' ').front());
            EXPECT_THAT(completions_of(with(command, "")), HasSubstr(" " + name + " "));
            flags += expect_all_of_help(with(command, name));
        } else if (heading == "options:" && line.find("--") != line.npos) {
            const std::string flag(split(line.substr(line.find("--")), ' ').front());
            EXPECT_THAT(offered_flags, HasSubstr(" " + flag + " "));
            EXPECT_THAT(flag == "--help" ? manual_section({}) : section, HasSubstr(flag + "fR"));
            ++flags;
        }
    }
    return flags;
}

TEST(Manual, ThePageAndTheCompletionCoverAllOfHelp) {
    EXPECT_GT(expect_all_of_help({}), 40);
}

TEST(Manual, ValuesAreCompletedToo) {
    EXPECT_EQ(completions_of({"simulate", "minesweeper", "--strategy", "c"}), " chains \n");
    EXPECT_EQ(completions_of({"play", "--profile", "winem"}), " winemine \n");
    EXPECT_EQ(completions_of({"play", "--games", ""}), "  \n");
    EXPECT_EQ(completions_of({"profiles", "check", source_dir() / "LIC"}),
              " " + (source_dir() / "LICENSE").string() + " \n");
}

}  // namespace
}  // namespace gridpilot::testing
