#include <fmt/format.h>

#include <algorithm>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/image.hpp"
#include "profiles/fields.hpp"
#include "profiles/library.hpp"

namespace gridpilot {
namespace {

using yaml::in_ticks;
using yaml::Mistake;
using yaml::Node;

constexpr std::size_t longest_lineage = 8;
constexpr std::size_t most_looks = 1000;
constexpr int smallest_tile_side = 2;
constexpr int largest_tile_side = 512;
constexpr std::size_t most_tile_pixels = 16'000'000;
constexpr std::size_t tile_file_bytes = std::size_t{4} << 20;

/// A profile, then the one that it extends, and so on.
using Lineage = std::vector<ProfileSource>;

Profile load_last_of(const Lineage& lineage, const std::string& text);

/// Comes before every other check, because a newer format may have keys that this program does not know.
void check_format(const Node& root) {
    if (root.kind != Node::Kind::map)
        throw Mistake(std::max(root.line, 1),
                      "this is not a profile; one starts with `format: 1` and `game: minesweeper`");
    const Node* format = root.find("format");
    if (format == nullptr) return;
    int number = 0;
    read_value(*format, number, {1, 1'000'000});
    if (number > profile_format) {
        throw Mistake(format->line, fmt::format("this profile has format {}, newer than format {} that this "
                                                "gridpilot reads; upgrade gridpilot",
                                                number, profile_format));
    }
}

/// Before anything is called missing, since a key that is missing is most often one that is misspelt.
void check_top_level_keys(const Node& root) {
    Profile unused;
    yaml::Words keys{"format", "game", "extends", "looks"};
    for (const yaml::Field& field : settings_of(unused)) keys.push_back(field.key);
    for (const Node& entry : root.items) {
        if (std::ranges::count(keys, yaml::folded(entry.key)) == 0) throw yaml::unknown_key(entry, keys);
    }
    if (root.find("format") == nullptr)
        throw Mistake(root.line, "the profile has no `format`; add `format: 1`");
    if (root.find("game") == nullptr && root.find("extends") == nullptr)
        throw Mistake(root.line, "the profile has no `game`; add `game: minesweeper` or `game: snake`");
}

bool same_source(const ProfileSource& a, const ProfileSource& b) {
    std::error_code absent;
    if (a.folder.empty() || b.folder.empty()) return a.folder == b.folder && a.name == b.name;
    return a.main_file == b.main_file && std::filesystem::equivalent(a.folder, b.folder, absent);
}

/// The user's profile of that name, or else the built-in one; so a user's `xp` can extend the built-in `xp`.
ProfileSource parent_named(const Node& extends, const Lineage& lineage) {
    if (!is_profile_name(extends.text)) throw yaml::unfit(extends, "the name of a profile, never a path");
    std::vector<ProfileSource> known = lineage.back().folder.empty() ? Lineage() : user_sources();
    for (const ProfileSource& source : built_in_sources()) known.push_back(source);
    yaml::Words names;
    bool circle = same_letters(extends.text, lineage.back().name);
    for (const ProfileSource& source : known) {
        names.push_back(source.name);
        if (!same_letters(source.name, extends.text)) continue;
        if (std::ranges::none_of(lineage, [&](const auto& heir) { return same_source(heir, source); }))
            return source;
        circle = true;
    }
    const std::string name = in_ticks(extends.text);
    throw Mistake(extends.line, circle ? "extending " + name + " leads in a circle; remove one `extends`"
                                       : "there is no profile " + name + " to extend; " +
                                             yaml::suggestion(extends.text, names));
}

Profile starting_point(const Node& root, Lineage lineage) {
    const Node* game = root.find("game");
    const Node* extends = root.find("extends");
    if (extends == nullptr) return {.game = read_game(*game)};
    if (lineage.size() == longest_lineage)
        throw Mistake(extends->line, "too many profiles extend one another; merge some of them");
    lineage.push_back(parent_named(*extends, lineage));
    Profile parent = load_last_of(lineage, lineage.back().main_text());
    if (game != nullptr && read_game(*game) != parent.game) {
        throw Mistake(game->line, fmt::format("{} is a profile of {}; extend one of the same game",
                                              in_ticks(parent.name), parent.game.name));
    }
    parent.description.clear();
    return parent;
}

cv::Mat load_tile(const Node& name, const ProfileSource& source) {
    if (name.text.empty()) throw yaml::unfit(name, "a tile's file name, a figure, or a list of them");
    cv::Mat tile;
    try {
        tile = decode_image(source.read(name.text, tile_file_bytes), source.label_of(name.text));
    } catch (const Error& error) {
        throw Mistake(name.line, error.what());
    }
    if (std::min(tile.cols, tile.rows) < smallest_tile_side ||
        std::max(tile.cols, tile.rows) > largest_tile_side) {
        throw Mistake(
            name.line,
            fmt::format("the tile {} is {}x{} pixels; cut out one cell, of {} to {} pixels a side",
                        in_ticks(name.text), tile.cols, tile.rows, smallest_tile_side, largest_tile_side));
    }
    return tile;
}

Cell kind_of_cell(const Node& entry, Game game) {
    if (const auto cell = cell_named(game, yaml::folded(entry.key))) return *cell;
    yaml::Words names;
    for (const Cell cell : game.cells) names.push_back(name_of(cell));
    throw Mistake(entry.line, fmt::format("{} has no kind of cell {}; {}", game.name, in_ticks(entry.key),
                                          yaml::suggestion(entry.key, names)));
}

void check_room_for(const std::vector<Look>& looks, int line) {
    std::size_t pixels = 0;
    for (const Look& look : looks) pixels += look.tile.total();
    if (looks.size() > most_looks || pixels > most_tile_pixels)
        throw Mistake(line, "there are more looks than any skin needs; keep a few of each kind");
}

/// The kinds of cell that are named here lose their inherited looks, unless their list asks for them.
void read_looks(const Node& node, const ProfileSource& source, Profile& profile) {
    const std::vector<Look> parents = profile.looks;
    for (const Node& entry : yaml::entries_of(node)) {
        const Cell cell = kind_of_cell(entry, profile.game);
        std::erase_if(profile.looks, [&](const Look& look) { return look.cell == cell; });
    }
    for (const Node& entry : node.items) {
        const Cell cell = kind_of_cell(entry, profile.game);
        for (const Node& item : yaml::items_of(entry)) {
            if (item.kind == Node::Kind::map) {
                profile.looks.push_back({.cell = cell, .figure = read_figure(item)});
            } else if (same_letters(item.text, inherited_looks)) {
                std::ranges::copy_if(parents, std::back_inserter(profile.looks),
                                     [&](const Look& look) { return look.cell == cell; });
            } else {
                profile.looks.push_back(
                    {.cell = cell, .tile_name = item.text, .tile = load_tile(item, source)});
            }
            check_room_for(profile.looks, item.line);
        }
    }
}

Profile read_profile(Node root, const Lineage& lineage) {
    check_format(root);
    check_top_level_keys(root);
    Profile profile = starting_point(root, lineage);
    profile.name = lineage.back().name;
    profile.folder = lineage.back().folder;
    if (const Node* looks = root.find("looks")) read_looks(*looks, lineage.back(), profile);

    const yaml::Fields settings = settings_of(profile);
    std::erase_if(root.items, [&](const Node& entry) {
        return std::ranges::count(settings, yaml::folded(entry.key), &yaml::Field::key) == 0;
    });
    yaml::read_fields(root, settings);
    if (profile.looks.empty() && lineage.size() == 1)
        throw Mistake(root.line,
                      "the profile has no `looks`; add some, or let `gridpilot calibrate` make them");
    return profile;
}

Profile load_last_of(const Lineage& lineage, const std::string& text) {
    try {
        return read_profile(yaml::parse(clean_text(text)), lineage);
    } catch (const Mistake& mistake) {
        const std::string_view words = mistake.what();
        throw Error(
            ExitCode::bad_input,
            fmt::format("{}:{}: {}{}", lineage.back().label_of(lineage.back().main_file), mistake.line, words,
                        words.ends_with('?') || words.ends_with('.') ? "" : "."));
    }
}

}  // namespace

Profile load_profile(const ProfileSource& source) {
    return load_profile(source, source.main_text());
}

Profile load_profile(const ProfileSource& source, const std::string& text) {
    return load_last_of({source}, text);
}

}  // namespace gridpilot
