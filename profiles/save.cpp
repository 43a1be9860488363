#include "profiles/save.hpp"

#include <fmt/format.h>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "profiles/fields.hpp"
#include "profiles/load.hpp"
#include "profiles/writing.hpp"

namespace gridpilot {
namespace {

namespace fs = std::filesystem;

FileSet files_of(const Profile& profile) {
    FileSet files;
    yaml::Node root = yaml::map();
    root.add("format", yaml::write_value(profile_format));
    root.add("game", yaml::scalar(std::string(profile.game.name)));
    for (const yaml::Node& setting : write_settings(profile).items) root.items.push_back(setting);
    yaml::Node looks = yaml::map();
    for (const yaml::Node& kind : write_looks(profile, {}, files).items)
        looks.add(kind.key, kind.items.size() == 1 ? kind.items.front() : kind);
    root.add("looks", looks);
    files[std::string(profile_file)] = yaml::emit(root);
    return files;
}

void write_files(const FileSet& files, const fs::path& folder) {
    const auto write = [&](std::string_view name, const std::string& bytes) {
        const fs::path path = folder / path_from(replaced(name, "\\", "/"));
        fs::create_directories(path.parent_path());
        write_file(path, bytes);
    };
    // The file that makes the folder a profile comes last.
    for (const auto& [name, bytes] : files) {
        if (name != profile_file) write(name, bytes);
    }
    write(profile_file, files.at(std::string(profile_file)));
}

/// An empty folder is filled where it stands: it may be the user's current one, or a mount point.
void write_new_folder(const FileSet& files, const fs::path& wanted) {
    const std::string label = printable(to_text(wanted));
    std::error_code ignored;
    const bool there = fs::exists(wanted, ignored);
    if (there && !(fs::is_directory(wanted, ignored) && fs::is_empty(wanted, ignored)))
        throw Error(ExitCode::bad_input,
                    fmt::format("{} exists already; choose a new or empty folder.", label));
    const fs::path folder = wanted.has_filename() ? wanted : wanted.parent_path();
    const fs::path draft = there ? folder : draft_beside(folder);
    const auto clean_up = [&] {
        for (const auto& [name, bytes] : files) fs::remove(draft / path_from(name), ignored);
        if (!there) fs::remove_all(draft, ignored);
    };
    try {
        write_files(files, draft);
        if (!there) fs::rename(draft, folder);
    } catch (const fs::filesystem_error& failure) {
        clean_up();
        throw Error(ExitCode::bad_input,
                    fmt::format("Cannot create {} ({}); choose a folder that you may write to.", label,
                                failure.code().message()));
    } catch (const Error&) {
        clean_up();
        throw;
    }
}

}  // namespace

std::string profile_text(const Profile& profile) {
    return files_of(profile).at(std::string(profile_file));
}

void save_profile(const Profile& profile, const fs::path& folder) {
    write_new_folder(files_of(profile), folder);
}

void export_profile(std::string_view name_or_path, const fs::path& folder) {
    const ProfileSource source = find_source(name_or_path);
    const std::string text = source.read(source.main_file, limits::text_file_bytes);
    load_profile(source, text);
    FileSet files{{std::string(profile_file), text}};
    const yaml::Node root = yaml::parse(clean_text(text));
    if (const yaml::Node* looks = root.find("looks")) {
        for (const yaml::Node& kind : looks->items) {
            for (const yaml::Node* look : yaml::items_of(kind)) {
                if (!look->text.empty() && !same_letters(look->text, inherited_looks))
                    files[look->text] = source.read(look->text, max_image_file_bytes);
            }
        }
    }
    write_new_folder(files, folder);
}

}  // namespace gridpilot
