#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

// Failures are `bad_input` errors that name the file.
namespace gridpilot {

/// Paths are UTF-8 on every platform, in arguments and in messages.
std::filesystem::path path_from(std::string_view utf8);
std::string to_text(const std::filesystem::path& path);

/// How a message names a file that `read_file` read.
std::string name_of_input(const std::filesystem::path& path);

/// A whole file, or standard input for "-". One that is longer than the limit is refused.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The same, where the limit depends on how the file starts. `SizeLimit` may also throw a refusal of its own.
using SizeLimit = std::function<std::size_t(std::string_view start)>;
std::string read_file(const std::filesystem::path& path, const SizeLimit& limit);

/// A fresh hidden name in the same folder, for something that is renamed to `path` once it is whole.
std::filesystem::path draft_beside(const std::filesystem::path& path);

/// Removes every draft that this program has left, for an exit that runs no destructors.
void discard_drafts();

/// Renames. On Windows it tries for a second, because scanners and the indexer hold new files for a moment.
[[nodiscard]] std::error_code move_into_place(const std::filesystem::path& draft,
                                              const std::filesystem::path& path);

/// Writes beside the file and then renames, so that a failure leaves the old file whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// `gridpilot` under $XDG_CONFIG_HOME or %APPDATA%. It may not exist yet.
std::filesystem::path config_dir();

}  // namespace gridpilot
