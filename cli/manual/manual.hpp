#pragma once

#include <string>
#include <vector>

#include "cli/outline.hpp"
#include "platform/embedded.hpp"

namespace gridpilot {

/// The files of templates/. The build generates the definition.
std::span<const EmbeddedFile> manual_files();

}  // namespace gridpilot

// The build writes these from the commands' own declarations, so they cannot fall behind --help.
namespace gridpilot::cli {

/// The command itself, then all those under it.
std::vector<const Outline*> every_command(const Outline& root);

std::string man_page(const Outline& root);
std::string bash_completion(const Outline& root);
std::string zsh_completion(const Outline& root);

}  // namespace gridpilot::cli
