#include "profiles/save.hpp"

#include <fmt/format.h>

#include <map>
#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "profiles/fields.hpp"
#include "profiles/library.hpp"
#include "profiles/yaml/insert.hpp"

namespace gridpilot {
namespace {

namespace fs = std::filesystem;

// A profile as YAML values and tile files

/// Contents by file name.
using FileSet = std::map<std::string, std::string>;

/// covered.png, then covered-2.png and so on.
std::string free_tile_name(Cell cell, const fs::path& folder, const FileSet& files) {
    std::string name = fmt::format("{}.png", name_of(cell));
    std::error_code absent;
    for (int number = 2; files.contains(name) || (!folder.empty() && fs::exists(folder / name, absent));
         ++number)
        name = fmt::format("{}-{}.png", name_of(cell), number);
    return name;
}

/// The top-level settings that differ from their defaults.
yaml::Node write_settings(Profile profile) {
    Profile defaults{.game = profile.game};
    return yaml::write_fields(settings_of(profile), settings_of(defaults));
}

/// A list of looks under each kind of cell. Tiles go into `files`, under names that are free in `folder`.
yaml::Node write_looks(const Profile& profile, const fs::path& folder, FileSet& files) {
    yaml::Node kinds = yaml::map();
    for (const Cell cell : profile.game.cells) {
        yaml::Node looks = yaml::list();
        for (const Look& look : profile.looks) {
            if (look.cell != cell) continue;
            if (look.figure) {
                looks.items.push_back(write_figure(*look.figure));
            } else {
                looks.items.push_back(yaml::scalar(free_tile_name(cell, folder, files)));
                files[looks.items.back().text] = encode_png(look.tile);
            }
        }
        if (!looks.items.empty()) kinds.add(name_of(cell), std::move(looks));
    }
    return kinds;
}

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

// A new folder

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
        if (const auto failure = there ? std::error_code() : move_into_place(draft, folder))
            throw fs::filesystem_error("rename", failure);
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

// Additions, which are inserted as text because a YAML library would drop the user's comments

bool same_look(const Look& a, const Look& b) {
    if (a.cell != b.cell || a.figure.has_value() != b.figure.has_value()) return false;
    if (a.figure && b.figure) return yaml::same_value(write_figure(*a.figure), write_figure(*b.figure));
    if (a.tile.size() != b.tile.size() || a.tile.type() != b.tile.type()) return false;
    cv::Mat difference;
    cv::absdiff(a.tile, b.tile, difference);
    const cv::Scalar sums = cv::sum(difference);
    return sums[0] + sums[1] + sums[2] == 0;
}

Profile without_known_looks(Profile additions, const Profile& saved) {
    std::erase_if(additions.looks, [&](const Look& look) {
        return std::ranges::any_of(saved.looks, [&](const Look& known) { return same_look(look, known); });
    });
    return additions;
}

std::string with_settings(std::string text, const Profile& saved, const Profile& additions) {
    const yaml::Node chosen = write_settings(saved);
    for (const yaml::Node& setting : write_settings(additions).items) {
        if (chosen.find(setting.key) == nullptr && yaml::parse(text).find(setting.key) == nullptr)
            text = yaml::with_entry(text, {}, setting);
    }
    return text;
}

/// `kind` is a list of new looks, under the name of their kind of cell.
std::string with_looks(const std::string& text, const Profile& saved, yaml::Node kind) {
    const auto cell = cell_named(saved.game, kind.key);
    const yaml::Node root = yaml::parse(text);
    const yaml::Node* looks = root.find("looks");
    for (const yaml::Node& entry : looks != nullptr ? looks->items : std::vector<yaml::Node>()) {
        if (cell_named(saved.game, yaml::folded(entry.key)) == cell)
            return yaml::with_items(text, {"looks", entry.key}, kind.items);
    }
    if (std::ranges::count(saved.looks, cell, &Look::cell) > 0)
        kind.items.insert(kind.items.begin(), yaml::scalar(std::string(inherited_looks)));
    if (looks != nullptr) return yaml::with_entry(text, {"looks"}, kind);
    yaml::Node first_looks{.kind = yaml::Node::Kind::map, .items = {kind}, .key = "looks"};
    return yaml::with_entry(text, {}, first_looks);
}

/// Windows editors save CRLF, and a file should not change its habits behind the user's back.
std::string with_line_ends_of(std::string_view original, const std::string& text) {
    return original.find("\r\n") == std::string_view::npos ? text : replaced(text, "\n", "\r\n");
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
    const std::string text = source.main_text();
    load_profile(source, text);
    FileSet files{{std::string(profile_file), text}};
    const yaml::Node root = yaml::parse(clean_text(text));
    if (const yaml::Node* looks = root.find("looks")) {
        for (const yaml::Node& kind : looks->items) {
            for (const yaml::Node& look : yaml::items_of(kind)) {
                if (!look.text.empty() && !same_letters(look.text, inherited_looks))
                    files[look.text] = source.read(look.text, max_image_file_bytes);
            }
        }
    }
    write_new_folder(files, folder);
}

void add_to_profile(const fs::path& folder, const Profile& additions) {
    const ProfileSource source = source_at(folder);
    const std::string original = source.main_text();
    const Profile saved = load_profile(source, original);
    if (saved.game != additions.game) {
        throw Error(ExitCode::bad_input, fmt::format("{} is a profile of {}; choose another name or folder.",
                                                     source.label_of(source.main_file), saved.game.name));
    }
    FileSet tiles;
    std::string text = with_settings(clean_text(original), saved, additions);
    for (const yaml::Node& kind :
         write_looks(without_known_looks(additions, saved), source.folder, tiles).items)
        text = with_looks(text, saved, kind);
    if (text == clean_text(original)) return;
    try {
        for (const auto& [name, bytes] : tiles) write_file(source.folder / name, bytes);
        load_profile(source, text);
        write_file(source.folder / path_from(source.main_file), with_line_ends_of(original, text));
    } catch (const Error&) {
        std::error_code ignored;
        for (const auto& [name, bytes] : tiles) fs::remove(source.folder / name, ignored);
        throw;
    }
}

}  // namespace gridpilot
