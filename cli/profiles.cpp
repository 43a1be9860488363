#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <memory>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "profiles/save.hpp"

namespace gridpilot::cli {
namespace {

struct ProfilesFlags {
    bool json = false;
    std::string profile;
    std::string folder;
    std::optional<std::string> image;
    SearchHints hints;
};

std::string profiles_as_json(const std::vector<Profile>& profiles) {
    std::string lines;
    for (const Profile& profile : profiles) {
        Json line{{"name", profile.name},
                  {"game", profile.game.name},
                  {"description", profile.description},
                  {"built_in", profile.folder.empty()}};
        if (!profile.folder.empty()) line["folder"] = to_text(profile.folder);
        lines += json_line(line);
    }
    return lines;
}

std::string profiles_as_table(const std::vector<Profile>& profiles) {
    std::size_t name_width = 0;
    for (const Profile& profile : profiles) name_width = std::max(name_width, profile.name.size());
    std::string table;
    for (const Profile& profile : profiles) {
        const std::string row =
            fmt::format("{:{}}  {:11}  {:8}  {}", profile.name, name_width, profile.game.name,
                        profile.folder.empty() ? "built-in" : "yours", trimmed(profile.description));
        table += printable(trimmed(row)) + "\n";
    }
    return table;
}

ExitCode list_profiles(const ProfilesFlags& flags) {
    const std::vector<Profile> profiles = all_profiles();
    print_result(flags.json ? profiles_as_json(profiles) : profiles_as_table(profiles));
    return ExitCode::done;
}

std::string summary_of(const Profile& profile) {
    const std::vector<std::string_view> absent = profile.missing_kinds();
    std::string summary = fmt::format("{} is a valid {} profile with {}.\n", printable(profile.name),
                                      profile.game.name, counted(profile.looks.size(), "look"));
    if (!absent.empty()) summary += fmt::format("It has no look for: {}.\n", fmt::join(absent, ", "));
    return summary;
}

void try_on_image(const Profile& profile, const std::filesystem::path& file, const SearchHints& hints) {
    const cv::Mat image = load_image(file);
    const Detection detection = detect_in_image(image, name_of_input(file), {&profile, 1}, hints);
    const Reading reading = reader_for(detection)->read(image);
    const Geometry& geometry = detection.geometry;
    print_result(fmt::format("In {} it finds a {} board at {}, with cells of {:.4g}x{:.4g} pixels:\n{}",
                             name_of_input(file), to_text(geometry.cells()),
                             to_text(geometry.bounds().origin()), geometry.pitch().x, geometry.pitch().y,
                             to_text(reading.board)));
    if (reading.misses.empty()) return;
    const Miss& first = reading.misses.front();
    throw Error(
        ExitCode::no_board,
        fmt::format(
            "No look fits {} of the cells, the first at {} (nearest: {}); add one, or raise `tolerance`.",
            reading.misses.size(), to_text(first.cell), name_of(first.nearest)));
}

ExitCode check_profile(const ProfilesFlags& flags) {
    // Here a folder comes before a name, so that an exported `xp` is checked and not the built-in one.
    std::error_code absent;
    const std::filesystem::path path = path_from(flags.profile);
    const Profile profile =
        std::filesystem::exists(path, absent) ? load_profile(path) : find_profile(flags.profile);
    print_result(summary_of(profile));
    if (flags.image) try_on_image(profile, path_from(*flags.image), flags.hints);
    return ExitCode::done;
}

ExitCode copy_profile_out(const ProfilesFlags& flags) {
    const std::filesystem::path folder = path_from(flags.folder);
    export_profile(flags.profile, folder);
    print_result(printable(to_text(folder / "profile.yaml")) + "\n");
    spdlog::info("Edit it, then pass --profile {}, or move it to gridpilot/profiles in your settings folder.",
                 shell_word(to_text(std::filesystem::absolute(folder).lexically_normal())));
    return ExitCode::done;
}

}  // namespace

void add_profiles(Command& root) {
    const auto flags = std::make_shared<ProfilesFlags>();
    Command profiles =
        root.subcommand("profiles", "List the profiles, check one, or copy one out for editing",
                        {"gridpilot profiles", "gridpilot profiles export xp ./my-xp",
                         "gridpilot profiles check ./my-xp --image shot.png"});
    profiles.flag("--json", flags->json, "List them as JSON, one a line");
    profiles.action([flags] { return list_profiles(*flags); });

    Command check = profiles.subcommand(
        "check", "Validate a profile, and try it on a screenshot",
        {"gridpilot profiles check ./my-xp", "gridpilot profiles check ./my-xp --image shot.png"});
    check.required_text("PATH", flags->profile, "A profile's folder, its profile.yaml, or its name");
    check.text("--image", "IMAGE", flags->image, "Also read this screenshot with it; - is standard input");
    check.region("--region", flags->hints.region, "The board's place in the screenshot, in pixels");
    check.size("--board", flags->hints.board, "The board's size in cells");
    check.action([flags] { return check_profile(*flags); });

    Command copy = profiles.subcommand("export", "Copy a profile into a folder, for editing",
                                       {"gridpilot profiles export xp ./my-xp"});
    copy.required_text("NAME", flags->profile, "The profile to copy");
    copy.required_text("DIR", flags->folder, "A folder that is new or empty");
    copy.action([flags] { return copy_profile_out(*flags); });
}

}  // namespace gridpilot::cli
