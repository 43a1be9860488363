#include "profiles/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "profiles/library.hpp"

namespace gridpilot {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure))
        entries.push_back(entry->path());
    std::ranges::sort(entries);
    return entries;
}

/// A profile written on Windows may spell its files in any letter case.
fs::path entry_in_any_case(const fs::path& folder, std::string_view name) {
    std::error_code absent;
    if (fs::exists(folder / path_from(name), absent)) return folder / path_from(name);
    for (const fs::path& entry : sorted_entries(folder)) {
        if (same_letters(to_text(entry.filename()), name)) return entry;
    }
    return folder / path_from(name);
}

Error outside_folder(std::string_view file) {
    return {
        ExitCode::bad_input,
        fmt::format("{} is outside the profile's folder; copy the file into the folder and give its name.",
                    printable(file))};
}

fs::path file_inside(const fs::path& folder, std::string_view file) {
    const std::string name = replaced(file, "\\", "/");
    if (name.starts_with('/') || name.find(':') != std::string::npos) throw outside_folder(file);
    fs::path path = folder;
    for (const std::string_view part : split(name, '/')) {
        if (part == "..") throw outside_folder(file);
        path = entry_in_any_case(path, part);
    }
    // Only a plain file will do: opening a pipe would wait for ever.
    std::error_code failure;
    if (!fs::is_regular_file(path, failure)) {
        throw Error(ExitCode::bad_input,
                    fmt::format("There is no file {}; check its name.", printable(to_text(path))));
    }
    const fs::path relative = fs::canonical(path, failure).lexically_relative(fs::canonical(folder, failure));
    if (relative.empty() || *relative.begin() == "..") throw outside_folder(to_text(path));
    return path;
}

}  // namespace

std::string ProfileSource::read(std::string_view file, std::size_t max_bytes) const {
    if (file != printable(file))
        throw Error(ExitCode::bad_input,
                    fmt::format("{} cannot be a file's name; rename it.", printable(file)));
    if (!folder.empty()) return read_file(file_inside(folder, file), max_bytes);
    for (const EmbeddedFile& embedded : embedded_files()) {
        if (embedded.subfolder == name && embedded.name == file)
            return {embedded.bytes.begin(), embedded.bytes.end()};
    }
    throw Error(ExitCode::bad_input, fmt::format("There is no file {}; check its name.", label_of(file)));
}

std::string ProfileSource::label_of(std::string_view file) const {
    return printable(folder.empty() ? fmt::format("built-in {}/{}", name, file)
                                    : to_text(folder / path_from(file)));
}

std::vector<ProfileSource> built_in_sources() {
    std::vector<ProfileSource> sources;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.name == profile_file) sources.push_back({std::string(file.subfolder)});
    }
    std::ranges::sort(sources, {}, &ProfileSource::name);
    return sources;
}

std::vector<ProfileSource> user_sources() {
    fs::path home;
    try {
        home = user_profiles_dir();
    } catch (const Error&) {
        return {};  // A user with no home folder has no profiles of their own.
    }
    std::vector<ProfileSource> sources;
    for (const fs::path& folder : sorted_entries(home)) {
        std::error_code unreadable;
        const std::string name = to_text(folder.filename());
        if (!name.starts_with('.') && fs::is_directory(folder, unreadable)) sources.push_back({name, folder});
    }
    return sources;
}

ProfileSource source_at(const fs::path& path) {
    std::error_code failure;
    if (!fs::exists(path, failure)) {
        throw Error(ExitCode::bad_input,
                    fmt::format("There is no profile at {}; give a folder that holds a profile.yaml.",
                                printable(to_text(path))));
    }
    ProfileSource source{.folder = path};
    if (!fs::is_directory(path, failure)) {
        source.folder = path.has_parent_path() ? path.parent_path() : ".";
        source.main_file = to_text(path.filename());
    }
    const bool named_by_folder = same_letters(source.main_file, profile_file);
    source.name = to_text(named_by_folder
                              ? (fs::absolute(source.folder) / "").lexically_normal().parent_path().filename()
                              : path.stem());
    return source;
}

}  // namespace gridpilot
