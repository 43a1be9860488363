#pragma once

#include <filesystem>

namespace gridpilot::testing {

/// The checkout, for fixtures and launchers.
std::filesystem::path source_dir();

/// The built `gridpilot`.
std::filesystem::path program_path();

/// Sample screenshots and positions kept beside the checkout. A test skips when this does not exist.
std::filesystem::path shared_dir();

/// A fresh folder, removed with all that it holds.
class ScratchDir {
public:
    ScratchDir();
    ~ScratchDir();
    ScratchDir(const ScratchDir&) = delete;
    ScratchDir& operator=(const ScratchDir&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Creates a file in the folder, and any folder on the way to it.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

/// A whole file; empty if it does not exist.
std::string contents_of(const std::filesystem::path& file);

}  // namespace gridpilot::testing
