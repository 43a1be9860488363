#pragma once

#include <filesystem>

namespace gridpilot::testing {

/// The checkout, for fixtures and launchers.
std::filesystem::path source_dir();

/// The built `gridpilot`.
std::filesystem::path program_path();

/// Labelled screenshots of free games, a folder for each skin.
std::filesystem::path corpus_dir();

/// Screenshots of other people's art, which are kept beside the checkout and may be absent.
std::filesystem::path shared_dir();

/// For `GTEST_SKIP() <<`.
inline constexpr const char* no_shared_dir =
    "It needs pictures of other people's art, and ../shared is absent.";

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
