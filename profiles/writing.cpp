#include "profiles/writing.hpp"

#include <fmt/format.h>

#include "platform/image.hpp"
#include "profiles/fields.hpp"

namespace gridpilot {
namespace {

/// covered.png, then covered-2.png and so on.
std::string free_tile_name(Cell cell, const std::filesystem::path& folder, const FileSet& files) {
    std::string name = fmt::format("{}.png", name_of(cell));
    std::error_code absent;
    for (int number = 2;
         files.contains(name) || (!folder.empty() && std::filesystem::exists(folder / name, absent));
         ++number)
        name = fmt::format("{}-{}.png", name_of(cell), number);
    return name;
}

}  // namespace

yaml::Node write_settings(Profile profile) {
    Profile defaults{.game = profile.game};
    return yaml::write_fields(settings_of(profile), settings_of(defaults));
}

yaml::Node write_looks(const Profile& profile, const std::filesystem::path& folder, FileSet& files) {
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

}  // namespace gridpilot
