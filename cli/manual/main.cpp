// gridpilot_manual FOLDER: writes the manual page and the shell completions there.
#include "cli/commands.hpp"
#include "cli/manual/manual.hpp"
#include "platform/files.hpp"

namespace gridpilot::cli {

std::vector<const Outline*> every_command(const Outline& root) {
    std::vector<const Outline*> all{&root};
    for (const Outline& command : root.commands) {
        for (const Outline* below : every_command(command)) all.push_back(below);
    }
    return all;
}

}  // namespace gridpilot::cli

int main(int argc, char** argv) {
    using namespace gridpilot;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const cli::Outline root = cli::Command::outline(cli::add_commands);
    write_file(folder / "gridpilot.1", cli::man_page(root));
    write_file(folder / "gridpilot.bash", cli::bash_completion(root));
    write_file(folder / "_gridpilot", cli::zsh_completion(root));
}
